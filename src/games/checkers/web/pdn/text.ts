import { useRef, useState } from 'preact/hooks';
import { placar } from '#web/browser/placar.ts';
import { p } from '../words.ts';

/** The largest file that the server takes. Pasted text is held to the same. */
const mostBytes = 1_000_000;

interface Draft {
  readonly text: string;
  /** The file that the text is, until the text is edited. */
  readonly bytes?: ArrayBuffer;
  /** Why there is nothing to send. */
  readonly fault?: string;
}

function draftOf(text: string, bytes?: ArrayBuffer): Draft {
  const tooLong = new Blob([JSON.stringify(text)]).size > mostBytes;
  return { text, ...(bytes && { bytes }), ...(tooLong && { fault: p.tooLong }) };
}

async function decoded(bytes: ArrayBuffer, encoding: string): Promise<Draft> {
  const path = `/checkers/text${encoding && `?encoding=${encoding}`}`;
  return draftOf((await placar.intend().upload<{ text: string }>(path, bytes)).text, bytes);
}

/** The text to import. It is always the last thing that was typed or chosen, and never an earlier file. */
export function usePdnText() {
  const [draft, setDraft] = useState<Draft>({ text: '' });
  const awaited = useRef<Promise<Draft>>(undefined);

  async function show(reading: Promise<Draft>): Promise<void> {
    awaited.current = reading;
    const read = await reading.catch(() => ({ text: '', fault: p.unreadable }));
    if (awaited.current === reading) setDraft(read);
  }

  function put(next: Draft): void {
    awaited.current = undefined;
    setDraft(next);
  }

  async function choose(file: File | undefined): Promise<void> {
    const tooLong = file !== undefined && file.size > mostBytes;
    put({ text: '', ...(tooLong && { fault: p.tooLong }) });
    if (file && !tooLong) await show(file.arrayBuffer().then((bytes) => decoded(bytes, '')));
  }

  function reread(encoding: string): void {
    const { bytes } = draft;
    if (!bytes) return;
    // The old reading must not be imported while the new one is on its way.
    put({ text: '', bytes });
    void show(decoded(bytes, encoding));
  }

  return { draft, choose, type: (text: string) => put(draftOf(text)), reread };
}

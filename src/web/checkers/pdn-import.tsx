import { useState } from 'preact/hooks';
import { useAction } from '../client/hooks.ts';
import { mutate } from '../client/operations.ts';
import { ImportPdnDocument, type ImportPdnMutation, type Variant } from '../generated/graphql.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Choice, Field, Form } from '../ui/form.tsx';
import { Refused } from '../ui/page.tsx';
import { common } from '../ui/words.ts';
import { MatchLinks } from './match-links.tsx';
import './pdn.css';
import { wording } from './refusals.ts';
import { t, variantOptions } from './words.ts';

/** The server closes a socket on a message much larger, and the call would then be sent again for ever. */
const mostBytes = 1_000_000;

/** Club files are UTF-8, UTF-16 with its mark, or else Latin-1. */
function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export function PdnImport({ onClose }: { onClose: () => void }) {
  const action = useAction();
  const [pdn, setPdn] = useState('');
  const [fault, setFault] = useState<string>();
  const [outcome, setOutcome] = useState<ImportPdnMutation['importPdn']>();

  async function read(file: File | undefined): Promise<void> {
    if (!file) return;
    setFault(file.size > mostBytes ? t.tooLong : undefined);
    if (file.size <= mostBytes) setPdn(decode(new Uint8Array(await file.arrayBuffer())));
  }

  async function send(variant: string): Promise<void> {
    const tooLong = new Blob([JSON.stringify(pdn)]).size > mostBytes;
    setFault(tooLong ? t.tooLong : undefined);
    if (tooLong) return;
    const result = await action.act(() =>
      mutate(ImportPdnDocument, { pdn, variant: (variant || null) as Variant | null }),
    );
    if (!result) return;
    setOutcome(result.importPdn);
    // A second press would store the same games again.
    if (result.importPdn.matches.length > 0) setPdn('');
  }

  return (
    <Dialog title={t.importPdn} onClose={onClose}>
      <Form onSend={(value) => send(value('variant'))}>
        <label class="field">
          <span>{t.pdnText}</span>
          <textarea
            class="pdn"
            rows={6}
            required
            spellcheck={false}
            value={pdn}
            onInput={({ currentTarget }) => setPdn(currentTarget.value)}
          />
        </label>
        <Field
          label={t.pdnFile}
          type="file"
          onChange={({ currentTarget }) =>
            void read(currentTarget.files?.[0]).catch(() => setFault(t.unreadable))
          }
        />
        <Choice label={t.variant} name="variant" options={[['', t.detect], ...variantOptions]} />
        <button class="primary">{action.busy ? common.sending : t.import}</button>
      </Form>
      <Refused action={action} wording={wording} />
      {fault && (
        <p class="notice problem" role="alert">
          {fault}
        </p>
      )}
      <div class="form pdn-outcome" role="status">
        {outcome && <p>{t.imported(outcome.matches.length)}</p>}
        {outcome?.problems.map(({ game, line, message }, index) => (
          <p key={index}>
            <strong>{t.problem(game, line)}</strong> <span lang="en">{message}</span>
          </p>
        ))}
      </div>
      {outcome && <MatchLinks matches={outcome.matches} />}
    </Dialog>
  );
}

import { useEffect, useRef, useState } from 'preact/hooks';
import type { Refusal } from '#client/index.ts';
import { explain } from '#web/browser/refusals.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { pdnFileName } from './file-name.ts';
import './pdn.css';
import { common } from '#web/words.ts';
import { p, wording } from '../words.ts';

interface Props {
  /** Empty until it has arrived. */
  readonly pdn: string;
  /** For the file's name. */
  readonly names: readonly string[];
  readonly refusal?: Refusal;
  readonly onClose: () => void;
}

/** A text to copy or to download. */
export function PdnDialog({ pdn, names, refusal, onClose }: Props) {
  const text = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();
  const [file, setFile] = useState<string>();
  useEffect(() => {
    if (!pdn) return undefined;
    const url = URL.createObjectURL(new Blob([pdn], { type: 'application/octet-stream' }));
    setFile(url);
    return () => URL.revokeObjectURL(url);
  }, [pdn]);

  function copy(): void {
    text.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- navigator.clipboard is missing on plain HTTP
    if (document.execCommand('copy')) setCopied(pdn);
  }

  return (
    <Dialog title="PDN" onClose={onClose}>
      {refusal && <p role="alert">{explain(refusal, wording)}</p>}
      <textarea ref={text} class="pdn" readOnly rows={12} aria-label={p.pdnText} value={pdn} />
      <div class="buttons">
        <button disabled={!pdn} onClick={copy}>
          {copied === pdn ? common.copied : p.copy}
        </button>
        {file && (
          <a class="button" href={file} download={pdnFileName(names, pdn)}>
            {p.download}
          </a>
        )}
      </div>
    </Dialog>
  );
}

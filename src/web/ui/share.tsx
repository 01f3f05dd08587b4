import { useEffect, useRef, useState } from 'preact/hooks';
import { useServer } from '../client/hooks.ts';
import { language } from '../client/language.ts';
import { query, type Refusal } from '../client/operations.ts';
import { explain } from '../client/refusals.ts';
import { GrantDocument, type GrantMutationVariables } from '../generated/graphql.ts';
import { Dialog } from './dialog.tsx';
import { QrCode } from './qr-code.tsx';
import { common } from './words.ts';

export interface Link {
  readonly label: string;
  readonly path: string;
  /** Goes in the fragment, beside any token. */
  readonly fragment?: Record<string, string>;
  /** The token that the link needs on a server with a key. Only the operator is offered such a link there. */
  readonly grant?: GrantMutationVariables;
  /** The link only reads, so it needs its token only where reads are private. */
  readonly watches?: boolean;
  /** Why its token is not for everyone. Such a link is shown only once it has been asked for. */
  readonly caution?: string;
}

/** Links and QR codes to hand out. */
export function ShareDialog({ links, onClose }: { links: readonly Link[]; onClose: () => void }) {
  const { server } = useServer();
  const [chosen, choose] = useState<string>();
  const needsToken = (link: Link) => (link.watches ? server?.privateReads : !server?.open) && link.grant;
  const offered = links.filter((link) => !needsToken(link) || server?.caller === 'OPERATOR');
  const current = offered.find(({ label }) => label === chosen) ?? offered[0];
  const caution = current && needsToken(current) ? current.caution : undefined;
  const link = caution && current?.label !== chosen ? undefined : current;
  return (
    <Dialog title={common.share} onClose={onClose}>
      <div class="buttons">
        {offered.map(({ label }) => (
          <button key={label} aria-pressed={label === link?.label} onClick={() => choose(label)}>
            {label}
          </button>
        ))}
      </div>
      {caution && <p>{caution}</p>}
      {server && link && (
        <Shared
          key={link.label}
          base={server.publicUrl ?? location.origin}
          link={{ ...link, grant: needsToken(link) || undefined }}
        />
      )}
    </Dialog>
  );
}

function Shared({ base, link: { label, path, fragment, grant, watches } }: { base: string; link: Link }) {
  const [granted, setGranted] = useState<{ token: string; expiresAt: string }>();
  const [refusal, setRefusal] = useState<Refusal>();
  const [copied, setCopied] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (grant)
      query(GrantDocument, { ...grant, readOnly: watches ?? false }).then(
        (result) => setGranted(result.grant),
        setRefusal,
      );
  }, []);
  if (refusal) return <p role="alert">{explain(refusal)}</p>;
  if (grant && !granted) return null;

  const hash = new URLSearchParams({ ...fragment, ...(granted && { token: granted.token }) }).toString();
  const url = base + path + (hash && `#${hash}`);
  const copy = () => {
    input.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- navigator.clipboard is missing on plain HTTP
    setCopied(document.execCommand('copy'));
  };
  return (
    <div class="shared">
      <QrCode text={url} />
      <div class="form inline">
        <input ref={input} readOnly value={url} aria-label={label} />
        <button onClick={copy}>{copied ? common.copied : common.copy}</button>
      </div>
      {granted && (
        <p class="muted">{common.validUntil(new Date(granted.expiresAt).toLocaleString(language))}</p>
      )}
    </div>
  );
}

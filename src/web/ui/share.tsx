import { useEffect, useRef, useState } from 'preact/hooks';
import { longestName } from '../../input/names.ts';
import { useServer } from '../client/hooks.ts';
import { dateFormat } from '../client/dates.ts';
import { newRequestId, query, type Refusal } from '../client/operations.ts';
import { explain } from '../client/refusals.ts';
import { runs, type Server } from '../client/rights.ts';
import { GrantDocument, type GrantMutationVariables } from '../generated/graphql.ts';
import { Dialog } from './dialog.tsx';
import { QrCode } from './qr-code.tsx';
import { common } from './words.ts';

const moment = dateFormat({
  year: 'numeric',
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
});

export interface Link {
  readonly label: string;
  readonly path: string;
  /** Goes in the fragment, beside any token. */
  readonly fragment?: Record<string, string>;
  /** The token that the link needs on a server with a key. Only the operator and the desk are offered such a link there. */
  readonly grant?: Omit<GrantMutationVariables, 'requestId'>;
  /** The link only reads, so it needs its token only where reads are private, or history is and it reads the `past`. */
  readonly watches?: boolean | 'past';
  /** Why its token is not for everyone. Such a link is shown only once it has been asked for. */
  readonly caution?: string;
}

export const yearInSeconds = 365 * 24 * 3600;

const needsToken = ({ watches, grant }: Link, { open, privateReads, privateHistory }: Server) =>
  Boolean(grant && (watches ? privateReads || (watches === 'past' && privateHistory) : !open));

const offeredOf = (links: readonly Link[], server: Server) =>
  links.filter((link) => !needsToken(link, server) || runs(server));

/** The button that opens the links to hand out, where this caller has any. */
export function Share({ links, about }: { links: readonly Link[]; about: string }) {
  const { server } = useServer();
  const [open, setOpen] = useState(false);
  const offered = server ? offeredOf(links, server) : [];
  if (!server || offered.length === 0) return null;
  return (
    <>
      <button onClick={() => setOpen(true)}>{common.share}</button>
      {open && <ShareDialog {...{ offered, server, about }} onClose={() => setOpen(false)} />}
    </>
  );
}

interface DialogProps {
  readonly offered: readonly Link[];
  readonly server: Server;
  /** The game, for the list of links in force. */
  readonly about: string;
  readonly onClose: () => void;
}

function ShareDialog({ offered, server, about, onClose }: DialogProps) {
  const [chosen, choose] = useState<string>();
  const current = offered.find(({ label }) => label === chosen) ?? offered[0];
  const caution = current && needsToken(current, server) ? current.caution : undefined;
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
      {link && <Shared key={link.label} {...{ link, server, about }} />}
    </Dialog>
  );
}

export function Shared({ link, server, about }: { link: Link; server: Server; about: string }) {
  const [granted, setGranted] = useState<Granted>();
  const [refusal, setRefusal] = useState<Refusal>();
  const grant = needsToken(link, server) ? link.grant : undefined;
  useEffect(() => {
    if (!grant) return;
    const label = Array.from(about).slice(0, longestName).join('');
    query(GrantDocument, {
      ...grant,
      label,
      readOnly: Boolean(link.watches),
      requestId: newRequestId(),
    }).then((result) => setGranted(result.grant), setRefusal);
  }, []);
  if (refusal) return <p role="alert">{explain(refusal)}</p>;
  return grant && !granted ? null : <Handover {...{ link, server, granted }} />;
}

export interface Granted {
  readonly token: string;
  readonly expiresAt?: string;
}

interface HandoverProps {
  readonly link: Pick<Link, 'label' | 'path' | 'fragment'>;
  readonly server: Server;
  readonly granted: Granted | undefined;
}

export function urlOf({ link: { path, fragment }, server, granted }: HandoverProps): string {
  const hash = new URLSearchParams({ ...fragment, ...(granted && { token: granted.token }) }).toString();
  return (server.publicUrl ?? location.origin) + path + (hash && `#${hash}`);
}

/** A link as a QR code, and as text to copy. */
export function Handover(props: HandoverProps) {
  const [copied, setCopied] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  const url = urlOf(props);
  const expiresAt = props.granted?.expiresAt;
  const copy = () => {
    input.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- navigator.clipboard is missing on plain HTTP
    setCopied(document.execCommand('copy'));
  };
  return (
    <div class="shared">
      <QrCode text={url} />
      <div class="form inline">
        <input ref={input} readOnly value={url} aria-label={props.link.label} />
        <button onClick={copy}>{copied ? common.copied : common.copy}</button>
      </div>
      {expiresAt && <p class="muted">{common.validUntil(moment.format(new Date(expiresAt)))}</p>}
    </div>
  );
}

import { useEffect, useRef, useState } from 'preact/hooks';
import { longestName } from '#contract/names.ts';
import { GrantList } from '#people/web/grant-list.tsx';
import { RevokeDialog } from '#people/web/revoke-dialog.tsx';
import { p } from '#people/web/words.ts';
import { useAction, useServer } from '../browser/hooks.ts';
import { mutate } from '../browser/placar.ts';
import { grantsIn, holding, type Server } from '../browser/rights.ts';
import {
  GrantDocument,
  GrantScreenDocument,
  type GrantMutationVariables,
  type LinkSharing,
} from '../generated/graphql.ts';
import { Dialog } from './dialog.tsx';
import { Refused } from './page.tsx';
import { QrCode } from './qr-code.tsx';
import { common } from '../words.ts';
import { Toggles } from './form.tsx';
import { moment } from '../browser/dates.ts';

export interface Link {
  readonly label: string;
  readonly path: string;
  /** Goes in the fragment, beside any token. */
  readonly fragment?: Record<string, string>;
  /** The token that the link needs on a server with a key. A screen that shows a list has none of a place. */
  readonly grant?: Omit<GrantMutationVariables, 'requestId'>;
  /**
   * The link only reads. It needs a token where reads are private, or history is and it reads the `past`. One that
   * will read the past `in time` gets a token from whoever can give one, and else works until then.
   */
  readonly watches?: boolean | 'past' | 'in time';
  /** Why its token is not for everyone. Such a link is shown only once it has been asked for. */
  readonly caution?: string;
}

export const yearInSeconds = 365 * 24 * 3600;

/** Whoever holds a whole place hands out the links that only read it, and a secretary or an organiser all of them. */
function mayGrant({ watches, grant }: Link, server: Server): boolean {
  const held = holding(server, (place) => place.toLowerCase() === grant?.id.toLowerCase());
  return (
    grantsIn(server, grant?.id ?? '') || (Boolean(watches) && held !== undefined && held.seat === undefined)
  );
}

function needsToken(link: Link, server: Server): boolean {
  const { watches, grant } = link;
  if (!watches) return Boolean(grant) && !server.open;
  const past = watches === 'past' || (watches === 'in time' && mayGrant(link, server));
  return server.privateReads || (past && server.privateHistory);
}

const offeredOf = (links: readonly Link[], server: Server) =>
  links.filter((link) => !needsToken(link, server) || mayGrant(link, server));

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
  // The desk has a page for this.
  const lists = server.grant?.delegates ? [p.linksMade] : [];
  const listing = chosen === p.linksMade;
  return (
    <Dialog title={common.share} onClose={onClose}>
      <Toggles
        options={[...offered.map(({ label }) => label), ...lists]}
        chosen={listing ? chosen : link?.label}
        onChoose={choose}
      />
      {listing ? (
        <LinksMade server={server} />
      ) : (
        <>
          {caution && <p>{caution}</p>}
          {link && <Shared key={link.label} {...{ link, server, about }} />}
        </>
      )}
    </Dialog>
  );
}

function LinksMade({ server }: { server: Server }) {
  const action = useAction();
  return (
    <>
      <GrantList {...{ server, action }} again={action.busy} />
      {action.saved && <p role="status">{action.saved.text}</p>}
      <Refused action={action} />
    </>
  );
}

async function grantFor({ label, path, grant, watches }: Link, about: string, share: LinkSharing) {
  // A page and its TV have the same rights, so only their labels tell them apart in the list.
  const ending = watches ? ` · ${label}` : '';
  const start = Array.from(about)
    .slice(0, longestName - ending.length)
    .join('');
  const terms = { label: start + ending, share };
  if (grant && !watches) return (await mutate(GrantDocument, { ...grant, ...terms })).grant;
  return (await mutate(GrantScreenDocument, { page: path, game: grant?.game, id: grant?.id, ...terms }))
    .grantScreen;
}

/** One link to hand out, with its token where it needs one. */
export function Shared({ link, server, about }: { link: Link; server: Server; about: string }) {
  if (!needsToken(link, server)) return <Handover {...{ link, server }} granted={undefined} />;
  const whole = !link.watches && !link.grant?.seat;
  return <LinkInForce {...{ link, server, whole }} obtain={(share) => grantFor(link, about, share)} />;
}

interface InForceProps extends Omit<HandoverProps, 'granted'> {
  /** It may be for a whole place, and so have made links of its own. */
  readonly whole?: boolean;
  readonly obtain: (share: LinkSharing) => Promise<Granted & { readonly id: string }>;
}

/** Shows the link that is in force, or else a new one. It can be ended here, and then made anew. */
export function LinkInForce({ link, server, whole = false, obtain }: InForceProps) {
  const action = useAction();
  const [shown, show] = useState<Awaited<ReturnType<typeof obtain>> | 'ended'>();
  const [ending, setEnding] = useState(false);
  useEffect(() => {
    obtain('AGAIN').then(show, action.refuse);
  }, []);
  const renew = () => action.act(async () => show(await obtain('ANEW')));
  return (
    <>
      {shown === 'ended' && (
        <>
          <p role="status">{p.revoked}</p>
          <button class="primary" onClick={() => void renew()}>
            {p.makeNew}
          </button>
        </>
      )}
      {typeof shown === 'object' && (
        <>
          <Handover {...{ link, server }} granted={shown} />
          <button onClick={() => setEnding(true)}>{p.revokeOrReplace}</button>
          {ending && (
            <RevokeDialog
              grant={{ id: shown.id, inForce: true, endsGranted: whole }}
              name={link.label}
              action={action}
              onRevoked={() => show('ended')}
              onClose={() => setEnding(false)}
            />
          )}
        </>
      )}
      <Refused action={action} />
    </>
  );
}

export interface Granted {
  readonly token?: string;
  /** In place of a token: a screen's short address, which leads to the page and its token. */
  readonly path?: string;
  readonly expiresAt?: string;
}

interface HandoverProps {
  readonly link: Pick<Link, 'label' | 'path' | 'fragment'>;
  readonly server: Server;
  readonly granted: Granted | undefined;
}

export function urlOf({ link: { path, fragment }, server, granted }: HandoverProps): string {
  const hash = new URLSearchParams({
    ...fragment,
    ...(granted?.token && { token: granted.token }),
  }).toString();
  return (server.publicUrl ?? location.origin) + (granted?.path ?? path) + (hash && `#${hash}`);
}

/** A link as a QR code, and as text to copy. */
export function Handover(props: HandoverProps) {
  const [copied, setCopied] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  const url = urlOf(props);
  const { path, expiresAt } = props.granted ?? {};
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
      {path && (
        <p>
          {common.typeIt}{' '}
          <strong class="address wrap">
            {url.slice(0, -path.length).replace(/^http:\/\//, '')}
            <wbr />
            {path}
          </strong>
        </p>
      )}
      {expiresAt && <p class="muted">{common.validUntil(moment.format(new Date(expiresAt)))}</p>}
    </div>
  );
}

import type { ComponentChildren } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';
import { useServer, type Action } from '../browser/hooks.ts';
import { linkTo } from '../browser/language.ts';
import type { Refusal } from '#client/index.ts';
import { explain, type Wording } from '../browser/refusals.ts';
import { watching } from '../browser/secret.ts';
import { dismissEnded, whyEnded } from '../browser/sign-in.ts';
import { DeadEnd } from '../navigation/dead-end.tsx';
import { SectionLinks } from '../navigation/links.tsx';
import { Menu } from '../navigation/menu.tsx';
import { linksOf } from '../navigation/site.ts';
import { noteVisit } from '../navigation/visits.ts';
import { GameParts, Shown } from './game-parts.tsx';
import logo from './logo.svg';
import { common } from '../words.ts';

interface Props {
  readonly title: string;
  readonly class?: string;
  /** What the page shows. While it is stale the page says so, and where it is refused the page shows only why. */
  readonly source: { readonly stale: boolean; readonly refusal: Refusal | undefined };
  readonly action?: Action;
  readonly wording?: Wording;
  /** Goes beside the title. */
  readonly bar?: ComponentChildren;
  /** What the page calls the seat that its caller plays. */
  readonly seat?: string | undefined;
  /** The page is one that Share puts on a TV, where nobody should type the key. */
  readonly forTv?: boolean;
  /** Goes under the page's refusal, as Restore does on the page of what was deleted. */
  readonly wayOn?: ComponentChildren;
  readonly children: ComponentChildren;
}

const lost = (reason: string) => ({ code: 'UNAUTHENTICATED', details: { reason } });

/** The frame of every page: its title bar and navigation, and the state of its connection and its calls. */
export function Page({
  title,
  class: kind = '',
  source: { stale, refusal },
  action,
  wording,
  bar,
  seat,
  forTv,
  wayOn,
  children,
}: Props) {
  const { server } = useServer(stale);
  const { section, page } = useContext(Shown);
  const pageOf = section?.game;
  const fullScreen = !refusal && (watching || Boolean(section?.fullScreen?.includes(page)));
  const isOnTv = forTv && Boolean(server?.grant?.page);
  const links = section && server && !fullScreen && !isOnTv ? linksOf(section, server) : [];
  const [ended, setEnded] = useState(whyEnded);
  const why = server?.reason === 'wrong' ? server.reason : ended;
  const dismiss = () => {
    dismissEnded();
    setEnded(null);
  };
  useEffect(() => {
    document.title = title === 'Placar' ? title : `${title} · Placar`;
  }, [title]);
  // A keypad that follows its party changes its address along with its title.
  useEffect(() => {
    if (section?.resume?.[page]) noteVisit(page);
  }, [title]);
  return (
    <div class={`page ${kind}`} data-stale={stale || undefined} data-full-screen={fullScreen || undefined}>
      <header class="bar">
        <a href={linkTo('/')} class="logo">
          <img src={logo} alt={common.home} />
        </a>
        <h1>{title}</h1>
        {bar}
        <Menu {...{ server, seat }} />
      </header>
      {section && links.some(({ path }) => path !== location.pathname) && (
        <SectionLinks class="under-bar" title={section.title} links={links} />
      )}
      <main>
        {refusal ? (
          <DeadEnd
            server={server}
            why={explain(ended && refusal.code === 'UNAUTHENTICATED' ? lost(ended) : refusal, wording)}
            asksKey={refusal.code === 'UNAUTHENTICATED'}
          >
            {refusal.code === 'UNAUTHENTICATED' && forTv && <p>{common.shareToTv}</p>}
            {refusal.code === 'FORBIDDEN' && <p>{common.askForAnother}</p>}
            {wayOn}
          </DeadEnd>
        ) : (
          children
        )}
      </main>
      <div class="notices" role="status">
        {server && <GameParts slot="notice" props={{ server, pageOf }} />}
        {why && refusal?.code !== 'UNAUTHENTICATED' && (
          <p class="notice problem" role="alert">
            {explain(lost(why), wording)}
            {ended && (
              <button type="button" aria-label={common.close} onClick={dismiss}>
                ×
              </button>
            )}
          </p>
        )}
        {action?.busy && <p class="notice sending">{common.sending}</p>}
        {action && <SavedNotice action={action} />}
        {action && <RefusalNotice action={action} wording={wording} />}
        {stale && <p class="notice stale">{common.stale}</p>}
      </div>
    </div>
  );
}

function SavedNotice({ action: { saved, save } }: { action: Action }) {
  if (!saved) return null;
  const { text = common.saved, undo } = saved;
  return (
    <p class="saved">
      <span class="wrap">{text}</span>
      {undo && <button onClick={() => void save(undo, { text: common.undone })}>{common.undo}</button>}
    </p>
  );
}

interface RefusedProps {
  readonly action: Action;
  readonly wording?: Wording | undefined;
}

/** Why a call was refused since this dialog opened. A dialog needs its own notice, as it covers the page's. */
export function Refused({ action, wording }: RefusedProps) {
  const [earlier] = useState(action.refusal);
  return action.refusal === earlier ? null : <RefusalNotice {...{ action, wording }} />;
}

function RefusalNotice({ action: { refusal, dismiss }, wording }: RefusedProps) {
  const notice = useRef<HTMLParagraphElement>(null);
  // On a short screen, the foot of a form is out of sight.
  useEffect(() => {
    notice.current?.scrollIntoView({ block: 'nearest' });
  }, [refusal]);
  if (!refusal) return null;
  return (
    <p ref={notice} class="notice problem" role="alert">
      {explain(refusal, wording)}
      <button type="button" aria-label={common.close} onClick={dismiss}>
        ×
      </button>
    </p>
  );
}

import { useContext, useState } from 'preact/hooks';
import { linkTo, otherLanguages } from '../browser/language.ts';
import { operates, type Server } from '../browser/rights.ts';
import { hidesOwn, holdsAny, keepLink, leaveLink, signOut, visitingToken } from '../browser/secret.ts';
import { Confirm, Dialog } from '../ui/dialog.tsx';
import { Shown } from '../ui/game-parts.tsx';
import { KeyForm } from '../ui/key-form.tsx';
import { common } from '../words.ts';
import { SectionLinks } from './links.tsx';
import { OwnGames, useOwnGames } from './own-games.tsx';
import { groupsOf } from './site.ts';

function holderOf({ caller, grant }: Server): keyof typeof common.holders {
  if (caller !== 'TOKEN') return caller;
  return grant?.role ?? (grant?.readOnly ? 'READER' : 'player');
}

interface Props {
  /** Undefined until the server answers, and where it tells a stranger nothing. */
  readonly server: Server | undefined;
  /** What the page calls the seat that the caller plays. */
  readonly seat: string | undefined;
}

/** The corner of every page. It says who this page is to a server with a key, and leads everywhere else. */
export function Menu({ server, seat }: Props) {
  const [open, show] = useState<'menu' | 'out'>();
  const close = () => show(undefined);
  const name = server?.open === false && (seat ?? server.person?.name ?? common.holders[holderOf(server)]);
  const title = name ? common.youAre(name) : common.menu;
  return (
    <>
      <button
        class={name ? 'menu whoami' : 'menu'}
        aria-label={title}
        aria-haspopup="dialog"
        title={common.menu}
        onClick={() => show('menu')}
      >
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d="M0 2h16v2H0zM0 7h16v2H0zM0 12h16v2H0z" />
        </svg>
        <span class="clip">{name || common.menu}</span>
      </button>
      {open === 'menu' && (
        <Dialog title={title} onClose={close}>
          {server?.open === false && <Rights {...{ server, seat }} />}
          <Places server={server} />
          {holdsAny() && (
            <div class="buttons">
              {hidesOwn && <button onClick={leaveLink}>{common.leaveLink}</button>}
              {visitingToken && <button onClick={keepLink}>{common.keepLink}</button>}
              <button class="danger" onClick={() => show('out')}>
                {common.signOut}
              </button>
            </div>
          )}
          {!operates(server) && <KeyForm />}
        </Dialog>
      )}
      {open === 'out' && (
        <Confirm title={common.signOut} text={common.signOutSure} onYes={signOut} onClose={close} />
      )}
    </>
  );
}

function Rights({ server, seat }: Props & { server: Server }) {
  const { person, grant, caller } = server;
  const playing = seat ?? person?.name;
  const rights = caller === 'NOBODY' && holdsAny() ? common.linksElsewhere : common.rights[holderOf(server)];
  return (
    <p class="muted wrap">
      {grant?.label && <b>{grant.label}. </b>}
      {(!person || grant?.kind !== 'PERSON') && rights} {playing && common.playsAs(playing)}{' '}
      {visitingToken && common.visiting}
    </p>
  );
}

/** A page may keep its work in its entry of the tab's history, which a followed link would leave behind. */
function loadInPlace(click: MouseEvent & { currentTarget: HTMLAnchorElement }): void {
  if (click.ctrlKey || click.metaKey || click.shiftKey || click.altKey) return;
  click.preventDefault();
  history.replaceState(history.state, '', click.currentTarget.href);
  location.reload();
}

function Places({ server }: Pick<Props, 'server'>) {
  const { sections, section: here } = useContext(Shown);
  const games = useOwnGames(server);
  const ordered = [...(here ? [here] : []), ...sections.filter((each) => each !== here)];
  const groups = server ? ordered.flatMap((section) => groupsOf(section, server)) : [];
  return (
    <div class="places">
      <OwnGames games={games} />
      {groups.map(
        ({ title, links }) =>
          links.length > 0 && (
            <div key={title}>
              <h3 class="wrap">{title}</h3>
              <SectionLinks title={title} links={links} />
            </div>
          ),
      )}
      <div class="section-links">
        <a href={linkTo('/')}>{common.firstPage}</a>
        {otherLanguages.map(({ tag, name }) => (
          <a
            key={tag}
            lang={tag}
            href={linkTo(location.pathname, {
              ...Object.fromEntries(new URLSearchParams(location.search)),
              lang: tag,
            })}
            onClick={loadInPlace}
          >
            {name}
          </a>
        ))}
      </div>
    </div>
  );
}

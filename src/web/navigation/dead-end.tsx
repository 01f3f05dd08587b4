import type { ComponentChildren } from 'preact';
import { linkTo } from '../browser/language.ts';
import type { Server } from '../browser/rights.ts';
import { hidesOwn, leaveLink } from '../browser/secret.ts';
import { KeyForm } from '../ui/key-form.tsx';
import { common } from '../words.ts';
import { OwnGames, useOwnGames } from './own-games.tsx';

interface Props {
  readonly server: Server | undefined;
  /** What happened. */
  readonly why: string;
  /** The operator's key would open the page. */
  readonly asksKey?: boolean;
  /** What to do about it, before the ways on that every page has. */
  readonly children?: ComponentChildren;
}

/** Takes the place of a page that cannot be shown. */
export function DeadEnd({ server, why, asksKey, children }: Props) {
  const games = useOwnGames(server);
  return (
    <div class="card refused">
      <p role="alert">{why}</p>
      {children}
      <OwnGames games={games} />
      {hidesOwn && <button onClick={leaveLink}>{common.leaveLink}</button>}
      {location.pathname !== '/' && (
        <a class="button" href={linkTo('/')}>
          {common.toFirstPage}
        </a>
      )}
      {asksKey && <KeyForm />}
    </div>
  );
}

import { useContext, useEffect, useState } from 'preact/hooks';
import { linkTo } from '../browser/language.ts';
import type { Server } from '../browser/rights.ts';
import { carryTo } from '../browser/secret.ts';
import { Shown } from '../ui/game-parts.tsx';
import { common } from '../words.ts';
import { findGames, type OwnGame } from './find-games.ts';

const longestWaitMs = 1500;

/** This device's running games, other than the one on show. They are undefined for the moment that it takes to find them. */
export function useOwnGames(server: Server | undefined, again?: unknown) {
  const { sections } = useContext(Shown);
  const [games, setGames] = useState<readonly OwnGame[]>();
  useEffect(() => {
    let wanted = true;
    void findGames(sections, server).then((found) => wanted && setGames(found));
    const timer = setTimeout(() => setGames((found) => found ?? []), longestWaitMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [server?.caller, server?.person?.id, again]);
  return games?.filter(({ path }) => path !== location.pathname);
}

export function OwnGames({ games = [] }: { games: readonly OwnGame[] | undefined }) {
  if (games.length === 0) return null;
  return (
    <nav class="own-games" aria-label={common.ownGames}>
      <h3>{common.ownGames}</h3>
      {games.map(({ path, parameters, text, detail, carried }) => {
        const carry = () => carried && carryTo(path, carried);
        // A link that is opened in another tab gets no click.
        return (
          <a key={path} href={linkTo(path, parameters)} onPointerDown={carry} onClick={carry}>
            <strong>{text}</strong> {detail && <span>{detail}</span>}
          </a>
        );
      })}
    </nav>
  );
}

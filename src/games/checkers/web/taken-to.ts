import { useEffect } from 'preact/hooks';
import { query } from '#web/browser/placar.ts';
import { keepTokenFor } from '#web/browser/secret.ts';
import { stored } from '#web/browser/storage.ts';
import { MatchTurnDocument } from '#web/generated/graphql.ts';
import { matchLink, matchPath, type Seat } from './sides.ts';

const item = 'placar.visited';
const visitsKept = 30;

const visited = () => (stored('sessionStorage', item) ?? '').split(' ');

export const noteVisit = (match: string) =>
  void stored('sessionStorage', item, [match, ...visited()].slice(0, visitsKept).join(' '));

interface Destination {
  readonly match: string;
  readonly seat: Seat;
}

/** Takes a player to a match of theirs that is in play. A tab goes only once, so its back button works. */
export function useTakenTo(destination: Destination | undefined): void {
  useEffect(() => {
    let wanted = true;
    async function go({ match, seat }: Destination): Promise<void> {
      if (visited().includes(match) || !(await query(MatchTurnDocument, { id: match })).match?.turn) return;
      // Another part of the page may have set off meanwhile, and a second start would abort its loading.
      if (!wanted || visited().includes(match)) return;
      noteVisit(match);
      keepTokenFor(matchPath(match));
      location.assign(matchLink(match, seat));
    }
    // The page has a link to the match too, where any refusal will be shown.
    if (destination) go(destination).catch(() => undefined);
    return () => (wanted = false);
  }, [destination?.match]);
}

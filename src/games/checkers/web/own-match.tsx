import { useEffect, useState } from 'preact/hooks';
import { useQuery } from '#web/browser/hooks.ts';
import { runs } from '#web/browser/rights.ts';
import { watching } from '#web/browser/secret.ts';
import { OwnMatchesDocument, type OwnMatchesQuery } from '#web/generated/graphql.ts';
import type { Slots } from '#web/module.ts';
import { useChosenMember } from './lobby/chosen.ts';
import { matchLink, matchPath, nameOf } from './sides.ts';
import { useTakenTo } from './taken-to.ts';
import { t } from './words.ts';
import { opponent } from '../match/rules/side.ts';

const askAgainMs = 2000;
const freshMs = 10 * 60_000;

type Match = NonNullable<OwnMatchesQuery['person']>['matchesInPlay'][number];

/** A casual match with no clock running may have been left for good, and must not follow its player around. */
const presses = ({ rated, pairing, clock, createdAt }: Match, now: string) =>
  rated || Boolean(pairing ?? clock?.since) || Date.parse(now) < Date.parse(createdAt) + freshMs;

function MatchOf({ person, stays }: { person: string; stays: boolean }) {
  const [asked, setAsked] = useState(0);
  const answer = useQuery(OwnMatchesDocument, { person }, asked);
  // Counted from the answer, so that a slow network still gets one.
  useEffect(() => {
    const timer = setTimeout(() => setAsked((count) => count + 1), askAgainMs);
    return () => clearTimeout(timer);
  }, [answer]);

  const { person: found, now = '' } = answer.data ?? {};
  const inPlay = found?.matchesInPlay ?? [];
  const isHere = ({ id }: Match) => location.pathname === matchPath(id);
  const match = inPlay.find((each) => presses(each, now));
  const ids = found ? [found.id, ...found.formerIds] : [];
  const seat = ids.includes(match?.black.person ?? '') ? 'BLACK' : 'WHITE';
  const calls = match && match.ply < 2 && !stays && !inPlay.some(isHere);
  useTakenTo(calls ? { match: match.id, seat } : undefined);
  return match && !isHere(match) ? (
    <a class="notice call" href={matchLink(match.id, seat)}>
      {t.ownMatch(nameOf(match, opponent(seat)))}
    </a>
  ) : null;
}

/** On every page: takes whoever plays on this tab to a match of theirs that has just begun, and then links to it. */
export default function OwnMatch({ server, pageOf }: Slots['notice']) {
  const chosen = useChosenMember();
  const person = runs(server) ? chosen : server.person?.id;
  if (!person || watching) return null;
  // Nobody is taken away from another game's page.
  const stays = pageOf !== undefined && pageOf !== 'CHECKERS';
  return <MatchOf key={person} {...{ person, stays }} />;
}

import { isPresent } from '../../../league/rules/terms.ts';
import { keptWithout } from '../kept-games.ts';
import type { Bowler, Party } from '../lane.ts';
import type { Card, CardSide, Pair } from './pair.ts';

/** A bowler's earlier games as the league has them, which may have amended a score or a handicap since. */
function earlierGames(
  { scores }: CardSide,
  bowler: number | undefined,
  { previous }: Pick<Bowler, 'previous'>,
) {
  if (!scores) return previous;
  return previous.map((_, game) => {
    const score = scores[game]?.find((each) => each?.bowler === bowler);
    return score && isPresent(score) ? { total: score.pins, handicap: score.handicap } : null;
  });
}

/** The party with these positions. Its bowlers are those who have a sheet, team by team. */
export function withSlots(party: Party, pair: Pair, slots: Pair['slots'], card: Card = pair.card): Party {
  const { league, week } = pair;
  const bowlers = card.sides.flatMap((own, side) =>
    (slots[side] ?? []).flatMap(
      ({ sheet: id, name = '', person, handicap, kind, bowler: number }, index): Bowler[] => {
        if (id === undefined) return [];
        const was = party.bowlers.find((each) => each.id === id);
        const base = was ?? { id, sheet: [], previous: Array<null>(party.gameNumber - 1).fill(null) };
        const bowler = {
          ...base,
          previous: earlierGames(own, number, base),
          name,
          person: person ?? was?.person,
          counts: kind === 'BOWLED',
          team: own.name,
          handicap,
          leaguePlace: { league, week, party: party.id, team: own.team, position: index + 1, bowler: number },
        };
        // A bowler who is as before stays the same object, and so their row is not written again.
        return [was && JSON.stringify(was) === JSON.stringify(bowler) ? was : bowler];
      },
    ),
  );
  const renamed = (team: string) =>
    card.sides[pair.card.sides.findIndex(({ name }) => name === team)]?.name ?? team;
  const kept = party.bowlers
    .filter(({ id }) => !bowlers.some((each) => each.id === id))
    .reduce((sofar, { id }) => keptWithout({ ...party, kept: sofar }, id), party.kept)
    ?.map((each) => ({ ...each, team: renamed(each.team) }));
  return { ...party, bowlers, kept, pair: { ...pair, card, slots } };
}

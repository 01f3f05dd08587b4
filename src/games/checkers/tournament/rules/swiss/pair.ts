import type { Meeting } from '../berger.ts';
import { mostSwissRounds } from '../tournament.ts';
import type { Contender } from './contender.ts';
import { cheapestMatching, type Costs } from './matching.ts';
import { sidesFor } from './sides.ts';

export interface SwissPairing {
  /** Entrants' numbers, board by board. */
  readonly meetings: readonly Meeting[];
  readonly bye: number | undefined;
}

/** The bye is matched as one more entrant. */
const theBye: Contender = {
  number: 0,
  points: -1,
  met: [],
  sides: [],
  hadFreePoints: false,
  missed: 0,
  dropped: false,
};

/**
 * The best pairing of these contenders, who are in order of rank, or null where there is none. One matching settles
 * all but the order within score groups, for which a weight has too few digits. Each group is then matched again.
 */
export function pairSwiss(ranked: readonly Contender[]): SwissPairing | null {
  const groups = new Map<number, Contender[]>();
  for (const each of ranked) groups.set(each.points, [...(groups.get(each.points) ?? []), each]);
  const pairs = cheapestMatching(
    ranked.length % 2 === 0 ? ranked : [...ranked, theBye],
    costsAcross([...groups.values()]),
  );
  if (!pairs) return null;

  const across = pairs.filter(([higher, lower]) => higher.points !== lower.points);
  const placed = new Set(across.flat());
  const within = [...groups.values()].flatMap((group) =>
    halfAgainstHalf(group.filter((each) => !placed.has(each))),
  );
  const boards = [...across.filter(([, lower]) => lower !== theBye), ...within].sort(
    ([a, b], [c, d]) => c.points - a.points || d.points - b.points || ranked.indexOf(a) - ranked.indexOf(c),
  );
  return {
    meetings: boards.map(([higher, lower], index) =>
      sidesFor(higher, lower, index % 2 === 0 ? 1 : -1).side === 1
        ? [higher.number, lower.number]
        : [lower.number, higher.number],
    ),
    bye: across.find(([, lower]) => lower === theBye)?.[0].number,
  };
}

function costsAcross(groups: readonly (readonly Contender[])[]) {
  const placesBy = (order: (group: readonly Contender[]) => readonly Contender[]) => {
    const places = new Map(groups.flatMap((group) => order(group).map((each, place) => [each, place])));
    return (contender: Contender) => places.get(contender) ?? 0;
  };
  const fromTop = placesBy((group) => group);
  const fromBottom = placesBy((group) => group.toReversed());
  const turnToDrop = placesBy((group) =>
    group.toReversed().sort((a, b) => Number(a.dropped) - Number(b.dropped)),
  );

  // Sides to excess, the bye's score and rounds missed, the difference in points, sides not due, and who leaves their group for whom.
  return (higher: Contender, lower: Contender): Costs | undefined => {
    if (lower === theBye)
      return higher.hadFreePoints
        ? undefined
        : [0, higher.points * mostSwissRounds + higher.missed, 0, 2, 4 * fromBottom(higher)];
    if (higher.met.includes(lower.number)) return undefined;
    const { excesses, content } = sidesFor(higher, lower);
    const gap = higher.points - lower.points;
    return [excesses, 0, gap ** 2, 2 - content, gap > 0 ? 2 * turnToDrop(higher) + fromTop(lower) : 0];
  };
}

/** The first matching has shown that these can all meet one another. */
function halfAgainstHalf(group: readonly Contender[]): [Contender, Contender][] {
  const pairs = cheapestMatching([...group.entries()], ([high, higher], [low, lower]) => {
    if (higher.met.includes(lower.number)) return undefined;
    const { excesses, content } = sidesFor(higher, lower);
    return [excesses, 2 - content, (group.length / 2 - (low - high)) ** 2];
  });
  if (!pairs) throw new Error('A score group that was paired could not be paired again.');
  return pairs.map(([[, higher], [, lower]]) => [higher, lower]);
}

import { cardsOf, earlyLeavers, pointsOn, sum, type Card, type Outcome } from './cards.ts';
import { numbersOf, win, type TieBreak, type Tournament } from './tournament.ts';

export interface Standing {
  readonly entrant: number;
  /** Those who are level on everything share one. */
  readonly place: number;
  readonly points: number;
  readonly tieBreaks: readonly number[];
  readonly card: Card;
}

/** Gives a tie-break's value for an entrant, who is one of those that are `level` before it. */
type Measure = (entrant: number, level: readonly number[]) => number;

function measuresOf(cards: readonly Card[]): Record<TieBreak, Measure> {
  const points = cards.map(pointsOn);
  // A bye or a missed round counts as an opponent with 0.
  const settled = (entrant: number) =>
    cards[entrant - 1]?.filter(({ open, annulled }) => !open && !annulled) ?? [];
  const against = (values: readonly number[], { opponent = 0 }: Outcome) => values[opponent - 1] ?? 0;
  const scoresMet = (entrant: number) =>
    settled(entrant)
      .map((each) => against(points, each))
      .sort((a, b) => a - b);
  const solkoffs = cards.map((_, index) => sum(scoresMet(index + 1)));
  const hasMetAll = (entrant: number, level: readonly number[]) =>
    level.every((other) => other === entrant || settled(entrant).some(({ opponent }) => opponent === other));

  return {
    SOLKOFF: (entrant) => sum(scoresMet(entrant)),
    SHORT_SOLKOFF: (entrant) => sum(scoresMet(entrant).slice(1)),
    MEDIAN_SOLKOFF: (entrant) => sum(scoresMet(entrant).slice(1, -1)),
    SOLKOFF_PLUS: (entrant) => sum(settled(entrant).map((each) => against(solkoffs, each))),
    SONNEBORN_BERGER: (entrant) => sum(settled(entrant).map((each) => each.points * against(points, each))),
    WINS: (entrant) => settled(entrant).filter((each) => each.opponent && each.points === win).length,
    DIRECT_ENCOUNTER: (entrant, level) =>
      level.every((each) => hasMetAll(each, level))
        ? pointsOn(settled(entrant).filter(({ opponent = 0 }) => level.includes(opponent)))
        : 0,
  };
}

/** Entrants who have the same points, and the same values of the tie-breaks so far. */
interface Level {
  readonly entrants: readonly number[];
  readonly values: readonly number[];
}

function split({ entrants, values }: Level, measure: Measure): Level[] {
  const measured = entrants.map((entrant) => measure(entrant, entrants));
  return [...new Set(measured)]
    .sort((a, b) => b - a)
    .map((value) => ({
      entrants: entrants.filter((_, index) => measured[index] === value),
      values: [...values, value],
    }));
}

const known = new WeakMap<Tournament, readonly Standing[]>();

/** The best first. It is worked out once for each state, which all screens on a node share. */
export function standingsOf(tournament: Tournament): readonly Standing[] {
  const standings = known.get(tournament) ?? rank(tournament);
  known.set(tournament, standings);
  return standings;
}

function rank(tournament: Tournament): Standing[] {
  const cards = cardsOf(tournament);
  const measures = measuresOf(cards);
  const byPoints: Measure = (entrant) => pointsOn(cards[entrant - 1]);
  const leavers = earlyLeavers(tournament);
  const others = numbersOf(tournament).filter((entrant) => !leavers.includes(entrant));
  let levels = [others, leavers].map((entrants): Level => ({ entrants, values: [] }));
  for (const measure of [byPoints, ...tournament.settings.tieBreaks.map((name) => measures[name])])
    levels = levels.flatMap((level) => split(level, measure));

  const standings: Standing[] = [];
  for (const { entrants, values } of levels) {
    const [place, [points = 0, ...tieBreaks]] = [standings.length + 1, values];
    for (const entrant of entrants)
      standings.push({ entrant, place, points, tieBreaks, card: cards[entrant - 1] ?? [] });
  }
  return standings;
}

export interface Move {
  readonly before: Standing;
  readonly after: Standing;
}

/** Those whose points or places differ between two states with the same entrants, in the order of the second. */
export function movesBetween(was: Tournament, now: Tournament): Move[] {
  const earlier = new Map(standingsOf(was).map((each) => [each.entrant, each]));
  return standingsOf(now).flatMap((after) => {
    const before = earlier.get(after.entrant) ?? after;
    return before.place === after.place && before.points === after.points ? [] : { before, after };
  });
}

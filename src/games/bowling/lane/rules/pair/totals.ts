import { teamTotals } from '../../../league/rules/handicap.ts';
import { sum } from '../../../league/rules/terms.ts';
import type { Bowler, Party } from '../lane.ts';
import type { CardScore, Pair } from './pair.ts';
import { total } from '../scoring/sheet.ts';

/** What a position counts in the game that is being bowled: the league's score, or until it has one, the lane's. */
export interface Counted extends CardScore {
  readonly sheet: Bowler | undefined;
}

const scoresIn = ({ card }: Pair, side: number, game: number) => card.sides[side]?.scores?.[game - 1] ?? [];

function countedIn({ bowlers, gameNumber }: Party, pair: Pair, side: number): Counted[] {
  const recorded = scoresIn(pair, side, gameNumber);
  return (pair.slots[side] ?? []).map((slot, index) => {
    const [score, sheet] = [recorded[index], bowlers.find(({ id }) => id === slot.sheet)];
    if (score) return { name: score.kind === 'VACANT' ? undefined : slot.name, ...score, sheet };
    return { ...slot, sheet, pins: sheet ? (sheet.voided ? 0 : total(sheet.sheet)) : slot.blind };
  });
}

/** Each team's game and series, by the league's own arithmetic. */
export function meetingTotals(party: Party, pair: Pair) {
  const { card } = pair;
  const positions = card.sides.map((_, side) => countedIn(party, pair, side));
  const teamSize = Math.max(...positions.map(({ length }) => length));
  const lineIn = (side: number, game: number): readonly CardScore[] =>
    game === party.gameNumber && positions[side]?.length
      ? positions[side]
      : scoresIn(pair, side, game).filter((score) => score !== null);
  const withRuling = (side: number, game: number) => ({
    scores: lineIn(side, game),
    declared: card.sides[side]?.forfeits?.includes(game),
  });
  return card.sides.map(({ team, name, won, games, scores }, side) => {
    const totalsIn = (game: number) => {
      const own = lineIn(side, game);
      // A card that was stored without scores has only the totals.
      const stored = !scores && own.length === 0 && games[game - 1];
      return {
        ...teamTotals({ ...card.terms, teamSize }, withRuling(side, game), withRuling(1 - side, game)),
        ...stored,
      };
    };
    const series = Array.from({ length: party.gameNumber }, (_, index) => totalsIn(index + 1));
    return {
      ...{ team, name, won, positions: positions[side] ?? [] },
      ...totalsIn(party.gameNumber),
      series: sum(series, ({ scratch }) => scratch),
      seriesWithHandicap: sum(series, ({ scratch, handicap }) => scratch + handicap),
    };
  });
}

import { enumOf } from '#api/graphql/enums.ts';
import type { Outcome } from '../rules/cards.ts';
import type { BoardResult, System, TieBreak } from '../rules/tournament.ts';

export const SystemEnum = enumOf<System>('TournamentSystem', 'How the rounds of a tournament are paired.', {
  ROUND_ROBIN: 'Up to 32 entrants each meet once, by the Berger tables.',
  DOUBLE_ROUND_ROBIN: 'They meet twice, with the sides changed.',
  SWISS: 'Up to 256 entrants meet those with the same points, for up to 30 rounds.',
});

export const TieBreakEnum = enumOf<TieBreak>(
  'TieBreak',
  'What parts entrants who are level. A bye or a missed round is an opponent with 0.',
  {
    SOLKOFF: "The sum of the opponents' points.",
    SHORT_SOLKOFF: 'Solkoff without the lowest.',
    MEDIAN_SOLKOFF: 'Solkoff without the lowest and the highest.',
    SOLKOFF_PLUS: "The sum of the opponents' Solkoffs.",
    SONNEBORN_BERGER: "The sum of each opponent's points times the points taken from them.",
    WINS: 'Games won, by forfeit too. A bye is none.',
    DIRECT_ENCOUNTER: 'Points among those who are level so far, if all of them have met, and otherwise 0.',
  },
);

export const BoardResultEnum = enumOf<BoardResult>('BoardResult', "How a tournament's game counts.", {
  WHITE_WON: '2 points to White.',
  BLACK_WON: '2 points to Black.',
  DRAW: '1 point each.',
  WHITE_BY_FORFEIT: '2 points to White, for a game that was not played.',
  BLACK_BY_FORFEIT: '2 points to Black, for a game that was not played.',
  BOTH_FORFEIT: 'No points.',
});

export const OutcomeKindEnum = enumOf<Outcome['kind']>(
  'RoundOutcomeKind',
  'What a round was for one entrant.',
  {
    PLAYED: 'A game that was won, drawn or lost.',
    FORFEIT: 'A game that was won or lost by forfeit.',
    PENDING: 'A game that has no result yet.',
    BYE: 'They were left over. It scores a win in a Swiss, and nothing in a round robin.',
    MISSED: 'They had not entered yet, sat it out or had withdrawn. A half-point bye scores 1.',
  },
);

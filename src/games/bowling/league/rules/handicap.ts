import { isPresent, sum, type HandicapRule, type ScoreKind, type Terms } from './terms.ts';

// Every division drops its fraction.

export interface Pinfall {
  readonly games: number;
  readonly pins: number;
}

export const averageOf = ({ games, pins }: Pinfall) => (games > 0 ? Math.floor(pins / games) : undefined);

/** What a bowler bowls a week with. */
export interface Basis {
  readonly average: number;
  readonly handicap: number;
  /** What they score when absent. */
  readonly blind: number;
  /** It comes from this very week, or from no game at all. */
  readonly provisional: boolean;
}

export function basisOf(
  terms: Terms,
  entering: number | undefined,
  earlier: Pinfall,
  thisWeek: Pinfall,
): Basis {
  const isNew = earlier.games < terms.enteringGames || earlier.games === 0;
  const known = (isNew ? entering : undefined) ?? averageOf(earlier);
  const average = known ?? averageOf(thisWeek);
  if (average === undefined) return { ...vacancyBasis(terms), provisional: true };
  return {
    average,
    handicap: handicapOf(terms.handicap, average),
    blind: Math.max(0, average - terms.absentPenalty),
    provisional: known === undefined,
  };
}

export function vacancyBasis({ vacancyScore, handicap }: Terms): Basis {
  return {
    average: vacancyScore,
    handicap: handicapOf(handicap, vacancyScore),
    blind: vacancyScore,
    provisional: false,
  };
}

function handicapOf(rule: HandicapRule | undefined, average: number): number {
  if (!rule) return 0;
  return Math.min(rule.most ?? Infinity, share(rule.base - average, rule.percent, rule.least));
}

/** Multiplying first keeps it exact: 90 times 0.7 is just under 63 in floating point. */
export const share = (pins: number, percent: number, least = 0) =>
  // Adding 0 turns -0 into 0.
  Math.max(least, Math.trunc((pins * percent) / 100)) + 0;

/** One position in one game, as a team's handicap needs it. */
export interface Rated {
  readonly kind: ScoreKind;
  readonly average: number;
  readonly handicap: number;
}

/** What a team has of one game so far. */
export interface Line {
  readonly scores: readonly (Rated & { readonly pins: number })[];
  /** Its forfeit has been declared, so the game needs no scores. */
  readonly declared?: boolean | undefined;
}

export type TeamTerms = Pick<Terms, 'handicap' | 'legalLineUp' | 'teamSize'>;

const isWhole = ({ teamSize }: TeamTerms, { scores, declared = false }: Line) =>
  declared || scores.length === teamSize;

const forfeits = ({ legalLineUp }: TeamTerms, { scores, declared = false }: Line) =>
  declared || sum(scores, (each) => Number(isPresent(each))) < legalLineUp;

/** A team's handicap in a game that it has every score of. A bye has no opponent. */
function teamHandicap(terms: TeamTerms, team: Line, opponent: Line | undefined): number {
  if (forfeits(terms, team)) return 0;
  if (terms.handicap?.method !== 'TEAM_DIFFERENCE') return sum(team.scores, ({ handicap }) => handicap);
  if (!opponent || !isWhole(terms, opponent) || forfeits(terms, opponent)) return 0;
  const averages = ({ scores }: Line) => sum(scores, ({ average }) => average);
  return share(averages(opponent) - averages(team), terms.handicap.percent);
}

/** A team's game, from the scores that it and its opponent have so far. Too few present forfeit it only once it has them all. */
export function teamTotals(terms: TeamTerms, team: Line, opponent: Line | undefined) {
  const complete = isWhole(terms, team);
  const forfeited = complete && forfeits(terms, team);
  const soFar = terms.handicap?.method === 'INDIVIDUAL' ? sum(team.scores, ({ handicap }) => handicap) : 0;
  return {
    complete,
    forfeited,
    scratch: forfeited ? 0 : sum(team.scores, ({ pins }) => pins),
    handicap: complete ? teamHandicap(terms, team, opponent) : soFar,
  };
}

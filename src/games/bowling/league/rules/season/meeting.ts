import { teamTotals, type Basis, type Line, type Rated } from '../handicap.ts';
import type { TeamWeek } from '../league.ts';
import { isPresent, sum, type Terms } from '../terms.ts';

export interface RatedScore extends Rated {
  readonly position: number;
  readonly bowler: number | undefined;
  /** An absentee's and a vacancy's are blind. */
  readonly pins: number;
  readonly provisional: boolean;
}

export interface TeamGame {
  readonly number: number;
  /** Every position has its score, or its forfeit has been declared. Until then the totals are of those that have. */
  readonly complete: boolean;
  readonly forfeited: boolean;
  readonly scratch: number;
  readonly handicap: number;
  readonly scores: readonly RatedScore[];
}

/** How one team fared in one contest. */
export interface Contest {
  readonly kind: keyof Terms['points'];
  readonly game: number | undefined;
  readonly position: number | undefined;
  readonly outcome: 'WON' | 'TIED' | 'LOST' | 'UNEARNED';
}

/** In two-hundredths of a point, so that half of any contest is a whole number and sums are exact. */
export interface Points {
  readonly won: number;
  readonly lost: number;
  readonly unearned: number;
}

export const partsOfPoint = 200;
export const partsOf = (points: number) => Math.round(points * partsOfPoint);

export interface Side extends Points {
  readonly team: number;
  /** 0 where it starts on the pair's first lane, and 1 on the second. */
  readonly lane: number;
  /** Up to the last that has a score or a declared forfeit. */
  readonly games: readonly TeamGame[];
  /** Those that are worth points, and decided. */
  readonly contests: readonly Contest[];
}

export interface Meeting {
  readonly sides: readonly Side[];
  readonly complete: boolean;
}

/** What a team or a position brings to a contest. */
interface Effort {
  readonly takesPart: boolean;
  readonly scratch: number;
  readonly handicap: number;
  readonly target: number;
}

function outcomeOf(own: Effort, other: Effort | undefined): Contest['outcome'] {
  if (!own.takesPart) return 'LOST';
  if (!other?.takesPart) return own.scratch >= own.target ? 'WON' : 'UNEARNED';
  const lead = own.scratch + own.handicap - (other.scratch + other.handicap);
  return lead > 0 ? 'WON' : lead < 0 ? 'LOST' : 'TIED';
}

/** The team's effort in one game, or one position's. A forfeited game adds nothing, and has its usual target. */
function effortIn(
  terms: Terms,
  game: TeamGame,
  position: number | undefined,
  all: readonly TeamGame[],
): Effort {
  const { forfeited, scratch, handicap, scores } = game;
  const at = (place: number) => (each: RatedScore) => each.position === place;
  // A forfeit that was declared may lack scores. Its target is then that of whoever bowled the other games.
  const targetAt = (place: number) => {
    const score = scores.find(at(place)) ?? all.flatMap((each) => each.scores).find(at(place));
    return score ? score.average - terms.earningMargin : 0;
  };
  if (position === undefined) {
    let target = 0;
    for (let place = 1; place <= terms.teamSize; place++) target += targetAt(place);
    return { takesPart: !forfeited, scratch, handicap, target };
  }
  const score = forfeited ? undefined : scores[position - 1];
  return {
    takesPart: score !== undefined && (isPresent(score) || Boolean(terms.absenteeCanWin)),
    scratch: score?.pins ?? 0,
    handicap: score?.handicap ?? 0,
    target: targetAt(position),
  };
}

const seriesOf = (games: readonly Effort[]): Effort => ({
  takesPart: games.some(({ takesPart }) => takesPart),
  scratch: sum(games, ({ scratch }) => scratch),
  handicap: sum(games, ({ handicap }) => handicap),
  target: sum(games, ({ target }) => target),
});

/** A game is decided once both teams have every score in it, and a series once all its games are. */
function contestsOf(
  terms: Terms,
  own: readonly TeamGame[],
  other: readonly TeamGame[] | undefined,
): Contest[] {
  const decided = own.filter(({ complete }, index) => complete && (!other || other[index]?.complete));
  const contests: Contest[] = [];
  const outcomeIn = (games: readonly TeamGame[], position: number | undefined): Contest['outcome'] => {
    const against = other && games.flatMap(({ number }) => other[number - 1] ?? []);
    const effortsAt = (at: number | undefined) => {
      const effortOf = (all: readonly TeamGame[]) =>
        seriesOf(all.map((each) => effortIn(terms, each, at, all)));
      return [effortOf(games), against && effortOf(against)] as const;
    };
    const efforts = effortsAt(position);
    if (efforts.some((each) => each?.takesPart)) return outcomeOf(...efforts);
    // A position that neither team fills goes as the teams' own contest does.
    const teams = effortsAt(undefined);
    return teams.every((each) => each?.takesPart) ? outcomeOf(...teams) : 'LOST';
  };
  const hold = (game: Contest['kind'], series: Contest['kind'], position?: number) => {
    if (terms.points[game] > 0)
      for (const each of decided)
        contests.push({ kind: game, game: each.number, position, outcome: outcomeIn([each], position) });
    if (terms.points[series] > 0 && decided.length === terms.games)
      contests.push({ kind: series, game: undefined, position, outcome: outcomeIn(decided, position) });
  };
  hold('teamGame', 'teamSeries');
  for (let position = 1; position <= terms.teamSize; position++) hold('bowlerGame', 'bowlerSeries', position);
  return contests;
}

function pointsOf({ points }: Terms, contests: readonly Contest[]): Points {
  const parts = { WON: 0, TIED: 0, LOST: 0, UNEARNED: 0 };
  for (const { kind, outcome } of contests) parts[outcome] += partsOf(points[kind]);
  return { won: parts.WON + parts.TIED / 2, lost: parts.LOST + parts.TIED / 2, unearned: parts.UNEARNED };
}

/** Gives a bowler's basis this week, or a vacancy's. */
export type Bases = (bowler: number | undefined) => Basis;

interface RatedLine extends Line {
  readonly scores: readonly RatedScore[];
}

function ratedGames({ games, forfeits = [] }: TeamWeek, bases: Bases): RatedLine[] {
  const rated = Array.from({ length: Math.max(games?.length ?? 0, ...forfeits) }, (_, game) => {
    const scores: RatedScore[] = [];
    for (const [index, score] of games?.[game]?.entries() ?? []) {
      if (!score) continue;
      const { average, handicap, blind, provisional } = bases(score.bowler);
      const { kind, bowler, pins = blind } = score;
      scores.push({ position: index + 1, kind, bowler, pins, average, handicap, provisional });
    }
    return { scores, declared: forfeits.includes(game + 1) };
  });
  return rated.slice(0, rated.findLastIndex(({ scores, declared }) => declared || scores.length > 0) + 1);
}

const teamGames = (terms: Terms, own: RatedLine[], other: RatedLine[] | undefined): TeamGame[] =>
  own.map((line, index) => ({
    number: index + 1,
    ...teamTotals(terms, line, other?.[index]),
    scores: line.scores,
  }));

/** `pair` is the first lane's team and the second's. */
export function scoreMeeting(
  terms: Terms,
  pair: readonly (number | null)[],
  weeks: Readonly<Record<number, TeamWeek | undefined>>,
  bases: Bases,
): Meeting {
  const teams = pair.filter((team) => team !== null);
  const rated = teams.map((team) => ratedGames(weeks[team] ?? {}, bases));
  const games = rated.map((own, index) => teamGames(terms, own, rated[1 - index]));
  const sides = teams.map((team, index): Side => {
    const own = games[index] ?? [];
    const contests = contestsOf(terms, own, games[1 - index]);
    const { won, lost, unearned } = pointsOf(terms, contests);
    return { team, lane: pair.indexOf(team), games: own, contests, won, lost, unearned };
  });
  return {
    sides,
    complete: games.every((own) => own.length === terms.games && own.every(({ complete }) => complete)),
  };
}

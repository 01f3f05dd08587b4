import { basisOf, vacancyBasis, type Pinfall } from '../handicap.ts';
import type { League, Schedule, Week } from '../league.ts';
import { fixedIn, pairsOf, segmentsOf } from '../lookups.ts';
import { asBowled, bowlsIn } from '../rota.ts';
import { scoreMeeting, type Bases, type Meeting } from './meeting.ts';
import { byPosition, standingsOf, type Adjustment } from './standings.ts';
import { sum } from '../terms.ts';

/** A bowler with no entering average is most improved against so many first games. */
export const openingGames = 21;

/** A bowler's season so far, of `BOWLED` games. */
export interface Tally extends Pinfall {
  readonly highGame?: number | undefined;
  readonly highSeries?: number | undefined;
  readonly highGameWithHandicap?: number | undefined;
  readonly highSeriesWithHandicap?: number | undefined;
  /** Of the first `openingGames`. */
  readonly openingPins: number;
}

export const noGames: Tally = { games: 0, pins: 0, openingPins: 0 };

/** All that follows from a week's scores and from the weeks before it. */
export interface ScoredWeek {
  readonly number: number;
  /** As it is bowled, without the teams that are out. */
  readonly schedule: Schedule;
  /** Each has the index of its pair. A pair with no team has none. */
  readonly meetings: readonly (Meeting & { readonly pair: number })[];
  readonly adjustments: readonly Adjustment[];
  readonly bases: Bases;
  /** After this week, in the order of the bowlers' numbers. */
  readonly tallies: readonly Tally[];
}

/** Each bowler's pins in the games that count for an average, by their number. */
function bowledIn({ teams }: Week): Map<number, number[]> {
  const bowled = new Map<number, number[]>();
  for (const team of Object.values(teams))
    for (const game of team?.games ?? [])
      for (const score of game) {
        if (score?.kind !== 'BOWLED') continue;
        const { bowler = 0, pins = 0 } = score;
        if (!bowled.get(bowler)?.push(pins)) bowled.set(bowler, [pins]);
      }
  return bowled;
}

const higher = (high: number | undefined, score: number) => Math.max(high ?? score, score);

function withWeek(tally: Tally, games: readonly number[], isSeries: boolean, handicap: number): Tally {
  const [pins, best] = [sum(games, Number), Math.max(...games)];
  const { highSeries, highSeriesWithHandicap } = tally;
  return {
    games: tally.games + games.length,
    pins: tally.pins + pins,
    highGame: higher(tally.highGame, best),
    highSeries: isSeries ? higher(highSeries, pins) : highSeries,
    highGameWithHandicap: higher(tally.highGameWithHandicap, best + handicap),
    highSeriesWithHandicap: isSeries
      ? higher(highSeriesWithHandicap, pins + games.length * handicap)
      : highSeriesWithHandicap,
    openingPins: tally.openingPins + sum(games.slice(0, Math.max(0, openingGames - tally.games)), Number),
  };
}

/** A position round goes by the segment that the week before it is in. */
function positionsAfter(league: League, earlier: readonly ScoredWeek[]): Schedule {
  const segment = segmentsOf(league).findLast(({ firstWeek }) => firstWeek <= earlier.length);
  const standings = standingsOf(league, earlier.slice((segment?.firstWeek ?? 1) - 1));
  return byPosition(standings.filter(({ team }) => bowlsIn(league, team, earlier.length + 1)));
}

function scoreWeek(league: League, week: Week, earlier: readonly ScoredWeek[]): ScoredWeek {
  const { terms } = league.settings;
  const bowled = bowledIn(week);
  const before = earlier.at(-1)?.tallies;
  const each = league.bowlers.map(({ enteringAverage }, index) => {
    const [tally, games = []] = [before?.[index] ?? noGames, bowled.get(index + 1)];
    const basis = basisOf(terms, enteringAverage, tally, { games: games.length, pins: sum(games, Number) });
    const isSeries = games.length === terms.games;
    return { basis, tally: games.length > 0 ? withWeek(tally, games, isSeries, basis.handicap) : tally };
  });
  const vacancy = vacancyBasis(terms);
  const bases: Bases = (bowler) => (bowler === undefined ? vacancy : (each[bowler - 1]?.basis ?? vacancy));
  const [number, fixed] = [earlier.length + 1, fixedIn(week)];
  const schedule = fixed ? asBowled(league, number, fixed) : positionsAfter(league, earlier);
  return {
    number,
    schedule,
    meetings: pairsOf(schedule).flatMap((teams, pair) =>
      teams.some(Boolean) ? { ...scoreMeeting(terms, teams, week.teams, bases), pair } : [],
    ),
    adjustments: Object.entries(week.teams).flatMap(([team, own]) =>
      own?.adjustment ? { week: number, team: Number(team), ...own.adjustment } : [],
    ),
    bases,
    tallies: each.map(({ tally }) => tally),
  };
}

const kept = new WeakMap<Week, { readonly from: readonly unknown[]; readonly scored: ScoredWeek }>();

/** The weeks up to this one. A week is scored again only once it, or something that it follows from, has changed. */
export function season(league: League, upTo = league.weeks.length): ScoredWeek[] {
  const weeks: ScoredWeek[] = [];
  for (const week of league.weeks.slice(0, upTo)) {
    const from = [league.settings, league.teams, league.bowlers, weeks.at(-1)];
    let known = kept.get(week);
    if (!known?.from.every((part, index) => part === from[index]))
      kept.set(week, (known = { from, scored: scoreWeek(league, week, weeks) }));
    weeks.push(known.scored);
  }
  return weeks;
}

/** A position round that is not fixed yet has that of the standings as they are. */
export function scheduleOf(league: League, number: number): Schedule {
  const week = league.weeks[number - 1];
  const fixed = week && fixedIn(week);
  return fixed ? asBowled(league, number, fixed) : positionsAfter(league, season(league, number - 1));
}

/** For an event that begins a week: the position round that it fixes, if it does, by the standings that it leaves. */
export function fixing(league: League, number: number, after = league) {
  const week = league.weeks[number - 1];
  if (!week || fixedIn(week)) return undefined;
  return [{ week: number, schedule: positionsAfter(after, season(after, number - 1)) }];
}

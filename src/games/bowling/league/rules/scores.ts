import { withDetails, Refusal } from '#contract/refusal.ts';
import type { CommandOf } from './commands.ts';
import type { ScoreInput } from './inputs.ts';
import type { Entry, EventNamed } from './events.ts';
import { byTeamWeek, scoreAt, withEntries, withSchedules } from './evolve.ts';
import type { League, Score, TeamWeek, Week } from './league.ts';
import { beyond, bowlerNow, isBowling, isOut, noSuchTeam } from './lookups.ts';
import { faultOfGame, starterFrom, takenBy, wrongCount } from './line-up.ts';
import { refuse } from './refusals.ts';
import { fixing, scheduleOf } from './season/season.ts';
import { isPresent } from './terms.ts';

/** One score as a call gives it, with where the call has it. */
type Given = Omit<Entry, 'score'> & { readonly score?: ScoreInput | undefined; readonly field: string };

type Recorded = EventNamed<'ScoresRecorded'> | null | Refusal;

function scoreFrom(league: League, given: ScoreInput, field: string): Score | Refusal {
  const [starter, { pins }] = [starterFrom(league, given, field), given];
  if (starter instanceof Refusal) return starter;
  if (isPresent(starter)) return pins === undefined ? refuse.noPins(`${field}.pins`) : { ...starter, pins };
  return pins === undefined ? starter : refuse.blindPins(field, starter.kind);
}

const sameScore = (one: Score | null, other: Score | null) =>
  one?.kind === other?.kind && one?.bowler === other?.bowler && one?.pins === other?.pins;

export const isNew = (league: League, entry: Entry) => !sameScore(entry.score, scoreAt(league, entry));

function entriesFrom(league: League, given: readonly Given[]): Entry[] | Refusal {
  const { games, teamSize } = league.settings.terms;
  const entries = new Map<string, Entry>();
  for (const { field, score: input, week, team, game, position } of given) {
    const score =
      beyond('week', week, league.weeks.length) ??
      noSuchTeam(league, team) ??
      beyond('game', game, games) ??
      beyond('position', position, teamSize) ??
      (input ? scoreFrom(league, input, field) : null);
    const place = { week, team, game, position };
    if (score instanceof Refusal) return withDetails(score, place);
    const key = Object.values(place).join();
    if (entries.has(key)) return refuse.scoreTwice(field, place);
    entries.set(key, { ...place, score });
  }
  return [...entries.values()];
}

function record(league: League, given: readonly Given[], field: string): Recorded {
  const entries = entriesFrom(league, given);
  if (entries instanceof Refusal) return entries;
  if (!entries.some((entry) => isNew(league, entry))) return null;
  let after = withEntries(league, entries, [0, 0]);
  const fixed: { week: number; schedule: readonly (number | null)[] }[] = [];
  for (const { week: number, team, own } of byTeamWeek(entries).sort((a, b) => a.week - b.week)) {
    if (own.every(({ score }) => score === null)) continue;
    if (!fixed.some((each) => each.week === number)) {
      const now = fixing(league, number, after) ?? [];
      fixed.push(...now);
      after = withSchedules(after, now);
    }
    const week = after.weeks[number - 1];
    if (!week || !scheduleOf(after, number).includes(team)) return refuse.noMeeting(team, number);
    // Only these scores are judged, so that a fault in another can always be mended.
    const named = new Set(own.map(({ score }) => score?.bowler));
    // A line-up keeps its bowlers from a typed score only while its team is on the lanes.
    const taken = takenBy(after, week, team, (other) => isBowling(week, other), named);
    for (const game of new Set(own.map((entry) => entry.game))) {
      const scores = week.teams[team]?.games?.[game - 1] ?? [];
      const fault = faultOfGame(league, scores, taken, { field, week: number, team, game });
      if (fault) return fault;
    }
  }
  return { type: 'ScoresRecorded', entries, ...(fixed.length > 0 && { fixed }) };
}

export function recordScores(league: League, { week, team, games }: CommandOf<'recordScores'>): Recorded {
  const { terms } = league.settings;
  const fault =
    wrongCount('games', 'games', games.length, terms.games) ??
    games
      .map(({ length }, game) => wrongCount(`games.${game}`, 'positions', length, terms.teamSize))
      .find(Boolean);
  const given = games.flatMap((scores, game) =>
    scores.map((score, index) => ({
      week,
      team,
      game: game + 1,
      position: index + 1,
      score,
      field: `games.${game}.${index}`,
    })),
  );
  return fault ?? record(league, given, 'games');
}

export function amendScores(
  league: League,
  { scores, file }: Omit<CommandOf<'amendScores'>, 'type'>,
): Recorded {
  const given = scores.map((each, index) => ({ ...each, field: `scores.${index}.score` }));
  const event = record(league, given, 'scores');
  return file && event && !(event instanceof Refusal) ? { ...event, file } : event;
}

/** Whether a position has a game that was bowled, and that no lane reported. */
export function isTyped(own: TeamWeek | undefined, game: number, position: number): boolean {
  const score = own?.games?.[game - 1]?.[position - 1];
  return Boolean(score && isPresent(score)) && own?.words?.[game - 1]?.[position - 1]?.[1] === 0;
}

/**
 * The later word wins, whenever it arrives. What is said once the party has left its lanes is not the lane's to say, and a
 * blind score does not replace a game that was bowled beforehand and typed in.
 */
export function reportSheet(
  league: League,
  week: Week,
  report: CommandOf<'sheet'>,
): EventNamed<'SheetReported'> | null {
  const { terms } = league.settings;
  const { party, team, game, position, saidAt, revision } = report;
  const score = report.score?.bowler
    ? { ...report.score, bowler: bowlerNow(league, report.score.bowler) }
    : report.score;
  const seating = week.seatings.find((each) => each.party === party);
  const [at, last] = week.teams[team]?.words?.[game - 1]?.[position - 1] ?? [0, 0];
  if (!seating || saidAt > (seating.leftAt ?? Infinity) || (saidAt - at || revision - last) <= 0) return null;
  const isKept = isTyped(week.teams[team], game, position) && score && !isPresent(score);
  if (isKept || isOut(league, team, report.week) || game > terms.games || position > terms.teamSize)
    return null;
  return { type: 'SheetReported', week: report.week, team, game, position, score, saidAt, revision };
}

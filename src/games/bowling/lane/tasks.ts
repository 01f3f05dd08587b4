import type { NamesErased } from '#contract/erasure.ts';
import type { Step, TaskChange } from '#contract/kind.ts';
import type { Report } from '../league/rules/commands.ts';
import type { Score } from '../league/rules/league.ts';
import { total, type Bowler, type Event, type Lane, type Party } from './rules/index.ts';
import { playOn } from './rules/lane.ts';
import type { LeaguePlace, Slot } from './rules/pair/pair.ts';
import { endsAt } from './rules/visit/limit.ts';

export const limitTask = 'bowling.limit';
export const reportTask = 'bowling.report';

/** The data of the second: what a pair has to tell its league. */
export interface Reported {
  readonly league: string;
  readonly report: Report;
}

const reporting = (key: string, league: string, report: Report): TaskChange => ({
  key,
  task: { type: reportTask, data: { league, report } satisfies Reported },
});

/** A blind score waits for the game's first finished sheet: until then, a late bowler usually takes its place. */
function scoreOf({ bowlers }: Party, { kind, bowler, sheet }: Slot): Score | null {
  if (sheet === undefined) return bowlers.some(({ finish }) => finish) ? { kind, bowler } : null;
  const own = bowlers.find(({ id }) => id === sheet);
  return own?.finish && !own.voided ? { kind, bowler, pins: total(own.sheet) } : null;
}

function sheetTask(
  { league, week, party, team, position }: LeaguePlace,
  word: { game: number; score: Score | null; saidAt: number; revision: number },
): TaskChange {
  const key = `score ${party} ${word.game} ${team} ${position}`;
  return reporting(key, league, { type: 'sheet', week, party, team, position, ...word });
}

function changedScores(was: Party, party: Party, saidAt: number): TaskChange[] {
  const { pair, gameNumber: game } = party;
  if (!pair || was.gameNumber !== game) return [];
  const { league, week, revision } = pair;
  return pair.card.sides.flatMap(({ team }, side) =>
    (pair.slots[side] ?? []).flatMap((slot, index) => {
      const [score, before] = [scoreOf(party, slot), scoreOf(was, was.pair?.slots[side]?.[index] ?? slot)];
      if (JSON.stringify(score) === JSON.stringify(before) || (!score && !slot.sheet)) return [];
      return sheetTask(
        { league, week, party: party.id, team, position: index + 1 },
        { game, score, saidAt, revision },
      );
    }),
  );
}

/** The word on a sheet of one of the meeting's earlier games, which has just been voided or counts again. */
function earlierScore(
  { leaguePlace, previous, voided, counts, sheet }: Bowler,
  saidAt: number,
): TaskChange[] {
  if (!leaguePlace || (!voided && leaguePlace.bowler === undefined)) return [];
  const kind = counts ? 'BOWLED' : 'TEAM_ONLY';
  const score: Score | null = voided ? null : { kind, bowler: leaguePlace.bowler, pins: total(sheet) };
  return [sheetTask(leaguePlace, { game: previous.length + 1, score, saidAt, revision: 2 ** 31 - 1 })];
}

function reports({
  before: { party: was },
  after: { party },
  event,
  at,
}: Step<Lane, Event | NamesErased>): TaskChange[] {
  const voids = event.type === 'GameVoided' || event.type === 'GameUnvoided';
  if (voids && !was?.bowlers.some(({ id }) => id === event.game.bowler.id))
    return earlierScore(event.game.bowler, at);
  const { id, pair } = party ?? was ?? {};
  if (!pair || id === undefined || (event.type === 'BallRolled' && !event.finished)) return [];
  if (was && party) return changedScores(was, party, at);
  const { league, week, lanes, moves } = pair;
  const place = { week, party: id, lanes };
  if (party) return [reporting(`lanes ${id}`, league, { type: 'seated', ...place, moves })];
  return event.type === 'LaneCleared'
    ? [reporting(`lanes ${id}`, league, { type: 'left', ...place, leftAt: at })]
    : [];
}

/** When the time runs out, while it has not. */
export function deadlineOf(lane: Lane): number | undefined {
  const play = playOn(lane);
  return play?.visit.lastFrame === undefined ? play && endsAt(play) : undefined;
}

export function tasks(step: Step<Lane, Event | NamesErased>): TaskChange[] {
  const dueAt = deadlineOf(step.after);
  if (dueAt === deadlineOf(step.before)) return reports(step);
  return [...reports(step), { key: 'limit', task: dueAt === undefined ? null : { type: limitTask, dueAt } }];
}

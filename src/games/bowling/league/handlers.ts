import { randomUUID } from 'node:crypto';
import type { Engine } from '#engine/engine.ts';
import { splitStreamName } from '#engine/journal.ts';
import { orThrow, refusedAs } from '#contract/refusal.ts';
import type { Task, TaskHandler } from '#engine/tasks/task.ts';
import { laneKind } from '../lane/kind.ts';
import { laneId, type Command } from '../lane/rules/index.ts';
import { lineUpIn, slotsFor } from '../lane/rules/pair/line-up.ts';
import { reportTask, type Reported } from '../lane/tasks.ts';
import { leagueKind } from './kind.ts';
import { cardOf } from './rules/card.ts';
import { release, type Dismissed } from './release.ts';
import { seatingIn, sendCard } from './send-card.ts';
import { cardTask, releaseTask, seatTask, type Called } from './tasks.ts';

const leagueOf = (engine: Engine, task: Task) => engine.read(leagueKind, splitStreamName(task.stream).id);

/** A pair that takes its party says so with a task of its own. One that is in use has stored nothing, so this says it. */
async function seat(engine: Engine, task: Task): Promise<void> {
  const called = JSON.parse(task.data) as Called;
  const { id, state, version } = await leagueOf(engine, task);
  const seating = seatingIn(state, called);
  if (!state.league || seating?.status !== 'CALLED') return;
  const card = cardOf(state.league, version, called.week, seating);
  const { lanes, firstGame: gameNumber } = seating;
  const slots = card.sides.map((side) => slotsFor(lineUpIn(side, gameNumber), randomUUID));
  const practiceMinutes = gameNumber === 1 ? state.league.settings.terms.practiceMinutes : undefined;
  const command: Command = {
    type: 'seatMeeting',
    ...called,
    league: id,
    lanes,
    gameNumber,
    card,
    slots,
    practiceMinutes,
  };
  const [first = '', ...together] = lanes.map((lane) => orThrow(laneId(lane)));
  try {
    await engine.execute(laneKind, first, command, { task, together });
  } catch (error) {
    if (!refusedAs(error, 'ALREADY_EXISTS', 'OUT_OF_ORDER')) throw error;
    const outOfOrder = error.refusal.code === 'OUT_OF_ORDER' || undefined;
    await engine.execute(leagueKind, id, { type: 'lanesInUse', ...called, outOfOrder }, { task });
  }
}

async function report(engine: Engine, task: Task): Promise<void> {
  const { league, report: said } = JSON.parse(task.data) as Reported;
  const outcome = await engine.execute(leagueKind, league, said, { task });
  if (said.type === 'sheet') await sendCard(engine, outcome, said);
  const seating = seatingIn(outcome.state, said);
  if (said.type === 'seated' && (!seating || seating.dismissed)) await release(engine, said);
}

async function card(engine: Engine, task: Task): Promise<void> {
  await sendCard(engine, await leagueOf(engine, task), JSON.parse(task.data) as Called);
}

const dismiss = (engine: Engine, task: Task) => release(engine, JSON.parse(task.data) as Dismissed);

export const handlers = (engine: Engine): TaskHandler[] =>
  Object.entries({ [seatTask]: seat, [reportTask]: report, [cardTask]: card, [releaseTask]: dismiss }).map(
    ([type, work]) => ({
      type,
      mostAtOnce: 200,
      run: (tasks) => tasks.map((task) => work(engine, task).then(() => 'done' as const)),
    }),
  );

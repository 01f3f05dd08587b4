import { quote } from '#contract/fields.ts';
import type { Step, TaskChange, Typed } from '#contract/kind.ts';
import { botsMayMove, heldSeats, idleTimer, idleUntil } from '../table/status.ts';
import type { Checked } from './check.ts';
import { freeze } from './plain-data.ts';
import type { Command, State } from './state.ts';

export const timerTask = ({ name }: Checked) => `${name}.timer`;
export const botTask = ({ name }: Checked) => `${name}.bots`;

export const timerCommand = (timer: string): Command => ({ type: 'timer fired', timer });

/** With a seat, only that one is asked. */
export const botCommand = (seat?: string): Command => ({ type: 'bots move', fields: { seat } });

export const timersOf = ({ timers = {}, table }: Checked) => [
  ...Object.keys(timers),
  ...(table ? [idleTimer] : []),
];

export function dueOf(game: Checked, timer: string, state: State): number | undefined {
  if (state.table?.endedAt !== undefined) return undefined;
  if (timer === idleTimer) return idleUntil(game, state);
  const { timers = {} } = game;
  const due = Object.hasOwn(timers, timer) ? timers[timer]?.due(freeze(state.own)) : undefined;
  if (due == null) return undefined;
  if (!(due >= 0 && due < 8e15))
    throw new Error(`timers.${timer}.due must give milliseconds since 1970, not ${quote(due)}.`);
  return Math.ceil(due);
}

/** Nodes' clocks agree far better than this. */
const clockMarginMs = 1000;

/**
 * A task needs a transaction, and most moves at a table only put a timer off. Its task then stays as it is, and its handler
 * waits on. That is safe where every firing stores an event, which a move that lands late cannot pass unseen.
 */
export function timerChanges(
  game: Checked,
  { version, at, before, after }: Step<State, Typed>,
): TaskChange[] {
  return timersOf(game).flatMap((timer) => {
    const [was, dueAt] = [version > 1 ? dueOf(game, timer, before) : undefined, dueOf(game, timer, after)];
    const putOff = was !== undefined && dueAt !== undefined && at + clockMarginMs < was && was < dueAt;
    if (dueAt === was || (putOff && after.table)) return [];
    return {
      key: `timer ${timer}`,
      task: dueAt === undefined ? null : { type: timerTask(game), dueAt, data: { timer } },
    };
  });
}

/** Only a bot knows whether it has a move, so the bots are asked after every event. */
export function botChanges(game: Checked, { at, before, after }: Step<State, Typed>): TaskChange[] {
  const held = heldSeats(after);
  // A bot that began a rematch could close it to those for whom its seats are kept.
  const waits = held.seats.length > 0 && !after.table?.begun;
  const dueAt = Math.max(after.table?.botsAt ?? at, waits ? held.until : 0);
  if (botsMayMove(game, after)) return [{ key: 'bots', task: { type: botTask(game), dueAt } }];
  return botsMayMove(game, before) ? [{ key: 'bots', task: null }] : [];
}

import fc from 'fast-check';
import { Refusal } from '../../src/contract/refusal.ts';
import { reserved } from '../../src/games/bowling/lane/reserved.ts';
import { check } from '../../src/games/bowling/lane/rules/index.ts';
import { Table } from '../bowling/play.ts';

export const reasonOf = (decision) =>
  decision instanceof Refusal && [decision.code, decision.details?.reason].filter(Boolean).join(' ');

/** A lane that the desk has opened. */
export function seated(terms, names = ['Ana', 'Bia']) {
  const table = new Table();
  table.run({ type: 'openLane', players: names.map((name) => ({ name })), ...terms });
  return table;
}

/** Gives a command with the party's link, which may do less than the desk. */
export function asParty(table, given) {
  const command = check({ alley: '1', ...given });
  if (command instanceof Refusal) return command;
  const by = { scope: { occupant: 'party' }, isCaller: () => false };
  return reserved(command, table.lane, by) ?? table.run(given);
}

const name = fc.constantFrom('Ana', 'Ana', 'Ana', 'Bia', 'Bia', 'Bia', 'Cai');
const pins = fc.constantFrom(0, 0, 3, 10, 10);
const one = (weight, type, fields = {}) => ({
  weight,
  arbitrary: fc.record({ type: fc.constant(type), ...fields }, { noNullPrototype: true }),
});

/** All that a party's link or a sensor can say about the game on its lane. */
export const partysCommand = fc.oneof(
  one(12, 'roll', { name, pins }),
  one(16, 'pinfall', { pins }),
  one(4, 'undoRoll', { name }),
  one(3, 'correctFrame', {
    name,
    frame: fc.integer({ min: 1, max: 3 }),
    balls: fc.array(fc.record({ pins }), { minLength: 1, maxLength: 2 }),
  }),
  one(3, 'reassignBalls', { from: name, to: name, balls: fc.integer({ min: 1, max: 2 }) }),
  one(2, 'nextGame'),
  one(2, 'undoNextGame'),
  one(1, 'addBowler', { bowler: fc.record({ name }) }),
  one(1, 'removeBowler', { name }),
  one(2, 'restoreBowler', { name }),
  one(1, 'updateBowler', { name, changes: fc.record({ name }) }),
  one(1, 'skipBowler', { name, skipped: fc.boolean() }),
);

/** How many balls each frame of each sheet has, worked out from a lane's events alone. */
export function sheetsIn(events) {
  const sheets = new Map();
  const of = (id) => sheets.get(id) ?? sheets.set(id, []).get(id);
  for (const event of events) {
    const { type, bowler, frame } = event;
    if (type === 'BallRolled') of(bowler)[frame - 1] = (of(bowler)[frame - 1] ?? 0) + 1;
    if (type === 'FrameCorrected') of(bowler)[frame - 1] = event.balls.length;
    if (type === 'RollUndone' && --of(bowler)[frame - 1] === 0) of(bowler).pop();
    if (type === 'BallsReassigned')
      for (const side of [event.from, event.to])
        sheets.set(
          side.bowler,
          side.sheet.map((balls) => balls.length),
        );
  }
  return [...sheets.values()].filter((sheet) => sheet.length > 0);
}

export const framesIn = (events) => sheetsIn(events).flat().length;

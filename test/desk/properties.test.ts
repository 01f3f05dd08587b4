import fc from 'fast-check';
import { stayRows } from '../../src/games/bowling/lane/visits/stay-table.ts';
import { mutate, mutation } from '../league/calls.ts';
import { ask } from '../people/calls.ts';
import { documentsIn } from '../support/journal.ts';
import { useServer } from '../support/server.ts';
import { asParty, framesIn, partysCommand, seated, sheetsIn } from './party.ts';

const [bowlers, frames, bowledAgain] = [2, 3, 5];
const clearAndRestore = fc.constant({ type: 'clearAndRestore' });
const commands = (...more) =>
  fc.array(
    fc.oneof(
      { weight: 50, arbitrary: partysCommand },
      ...[clearAndRestore, ...more].map((arbitrary) => ({ weight: 1, arbitrary })),
    ),
    { minLength: 40, maxLength: 250, size: 'max' },
  );

function give(table, command) {
  if (command.type !== 'clearAndRestore') return asParty(table, command);
  const scoreboard = table.lane.party.id;
  asParty(table, { type: 'clearLane' });
  return asParty(table, { type: 'restoreParty', scoreboard });
}

const eventsOf = (table) => table.steps.map(({ event }) => event);
const ballsOf = (steps) => steps.filter(({ event }) => event.type === 'BallRolled');
const secondChances = ({ steps }) =>
  steps.filter(({ event: { type } }) => type === 'RollUndone' || type === 'BallsReassigned').length;

test("no commands of a party's or a sensor's bowl beyond a limit of games", () => {
  let used = 0;
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 2 }), commands(), (games, all) => {
      const table = seated({ limit: { games }, frames });
      const gameOf = new Map();
      for (const command of all) {
        give(table, command);
        const { bowlers: present, gameNumber } = table.lane.party;
        for (const { id, sheet } of present) gameOf.set(id, sheet.length > 0 ? gameNumber : undefined);
        const begun = new Set([...gameOf.values()].filter(Boolean));
        if (begun.size > games || present.length > bowlers) return false;
      }
      const sheets = sheetsIn(eventsOf(table));
      expect(sheets.length).toBeLessThanOrEqual(games * bowlers);
      expect(Math.max(0, ...sheets.map((sheet) => sheet.length))).toBeLessThanOrEqual(frames);
      expect(secondChances(table)).toBeLessThanOrEqual(games * bowlers * bowledAgain);
      if (sheets.flat().length === games * bowlers * frames) used++;
      return true;
    }),
    { seed: 27, numRuns: 150 },
  );
  expect(used).toBeGreaterThan(15);
});

test('once the time is up, no ball is thrown past the frame that the furthest had begun, whether or not the task has run', () => {
  let late = 0;
  const task = fc.constant({ type: 'endTime' });
  fc.assert(
    fc.property(commands(), fc.nat(30), commands(task), (before, count, after) => {
      const table = seated({ limit: { minutes: 60 }, frames: 5 });
      for (const command of before.slice(0, count)) give(table, command);
      table.waitedMs = 3600_000;
      const [{ party, wayBack }, from] = [table.lane, table.steps.length];
      // A game with no ball can be taken back, and a removed bowler brought back: those sheets had been begun too.
      const begun = (given) => Math.max(0, ...(given?.bowlers ?? []).map(({ sheet }) => sheet.length));
      const furthest = Math.max(begun(party), begun(wayBack?.party));
      for (const command of after)
        if (command.type === 'endTime') table.run(command);
        else give(table, command);
      const balls = ballsOf(table.steps.slice(from));
      late += balls.length;
      expect(balls.filter(({ event }) => event.frame > furthest)).toEqual([]);
      expect(balls.filter(({ after: now }) => now.party.gameNumber > party.gameNumber)).toEqual([]);
      expect(table.lane.party.bowlers.length).toBeLessThanOrEqual(bowlers);
      expect(secondChances(table)).toBeLessThanOrEqual(party.gameNumber * bowlers * bowledAgain);
    }),
    { seed: 27, numRuns: 150 },
  );
  expect(late).toBeGreaterThan(150);
});

test("a visit's frames are those in its events, at every moment", () => {
  fc.assert(
    fc.property(commands(), (all) => {
      const table = seated({ frames });
      return all.every((command) => {
        give(table, command);
        return stayRows(table.lane, table.now)[0].frames === framesIn(eventsOf(table));
      });
    }),
    { seed: 27, numRuns: 50 },
  );
});

describe('on a server', () => {
  const server = useServer();

  test("the report's frames are those in the journal, through moves, clearings and parties brought back", async () => {
    const ofDesk = ['transferLane', 'clearLane'].map((type) => fc.constant({ type }));
    const { day } = await ask(server, 'desk { day }');
    await Promise.all(
      fc.sample(commands(...ofDesk), { seed: 27, numRuns: 6 }).map(async (all, number) => {
        let [alley, other] = [`a${number}`, `b${number}`];
        const send = (type, fields) => {
          const variables = { alley, ...fields };
          return server.post(mutation(type, variables), variables);
        };
        await mutate(server, 'openLane', { alley, frames, players: [{ name: 'Ana' }, { name: 'Bia' }] });
        for (const { type, ...fields } of all.slice(0, 120))
          if (type === 'clearAndRestore') {
            await send('clearLane');
            await send('restoreParty', { scoreboard: await ask(server, `clearedFrom(alley: "${alley}")`) });
          } else if (type !== 'transferLane') await send(type, fields);
          else if (!(await send(type, { to: other })).errors) [alley, other] = [other, alley];
      }),
    );
    const events = (await documentsIn(server.databaseUrl, 'events'))
      .sort((a, b) => a.at - b.at || a.version - b.version)
      .map(({ type, data }) => ({ type, ...JSON.parse(data) }));
    const { day: last } = await ask(server, 'desk { day }');
    const report = await ask(
      server,
      `venueReport(from: "${day}", to: "${last}") { frames byLane { frames } }`,
    );
    expect(events.map(({ type }) => type)).toEqual(
      expect.arrayContaining(['PartyArrived', 'PartyRestored', 'BallsReassigned', 'NextGameUndone']),
    );
    expect(report.frames).toBe(framesIn(events));
    expect(report.byLane.reduce((sum, lane) => sum + lane.frames, 0)).toBe(report.frames);
  });
});

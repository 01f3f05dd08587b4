import fc from 'fast-check';
import { Refusal } from '../../src/contract/refusal.ts';
import { entriesOf } from '../../src/games/bowling/lane/rules/entries.ts';
import { teams } from '../../src/games/bowling/lane/rules/index.ts';
import { boardOn, bowlGame, mutate, openLeague, pinfall, refused } from '../league/calls.ts';
import { ask, bowl, grantGame, key, openLane } from '../people/calls.ts';
import { freshId, useServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { gutters, Table } from './play.ts';

const names = ['Ana', 'Bia', 'Cai'];
const reasonOf = (decision) => decision instanceof Refusal && `${decision.code} ${decision.details.reason}`;

function opened() {
  const table = new Table();
  table.run({ type: 'openLane', players: names.map((name) => ({ name, team: 'Red', handicap: 5 })) });
  return table;
}

describe('by the rules', () => {
  const ball = fc.record({
    type: fc.constant('roll'),
    name: fc.constantFrom(...names),
    pins: fc.constantFrom(0, 4, 10, 10, 10),
  });
  const step = fc.oneof(
    { arbitrary: ball, weight: 30 },
    { arbitrary: fc.constant({ type: 'nextGame' }), weight: 1 },
  );
  const shown = ({ lane: { party } }) => ({
    ...{ gameNumber: party.gameNumber, teams: teams(party) },
    bowlers: party.bowlers.map(({ name, sheet, previous, finish }) => [
      name,
      sheet,
      previous,
      Boolean(finish),
    ]),
    entered: entriesOf(party).map(({ bowler }) => party.bowlers.find(({ id }) => id === bowler).name),
  });

  test('a step that is taken back leaves the game as if it had never been made', () => {
    const steps = fc.array(step, { maxLength: 70, size: 'max' });
    const slips = fc.constantFrom('nextGame', 'strayBall', 'clearLane', ...names);
    fc.assert(
      fc.property(steps, slips, fc.array(ball, { maxLength: 5 }), (before, slip, later) => {
        const [table, control] = [opened(), opened()];
        const both = (commands) =>
          [table, control].forEach((each) => commands.forEach((one) => each.run(one)));
        const must = (command) => expect(table.run(command)).not.toBeInstanceOf(Refusal);
        both(before);
        if (names.includes(slip)) {
          must({ type: 'removeBowler', name: slip });
          both(later.filter(({ name }) => name !== slip));
          must({ type: 'restoreBowler', name: slip.toUpperCase() });
        } else if (slip === 'clearLane') {
          must({ type: 'clearLane' });
          must({ type: 'restoreParty', scoreboard: control.lane.party.id });
        } else {
          must({ type: 'nextGame' });
          if (slip === 'strayBall')
            [
              { type: 'pinfall', pins: 3 },
              { type: 'undoRoll', name: 'Ana' },
            ].forEach(must);
          must({ type: 'undoNextGame' });
        }
        expect(shown(table)).toEqual(shown(control));
        both(later);
        expect(shown(table)).toEqual(shown(control));
      }),
      { numRuns: 100, seed: 26 },
    );
  });

  const [next, remove, clear] = [
    { type: 'nextGame' },
    { type: 'removeBowler', name: 'Ana' },
    { type: 'clearLane' },
  ];
  const [back, restore] = [{ type: 'undoNextGame' }, { type: 'restoreBowler', name: 'Ana' }];
  const reopen = { type: 'restoreParty', scoreboard: 'party:id-4' };
  const add = (name) => ({ type: 'addBowler', bowler: { name } });
  const voiding = { type: 'voidGame', id: 'id-1' };
  test.each([
    ['no earlier game', [], back, 'NOT_FOUND no-game-before'],
    ['a ball in the new game', [next, { type: 'roll', name: 'Bia', pins: 1 }], back, 'IN_USE game-begun'],
    ['a new bowler', [next, add('Dan')], back, 'NOT_FOUND no-game-before'],
    ['a second step back', [next, next, back], back, 'NOT_FOUND no-game-before'],
    ['a voided game', [next, voiding], back, 'NOT_FOUND no-game-before'],
    ['a name that has been taken', [remove, add('ana')], restore, 'ALREADY_EXISTS name-taken'],
    ['a later removal', [remove, { ...remove, name: 'Bia' }], restore, 'NOT_FOUND not-removed'],
    ['a later game', [remove, next], restore, 'NOT_FOUND not-removed'],
    ["a removed bowler's voided game", [remove, voiding], restore, 'NOT_FOUND not-removed'],
    [
      'a lane in use again',
      [clear, { type: 'roll', name: 'Zed', pins: 1 }],
      reopen,
      'ALREADY_EXISTS lane-in-use',
    ],
    [
      'a later party',
      [clear, { type: 'roll', name: 'Zed', pins: 1 }, clear],
      reopen,
      'NOT_FOUND not-cleared',
    ],
    ["a cleared party's voided game", [clear, voiding], reopen, 'NOT_FOUND not-cleared'],
  ])('there is no way back past %s', (_what, steps, command, reason) => {
    const table = opened().bowl(gutters(10));
    const past = { scoring: 'TRADITIONAL', bowler: table.lane.party.bowlers[0] };
    expect([table.lane.party.id, past.bowler.id]).toEqual([reopen.scoreboard, voiding.id]);
    for (const each of steps) expect(table.run({ ...each, past, pastAt: 99 })).not.toBeInstanceOf(Refusal);
    expect(reasonOf(table.run(command))).toBe(reason);
  });

  test.each([
    [599, false],
    [600, 'NOT_FOUND not-cleared'],
  ])('a party that was cleared %i s ago gives %s', (seconds, reason) => {
    const table = opened();
    table.run(clear);
    table.version += seconds - 1;
    expect(reasonOf(table.run(reopen))).toBe(reason);
  });
});

describe('on a server', () => {
  const server = useServer({ PLACAR_API_KEY: key });
  const desk = server.as(key);
  const holderOf = async (id, more = '') => server.as((await grantGame(desk, 'BOWLING', id, more)).token);
  const gamesOn = async (alley) =>
    (await ask(desk, `bowlingGames(alley: "${alley}") { nodes { id counts bowler { name total } } }`)).nodes;

  test('a finished game is in the history and the feed once, however often it leaves the lane and comes back', async () => {
    const alley = freshId();
    const { id, players } = await openLane(desk, alley, { name: 'Ana' }, { name: 'Bia' });
    const [party, seat] = [await holderOf(id), await holderOf(alley, 'seat: "Bia"')];
    await bowl(desk, alley, 'Ana', 4);
    const offered = 'mayUndoNextGame removedBowler';
    const nothing = { mayUndoNextGame: false, removedBowler: null };
    expect(await mutate(party, 'nextGame', { alley }, offered)).toEqual({
      ...nothing,
      mayUndoNextGame: true,
    });
    expect(await mutate(party, 'undoNextGame', { alley }, offered)).toEqual(nothing);
    expect(await mutate(party, 'removeBowler', { alley, name: 'Ana' }, offered)).toEqual({
      ...nothing,
      removedBowler: 'Ana',
    });
    expect(await mutate(party, 'restoreBowler', { alley, name: 'Ana' }, offered)).toEqual(nothing);
    await mutate(party, 'clearLane', { alley });
    expect(await ask(desk, `clearedFrom(alley: "${alley}")`)).toBe(id);
    await mutate(desk, 'restoreParty', { alley, scoreboard: id });
    expect(await ask(desk, `scoreboardById(id: "${id}") { alley }`)).toEqual({ alley });
    await mutate(seat, 'roll', { alley, name: 'Bia', pins: 1 });
    await mutate(party, 'correctFrame', { alley, name: 'Ana', frame: 1, balls: [{ pins: 4 }, { pins: 5 }] });

    await mutate(desk, 'clearLane', { alley });
    const game = { id: players[0].id, counts: true, bowler: { name: 'Ana', total: 81 } };
    await mutate(desk, 'voidGame', { id: game.id });
    expect(await gamesOn(alley)).toEqual([{ ...game, counts: false }]);
    await mutate(desk, 'voidGame', { id: game.id, voided: false });
    expect(await gamesOn(alley)).toEqual([game]);
    const told = await until(async () => {
      const own = (await ask(desk, 'results { type data }')).filter(({ data }) => data.game === game.id);
      return own.length >= 4 && own.map(({ type }) => type.replace('BowlingGame', ''));
    });
    expect(told).toEqual(['Finished', 'Amended', 'Withdrawn', 'Finished']);
  });

  test("a stray ball that starts a meeting's next game is taken back, and so is the voiding of an earlier game", async () => {
    const league = await openLeague(desk);
    await league.start();
    const [alley, second] = league.lanes;
    await bowlGame(desk, league.lanes, { Ana: 10, Bia: 10, Cai: 10, Dan: 1 });
    await league.expectScores([['Ana 300, Bia 300'], ['Cai 300, Dan 20']]);
    const fields = 'gameNumber finished players { id name total } meeting { sides { won scratch } }';
    const before = await until(async () => {
      const board = await boardOn(desk, alley, fields);
      return board.meeting.sides[0].won > 0 && board;
    });
    expect(await pinfall(desk, second, 3)).toBe('Ana');
    expect(await refused(desk, 'undoNextGame', { alley })).toBe('IN_USE game-begun');
    await mutate(desk, 'undoRoll', { alley, name: 'Ana' });
    await league.change('setLineUp', { week: 1, team: 2, lineUp: [{ bowler: 'Cai' }, { bowler: 'Eva' }] });
    expect(await mutate(desk, 'undoNextGame', { alley: second }, fields)).toEqual(before);
    await mutate(desk, 'correctFrame', { alley, name: 'Dan', frame: 1, balls: [{ pins: 1 }, { pins: 2 }] });
    const scores = [['Ana 300, Bia 300'], ['Cai 300, Dan 21']];
    await league.expectScores(scores);

    const { players } = await mutate(desk, 'nextGame', { alley }, 'players { name }');
    expect(players.map(({ name }) => name)).toEqual(['Ana', 'Bia', 'Cai', 'Eva']);
    const { id } = before.players[3];
    await mutate(desk, 'voidGame', { id });
    await until(async () => !JSON.stringify(await league.scores()).includes('Dan'));
    await mutate(desk, 'voidGame', { id, voided: false });
    await league.expectScores(scores);
    const { id: scoreboard } = await boardOn(desk, alley, 'id');
    await mutate(desk, 'clearLane', { alley });
    expect(await refused(desk, 'restoreParty', { alley, scoreboard })).toBe('NOT_FOUND not-cleared');
  });

  test("a seat's token that is made on a free lane serves the meeting that is seated there, and no other party", async () => {
    const league = await openLeague(desk);
    const [first, second] = league.lanes;
    const seatOn = (alley) => holderOf(alley, 'seat: "Ana"');
    const ball = (alley) => ({ alley, name: 'Ana', pins: 1 });
    const early = await seatOn(first);
    await openLane(desk, second, { name: 'Ana' });
    const former = await seatOn(second);
    await mutate(desk, 'clearLane', { alley: second });
    const [to, toSecond] = [freshId(), freshId()];
    const [late, elsewhere] = [await seatOn(second), await seatOn(toSecond)];
    await league.start();
    await mutate(early, 'roll', ball(first));
    await mutate(late, 'roll', ball(second));
    expect(await refused(former, 'roll', ball(second))).toBe('FORBIDDEN earlier-party');
    await mutate(desk, 'transferLane', { alley: first, to, toSecond });
    expect(await refused(elsewhere, 'roll', ball(toSecond))).toBe('FORBIDDEN earlier-party');
    await openLane(desk, first, { name: 'Ana' });
    expect(await refused(early, 'roll', ball(first))).toBe('FORBIDDEN earlier-party');
  });
});

describe('in a venue that has named its lanes', () => {
  const server = useServer({ PLACAR_LANES: '01-05,vip' });
  const lacking = async (given) => {
    const fields = Object.entries(given).map(([name, lane]) => `${name}: "${lane}"`);
    return (await server.refusal(`mutation { transferLane(${fields.join(' ')}) { id } }`)).details;
  };

  test('a party or a pair moves only to those, and can be moved back', async () => {
    await openLane(server, '99', { name: 'Zed' });
    expect(await lacking({ alley: '99', to: '6' })).toEqual({ field: 'to', reason: 'no-lane', alley: '6' });
    await mutate(server, 'transferLane', { alley: '99', to: 'VIP' });
    await (await openLeague(server, { lanes: ['1', '2'] })).start();
    expect(await lacking({ alley: '2', to: '5' })).toEqual({
      field: 'toSecond',
      reason: 'no-lane',
      alley: '6',
    });
    expect(await lacking({ alley: '1', to: '3', toSecond: '9' })).toMatchObject({ alley: '9' });
    const { id } = await mutate(server, 'transferLane', { alley: '1', to: '3' }, 'id');
    const moves = ['1', '2'].map((alley) =>
      ask(server, `transferFrom(alley: "${alley}") { scoreboard from to }`),
    );
    expect(await Promise.all(moves)).toEqual(
      ['3', '4'].map((to) => ({ scoreboard: id, from: ['1', '2'], to })),
    );
  });
});

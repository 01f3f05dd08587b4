import assert from 'node:assert/strict';
import { test } from 'node:test';
import { given, playBots, startTestServer } from 'placar/testing';
import { game } from './game.js';

/** Ana has 18 and is to play, and Bia has 6. Each die that is rolled shows a four. */
function started() {
  const hands = [
    { seat: 'P1', dice: [6, 6, 6], stopped: false },
    { seat: 'P2', dice: [1, 2, 3], stopped: false },
  ];
  const turn = { seat: 'P1', deadline: 30_000 };
  return given(game, [{ type: 'Started', hands, turn }], {
    players: ['Ana', 'Bia'],
    now: 0,
    random: () => 0.5,
  });
}

test('players take turns', () => {
  started().when('roll', { seat: 'P2' }).thenRefused('NOT_YOUR_TURN');
});

test('the highest total wins, unless it is over 21', () => {
  assert.deepEqual(started().when('stop', { seat: 'P1' }).when('stop', { seat: 'P2' }).places, [
    ['P1'],
    ['P2'],
  ]);
  assert.deepEqual(started().when('roll', { seat: 'P1' }).when('stop', { seat: 'P2' }).places, [
    ['P2'],
    ['P1'],
  ]);
});

test('dice are secret', () => {
  assert.deepEqual(started().view('P1').hands[0].dice, [6, 6, 6]);
  assert.deepEqual(started().view('P2').hands[0].dice, [null, null, null]);
});

test('a player who takes 30 seconds stops', () => {
  started().whenTimePasses(30_000).thenEvent({ type: 'Played', seat: 'P1', stopped: true });
});

test('bots finish every game, break no rule and never run out of time', () => {
  assert.equal(playBots(game, { games: 200 }).timersFired, 0);
});

test('two strangers meet on a server with a key, and play through a restart', async (t) => {
  const server = await startTestServer({ games: [game], builtIn: [], apiKey: 'only-for-this-test' });
  t.after(() => server.stop());
  const join = 'mutation ($name: String) { taken: mygameJoin(name: $name) { id seat token } }';
  const { taken: ana } = await server.call(join, { name: 'Ana' }, '');
  const { taken: bia } = await server.call(join, { name: 'Bia' }, '');
  const send = `mutation ($id: ID!, $command: String!) {
    sent: sendToMygame(id: $id, command: $command) { asJson seating { status } }
  }`;
  const move = async ({ id, token }: typeof ana, command: string) =>
    (await server.call(send, { id, command }, token)).sent;

  const { turn } = (await move(ana, 'start')).asJson;
  const [first, second] = turn.seat === ana.seat ? [ana, bia] : [bia, ana];
  await move(first, 'stop');
  await server.restart();
  assert.equal((await move(second, 'stop')).seating.status, 'OVER');
});

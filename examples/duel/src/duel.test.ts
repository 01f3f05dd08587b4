import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { given, startTestServer } from 'placar/testing';
import { duel } from './duel.js';

const opened = () => given(duel).when('play', { seat: 'LEFT', name: 'Ana', hand: 'ROCK' });

test('paper beats rock', () => {
  opened()
    .when('play', { seat: 'RIGHT', name: 'Bia', hand: 'PAPER' })
    .thenEvent({ type: 'Ended', winner: 'Bia' });
});

test('a seat plays once', () => {
  opened().when('play', { seat: 'LEFT', name: 'Ana', hand: 'PAPER' }).thenRefused('ALREADY_PLAYED');
});

test('the first hand is a secret', () => {
  const game = opened();
  assert.equal(game.view('LEFT').first?.hand, 'ROCK');
  assert.equal(game.view('RIGHT').first?.hand, null);
});

test('with no answer in a minute, the first player wins', () => {
  opened().whenTimePasses(59_999).thenNothing().whenTimePasses(1).thenEvent({ type: 'Ended', winner: 'Ana' });
});

test('a duel and its timer outlast a restart', async (t) => {
  const server = await startTestServer({ games: [duel] });
  t.after(() => server.stop());
  await server.call('mutation { duelPlay(id: "a", seat: LEFT, name: "Ana", hand: ROCK) { version } }');
  await server.call('mutation { duelPlay(id: "b", seat: LEFT, name: "Cai", hand: ROCK, seconds: 2) { id } }');
  await server.restart();

  const answer = 'mutation { duelPlay(id: "a", seat: RIGHT, name: "Bia", hand: PAPER) { winner } }';
  assert.deepEqual(await server.call(answer), { duelPlay: { winner: 'Bia' } });
  while (!(await server.call('{ duel(id: "b") { over } }')).duel.over) await sleep(100);
  assert.deepEqual(await server.call('{ duel(id: "b") { winner } }'), { duel: { winner: 'Cai' } });
});

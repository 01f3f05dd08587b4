import assert from 'node:assert/strict';
import { test } from 'node:test';
import { given, playBots } from 'placar/testing';
import { game } from './game.js';

const suits = { '♣': 'CLUBS', '♦': 'DIAMONDS', '♥': 'HEARTS', '♠': 'SPADES' } as const;
const card = (text: string) => ({ rank: parseInt(text), suit: suits[text.slice(-1) as keyof typeof suits] });

/** The five of hearts is on the pile, and P1 is to play. */
function dealt(...held: string[]) {
  const hands = held.map((cards, index) => ({ seat: `P${index + 1}`, cards: cards.split(' ').map(card) }));
  const turn = { seat: 'P1', deadline: 30_000 };
  const players = ['Ana', 'Bia', 'Caio'].slice(0, held.length);
  return given(game, [{ type: 'Dealt', hands, top: card('5♥'), turn }], { players, now: 0 });
}

test('two players get seven cards each, and see only their own', () => {
  const table = given(game).when('deal', { seat: 'P1' });
  assert.deepEqual(
    table.view('P2').counts.map(({ cards }) => cards),
    [7, 7],
  );
  assert.deepEqual(
    new Set(table.view('P2').hand.map(({ card }) => card)),
    new Set(table.state.hands[1].cards),
  );
  assert.deepEqual(table.view().hand, []);
});

test('a card has to be yours, in your turn, and of the suit or the rank on the pile', () => {
  const play = (seat: string, text: string) =>
    dealt('2♥ 5♣ 9♠', '3♥').when('play', { seat, card: card(text) });
  play('P1', '2♥').thenEvent({ type: 'Played', suit: 'HEARTS' });
  play('P1', '5♣').thenEvent({ type: 'Played', suit: 'CLUBS' });
  play('P1', '9♠').thenRefused('DOES_NOT_FIT');
  play('P1', '3♥').thenRefused('NOT_YOUR_CARD');
  play('P2', '3♥').thenRefused('NOT_YOUR_TURN');
});

test('an eight names the suit, and no other card does', () => {
  const play = (text: string) =>
    dealt('8♣ 2♥', '3♥').when('play', { seat: 'P1', card: card(text), suit: 'SPADES' });
  play('8♣')
    .when('play', { seat: 'P2', card: card('3♥') })
    .thenRefused('DOES_NOT_FIT');
  play('2♥').thenEvent({ type: 'Played', suit: 'HEARTS' });
});

test('a player who takes 30 seconds draws', () => {
  dealt('2♥', '3♥').whenTimePasses(30_000).thenEvent({ type: 'Drew', seat: 'P1' });
});

test('the pile becomes the stock, and then players pass', () => {
  const table = dealt('2♥ 9♠', '3♥').when('play', { seat: 'P1', card: card('2♥') });
  for (let draws = 0; draws < 60; draws++) table.when('draw', { seat: draws % 2 ? 'P1' : 'P2' });
  table.thenEvent({ type: 'Drew', cards: [] });
  assert.equal(
    new Set(table.state.hands.flatMap(({ cards }) => cards.map(({ rank, suit }) => rank + suit))).size,
    51,
  );
});

test('the first with no card wins, and an eight that is left counts most', () => {
  const table = dealt('2♥', '8♠', '13♠ 12♠').when('play', { seat: 'P1', card: card('2♥') });
  assert.deepEqual(table.places, [['P1'], ['P3'], ['P2']]);
});

test('bots finish every game, break no rule and never run out of time', () => {
  assert.equal(playBots(game, { games: 50 }).timersFired, 0);
});

import assert from 'node:assert/strict';
import type { z } from 'zod';
import { checkGame } from '../game/check.ts';
import type { Frozen, Game, Schemas } from '../game/definition.ts';
import { rulesOf } from '../game/rules.ts';
import { seatsIn } from '../game/views.ts';
import { BotGame, Endless, Unfinished, type Opening } from './bot-game.ts';
import { seeded } from './seeded.ts';

type AnyCommand<Commands extends Schemas> = {
  [Name in keyof Commands]: readonly [Name, Frozen<Partial<z.input<Commands[Name]>>>?];
}[keyof Commands];

export interface BotOptions<Commands extends Schemas> {
  /** 1,000 unless given. */
  readonly games?: number;
  /** The first game's seed, which is 1 unless given. Each game after it has the next number. */
  readonly seed?: number;
  /** How many sit at a table. Left out, the games go through every number from the table's `min` to its `max`. */
  readonly players?: number | readonly number[];
  /** A game with no outcome after so many moves counts as endless: 5,000 unless given. */
  readonly mostMoves?: number;
  /** Commands that a human would give before the bots play, such as `[['deal']]`. They are the first seat's, unless they name one. */
  readonly opening?: readonly AnyCommand<Commands>[];
}

export interface BotFigures {
  readonly games: number;
  /** In all the games, and in the longest one. A timer's firing is a move too. */
  readonly moves: number;
  readonly longest: number;
  /** Many of these may mean that a bot finds no move. */
  readonly timersFired: number;
  /** For each seat, the games in which it alone came first. */
  readonly wins: Readonly<Record<string, number>>;
  /** The games that no one seat won. */
  readonly ties: number;
}

/** A fault, with the first game that had it. */
interface Fault {
  count: number;
  readonly error: unknown;
  readonly seed: number;
  readonly players: number;
  readonly table: BotGame;
}

const mostFaultsShown = 5;
/** Each of them takes long, and more would tell nothing new. */
const mostEndless = 10;

const clipped = (text: string) => (text.length > 300 ? `${text.slice(0, 300)}…` : text);

function describe({ count, error, seed, players, table }: Fault): string {
  const isThrown = !(error instanceof Unfinished);
  const frame = /^\s*(at .*)$/m.exec((error as Partial<Error> | null)?.stack ?? '')?.[1];
  const moves = table.lastMoves.map(({ by, event }) => clipped(`  ${by}: ${JSON.stringify(event)}`));
  return [
    `${count} ${count === 1 ? 'game' : 'games'}: ${isThrown ? String(error) : error.message}`,
    `Replay one with { games: 1, seed: ${seed} }. It has ${players} ${players === 1 ? 'player' : 'players'}, and stops after ${table.moves} ${table.moves === 1 ? 'move' : 'moves'}.`,
    ...(isThrown ? [`It was thrown for ${table.asked}${frame ? `, ${frame}` : ''}.`] : error.details),
    ...(moves.length > 0 ? ['Its last moves:', ...moves] : []),
  ].join('\n  ');
}

function report(name: string, faults: readonly Fault[], played: number): Error {
  const failed = faults.reduce((sum, { count }) => sum + count, 0);
  const more = faults.length - mostFaultsShown;
  const parts = [
    `The bots did not finish ${failed} of ${played} games of ${name}.`,
    ...faults.slice(0, mostFaultsShown).map(describe),
    ...(more > 0 ? [`Other faults: ${more}.`] : []),
  ];
  const cause = faults.find(({ error }) => !(error instanceof Unfinished))?.error;
  return new Error(parts.join('\n\n'), cause === undefined ? undefined : { cause });
}

/** Plays whole games with a bot in every seat, on the rules alone. It throws an error that reports those that went wrong. */
export function playBots<State, Commands extends Schemas, Events extends Schemas, Code extends string, View>(
  definition: Game<State, Commands, Events, Code, View>,
  {
    games = 1000,
    seed: first = 1,
    players,
    mostMoves = 5000,
    opening = [],
  }: BotOptions<NoInfer<Commands>> = {},
): BotFigures {
  const game = checkGame(definition);
  const { name, table: { min = 0, max = 0 } = {} } = game;
  assert.ok(
    game.bot && game.outcome,
    `playBots needs a game with a bot and an outcome, and ${name} lacks one.`,
  );
  for (const [option, value, least] of [
    ['games', games, 1],
    ['seed', first, 0],
    ['mostMoves', mostMoves, 1],
  ] as const)
    assert.ok(
      Number.isSafeInteger(value) && value >= least,
      `${option} must be a whole number from ${least}.`,
    );
  const every = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  const sizes = [players ?? every].flat();
  assert.ok(
    sizes.length > 0 && sizes.every((size) => every.includes(size)),
    `players must be from ${min} to ${max}, as the table of ${name} says.`,
  );
  assert.ok(opening.every(Array.isArray), "opening must be a list of [command, fields], such as [['deal']].");

  let chance = seeded(first);
  const rules = rulesOf(game, () => chance());
  const wins = Object.fromEntries(seatsIn(game, game.initial).map((seat) => [seat, 0]));
  const figures = { games: 0, moves: 0, longest: 0, timersFired: 0, wins, ties: 0 };
  const faults = new Map<string, Fault>();
  for (let endless = 0; figures.games < games && endless < mostEndless; figures.games++) {
    // The seed alone decides a game, with its number of players, so that it can be replayed by itself.
    const seed = first + figures.games;
    const size = sizes[seed % sizes.length] ?? min;
    chance = seeded(seed);
    const table = new BotGame(game, rules);
    try {
      const [[winner, shared] = []] = table.finish(size, opening as Opening, mostMoves);
      if (winner === undefined || shared !== undefined) figures.ties += 1;
      else wins[winner] = (wins[winner] ?? 0) + 1;
    } catch (error) {
      // Messages that differ only in a number, such as an index, are of one fault.
      const key = String(error).replace(/\d+/g, '');
      const fault = faults.get(key) ?? { count: 0, error, seed, players: size, table };
      fault.count += 1;
      faults.set(key, fault);
      if (error instanceof Endless) endless += 1;
    }
    figures.moves += table.moves;
    figures.longest = Math.max(figures.longest, table.moves);
    figures.timersFired += table.timersFired;
  }
  if (faults.size > 0) throw report(name, [...faults.values()], figures.games);
  return figures;
}

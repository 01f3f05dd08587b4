import type { Refusal } from '#contract/refusal.ts';
import { endOf } from '../../../match/rules/ending.ts';
import type { Move } from '../../../match/rules/moves/move.ts';
import { startPosition, type Position } from '../../../match/rules/position.ts';
import { variants, type Variant, type VariantName } from '../../../match/rules/variant.ts';
import { writtenGames, type WrittenGame } from '../../../pdn/games.ts';
import { isUnknown, tagNamed, variantCalled, variantOfGameType } from '../../../pdn/header.ts';
import { excerpt } from '../../../pdn/problems.ts';
import { Misfit, replay } from '../../../pdn/replay.ts';
import { parseResult } from '../../../pdn/result.ts';
import type { PlayedResult } from '../tournament.ts';
import { refuseMoves } from './refusals.ts';
import { asPdn } from './typed-text.ts';

export const longestScoresheet = 20_000;

/** A game's text, as far as it could be read. */
export interface Scoresheet {
  readonly variant: VariantName;
  readonly start: Position;
  readonly moves: readonly Move[];
  /** After those moves. */
  readonly position: Position;
  /** The results that the text itself gives. */
  readonly results: readonly PlayedResult[];
  /** Why the reading stopped before the text did. */
  readonly unread?: Refusal | undefined;
}

export function readScoresheet(name: VariantName, text: string): Scoresheet {
  const variant = variants[name];
  const start = startPosition(variant);
  const blank = { variant: name, start, moves: [], position: start, results: [] };
  if (text.length > longestScoresheet) return { ...blank, unread: refuseMoves.tooLong(longestScoresheet) };
  const pdn = asPdn(text);
  if (pdn.trim() === '') return blank;
  // The reader passes over prose that stands before a game. After a number, it is a move that could not be read.
  const [game, next] = writtenGames(/\[\s*\w+\s*"|^ *1\./m.test(pdn) ? pdn : `1. ${pdn}`);
  if (!game) return blank;
  const otherRules = refuseRules(name, game);
  if (otherRules) return { ...blank, unread: otherRules };

  const upTo = (count: number | undefined) => replay(variant, { ...game, moves: game.moves.slice(0, count) });
  const whole = upTo(game.movesBeforeFlaw);
  const sound = whole instanceof Misfit ? upTo(whole.played) : whole;
  if (sound instanceof Misfit || !isStart(variant, sound.start))
    return { ...blank, unread: refuseMoves.setUp() };
  const { moves, position } = sound;
  const flaw = whole instanceof Misfit ? whole.flaw : game.flaw;
  const unread = flaw
    ? refuseMoves.unread(1 + Math.floor(moves.length / 2), position.turn, flaw)
    : next && refuseMoves.goesOn(next.line);
  const results = [tagNamed(game.tags, 'Result')?.value, game.result?.text].flatMap((written = '') => {
    const result = parseResult(name, written);
    return result && result !== 'NO_RESULT' ? result : [];
  });
  return { ...blank, moves, position, results, unread };
}

function isStart(variant: Variant, { turn, cells }: Position): boolean {
  const start = startPosition(variant);
  return turn === start.turn && cells === start.cells;
}

function refuseRules(name: VariantName, { tags }: WrittenGame): Refusal | undefined {
  const [type = '', called = ''] = ['GameType', 'Variant'].map((tag) => tagNamed(tags, tag)?.value);
  if (!isUnknown(type))
    return variantOfGameType(type) === name ? undefined : refuseMoves.otherRules(excerpt(type));
  return (variantCalled(called) ?? name) === name ? undefined : refuseMoves.otherRules(excerpt(called));
}

/** Why this cannot be the game of a board with this result. A draw by rule need not have been claimed, so play may go on. */
export function refuseScoresheet(sheet: Scoresheet, result: PlayedResult): Refusal | undefined {
  const { variant, moves, position, results, unread } = sheet;
  if (unread) return unread;
  if (moves.length === 0) return refuseMoves.none();
  const written = results.find((each) => each !== result);
  if (written) return refuseMoves.otherResult(written, result);
  const onBoard = endOf(variants[variant], position)?.result ?? 'DRAW';
  if (onBoard === 'DRAW' || onBoard === result) return undefined;
  return refuseMoves.wonOnBoard(onBoard === 'WHITE_WON' ? 'WHITE' : 'BLACK', result);
}

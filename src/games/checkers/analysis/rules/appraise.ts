import type { Story } from '../../computer/question.ts';
import { endOf } from '../../match/rules/ending.ts';
import { positionAfter } from '../../match/rules/match.ts';
import { legalMoves } from '../../match/rules/moves/legal-moves.ts';
import type { Move } from '../../match/rules/moves/move.ts';
import { applyMove, type Position } from '../../match/rules/position.ts';
import { variants } from '../../match/rules/variant.ts';
import { aPlyBefore, drawn, reversed, won, worthOf, type Worth } from './worth.ts';

/** Forced moves can make a line longer than any search's. */
export const longestLine = 20;

/** What a position is worth to the side to move, with the play that is expected. */
export interface Appraisal extends Worth {
  readonly line: readonly Move[];
  /** In plies. */
  readonly depth: number;
}

/** Searches the position at a story's end, which has at least two moves. The line has at least one. */
export type Search = (story: Story) => Promise<Appraisal>;

/** What a move comes to for its mover, once it has been played. */
export interface Sequel {
  readonly worth: Worth;
  /** From the move itself. */
  readonly line: readonly Move[];
  readonly depth: number;
  /** The rules draw the game with it. */
  readonly draws: boolean;
}

/**
 * For a position that has a move. A searcher hardly looks at an only move, so those are played out first, and the search
 * starts where somebody has a choice.
 */
export async function appraise(
  story: Story,
  search: Search,
  position = positionAfter(story),
): Promise<Appraisal> {
  const [only, another] = legalMoves(variants[story.variant], position);
  if (!only) throw new RangeError('There is no move to appraise.');
  if (another) {
    const found = await search(story);
    return { ...worthOf(found), line: found.line.slice(0, longestLine), depth: found.depth };
  }
  const { worth, line, depth } = await sequelOf(story, only, search, position);
  return { ...aPlyBefore(worth), line, depth };
}

export async function sequelOf(
  { variant, start, moves }: Story,
  move: Move,
  search: Search,
  before: Position,
): Promise<Sequel> {
  const story = { variant, start, moves: [...moves, move] };
  const position = applyMove(variants[variant], before, move);
  const end = endOf(variants[variant], position, story.moves, start);
  if (end) {
    const draws = end.result === 'DRAW';
    return { worth: draws ? drawn : won, line: [move], depth: 1, draws };
  }
  const reply = await appraise(story, search, position);
  const line = [move, ...reply.line].slice(0, longestLine);
  return { worth: reversed(reply), line, depth: reply.depth + 1, draws: false };
}

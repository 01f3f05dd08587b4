import { endgameCounts, lastKingMoves } from '../match/rules/draws.ts';
import type { Match } from '../match/rules/match.ts';
import { applyMove, type Position } from '../match/rules/position.ts';
import { variants } from '../match/rules/variant.ts';
import type { Effort } from './levels.ts';
import type { Question } from './search/think.ts';

/** A match, or a position on its own with no moves. */
export type Story = Pick<Match, 'variant' | 'start' | 'moves'>;

/** What a search needs to choose the next move. The seed is new each time, so games vary. */
export function questionAbout(story: Story, effort: Effort): Question {
  const { variant, start, moves } = story;
  const earlier: Position[] = [];
  let position = start;
  for (const move of moves) {
    earlier.push(position);
    position = applyMove(variants[variant], position, move);
  }
  // An imported record may have gone on past the limit.
  const quiet = Math.min(lastKingMoves(moves).length, variants[variant].kingMoveLimit);
  return {
    ...effort,
    variant,
    position,
    earlier: earlier.slice(earlier.length - quiet),
    endgameCounts: endgameCounts(variants[variant], position, moves, start).map((left) => Math.max(1, left)),
    seed: Math.floor(Math.random() * 2 ** 32),
  };
}

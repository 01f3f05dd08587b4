import type { Move } from '../../match/rules/moves/move.ts';
import { variants, type VariantName } from '../../match/rules/variant.ts';
import { knowledgeOf } from '../knowledge.ts';
import type { Effort } from '../levels.ts';
import { AlphaBeta } from './alpha-beta.ts';
import { choose } from './choose.ts';
import { expectedLine } from './expected-line.ts';
import type { Situation } from './line.ts';
import { endsIn } from './score.ts';
import { TranspositionTable } from './transposition-table.ts';

export interface Question extends Situation, Effort {
  readonly variant: VariantName;
  readonly seed: number;
}

export interface Thought {
  readonly move: Move;
  /** The move, and the play that is expected to follow. */
  readonly line: readonly Move[];
  /** For the side to move, where a man is 100. */
  readonly score: number;
  /** Where a forced end was found: the plies to it, and negative where the side to move loses. */
  readonly endsIn: number | undefined;
  readonly depth: number;
  readonly nodes: number;
}

const known = new TranspositionTable(20);
const searches = new Map<string, AlphaBeta>();

function searchFor({ variant, easy }: Question): AlphaBeta {
  const key = easy ? `easy ${variant}` : variant;
  const search =
    searches.get(key) ?? new AlphaBeta(variants[variant], known, easy ? {} : knowledgeOf(variant));
  searches.set(key, search);
  return search;
}

/** Chooses a move, in a position that has one. `now` is in milliseconds. */
export function think(question: Question, now = () => performance.now()): Thought {
  const search = searchFor(question);
  const choice = choose(search, question, now);
  const { score, depth } = choice;
  const { nodes } = search;
  const line = expectedLine(search, question.position, choice);
  return { move: line[0], line, score, endsIn: endsIn(score), depth, nodes };
}

import { LRUCache } from 'lru-cache';
import { analysisEffort, effortAt, topLevel, type Effort } from '../computer/levels.ts';
import { questionAbout, type Story } from '../computer/question.ts';
import { searchPool } from '../computer/search-pool.ts';
import type { Question, Thought } from '../computer/search/think.ts';
import { notation } from '../match/rules/moves/move.ts';
import type { Appraisal, Search } from './rules/appraise.ts';
import { searchesPerTry } from './rules/review.ts';

/** All that analysis asks of an engine: the score and the line of a position that has at least two moves. */
export type Searcher = (story: Story, effort: Effort) => Promise<Appraisal>;

/** Placar's own search, wherever `think` runs it. The seed is fixed, so that a position always gets the same answer. */
export const ownSearcher =
  (think: (question: Question) => Thought | Promise<Thought>): Searcher =>
  async (story, effort) =>
    think({ ...questionAbout(story, effort), seed: 1 });

/** For a caller who is waiting, as for a hint. */
export const adviser = ownSearcher((question) => searchPool.think('advice', question));

/** For `tryMove`, whose searches together take no longer than one hint. */
export const trySearch: Search = (story) =>
  adviser(story, { ...analysisEffort, ms: effortAt(topLevel).ms / searchesPerTry });

/** For going through one match, in which the position after a move is the one before the next. */
export function remembering(searcher: Searcher, effort: Effort): Search {
  const found = new LRUCache<string, Appraisal>({ max: 4 });
  return async (story) => {
    const key = [story.start.turn, story.start.cells, ...story.moves.map(notation)].join(' ');
    const appraisal = found.get(key) ?? (await searcher(story, effort));
    found.set(key, appraisal);
    return appraisal;
  };
}

import { z } from 'zod';
import type { Stored } from '#contract/kind.ts';
import { storedFlag } from '#contract/stored.ts';
import type { Story } from '../../computer/question.ts';
import { storedMove } from '../../match/rules/events.ts';
import { positionAfter } from '../../match/rules/match.ts';
import { legalMoves } from '../../match/rules/moves/legal-moves.ts';
import { sameMove, type Move } from '../../match/rules/moves/move.ts';
import { variants } from '../../match/rules/variant.ts';
import { appraise, sequelOf, type Search, type Sequel } from './appraise.ts';
import { judge, judgements, type Judgement } from './judgement.ts';
import { worth } from './worth.ts';

/** What analysis found of one move. It is stored, and its worths are the mover's. */
export const review = z.object({
  /** After the move. */
  played: worth,
  /** After the better move, where there is a mark. */
  mark: z
    .object({ judgement: z.enum(judgements), best: worth, better: z.array(storedMove).min(1) })
    .optional(),
  /** The rules draw the game with this move. */
  draws: storedFlag,
});

export type Review = Stored<typeof review>;
export type Mark = NonNullable<Review['mark']>;

/**
 * The story up to the move that follows these reviews. A record from elsewhere may go on past a draw by Placar's rules,
 * and then the draw rules count anew from there.
 */
export function storyAfter({ variant, start, moves }: Story, reviews: readonly Review[]): Story {
  const from = reviews.findLastIndex(({ draws }) => draws) + 1;
  return {
    variant,
    start: positionAfter({ variant, start, moves: moves.slice(0, from) }),
    moves: moves.slice(from, reviews.length),
  };
}

/**
 * A search of the position before a move only raises a suspicion, since it sees a ply less than the one after it. The mark
 * comes from searching the positions after both moves alike.
 */
export async function reviewMove(story: Story, move: Move, search: Search): Promise<Review> {
  const position = positionAfter(story);
  const hasChoice = legalMoves(variants[story.variant], position).length > 1;
  const before = hasChoice ? await appraise(story, search, position) : undefined;
  const { worth: played, draws } = await sequelOf(story, move, search, position);
  const unmarked = { played, ...(draws && { draws }) };
  const choice = before?.line[0];
  if (!choice || sameMove(choice, move) || !judge(before, played)) return unmarked;
  const { worth: best, line: better } = await sequelOf(story, choice, search, position);
  const judgement = judge(best, played);
  return judgement ? { ...unmarked, mark: { judgement, best, better } } : unmarked;
}

export type Verdict = 'BEST' | 'AS_GOOD' | 'WORSE' | 'UNCLEAR';

export interface Attempt extends Pick<Sequel, 'worth' | 'line'> {
  readonly verdict: Verdict;
  readonly judgement: Judgement | undefined;
}

/** The most searches that `tryMove` makes. */
export const searchesPerTry = 3;

/**
 * Judges a move that is tried in place of a marked one. The analysis's word stands on the two moves that it compared. Its
 * scores may be another engine's or an older Placar's, so for any other move `search` looks at all three anew, and counts
 * only where it would mark the played move too.
 */
export async function tryMove(
  story: Story,
  { played, worth: stored, mark }: { played: Move; worth: Review['played']; mark: Mark },
  move: Move,
  search: Search,
): Promise<Attempt> {
  const [better] = mark.better;
  if (!better) throw new RangeError('A mark has no better move.');
  if (sameMove(better, move))
    return { verdict: 'BEST', judgement: undefined, worth: mark.best, line: mark.better };
  const position = positionAfter(story);
  const after = (each: Move) => sequelOf(story, each, search, position);
  const { worth: tried, line } = await after(move);
  if (sameMove(played, move)) return { verdict: 'WORSE', judgement: mark.judgement, worth: stored, line };
  const { worth: best } = await after(better);
  if (!judge(best, (await after(played)).worth))
    return { verdict: 'UNCLEAR', judgement: undefined, worth: tried, line };
  const judgement = judge(best, tried);
  return { verdict: judgement ? 'WORSE' : 'AS_GOOD', judgement, worth: tried, line };
}

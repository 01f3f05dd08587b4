import { Arg, Ctx, FieldResolver, ID, Int, Query, Resolver, Root } from 'type-graphql';
import { needs, Needs } from '#api/access/needs.ts';
import type { Context } from '#api/caller.ts';
import { Cost } from '#api/graphql/cost.ts';
import { orThrow, Refused, unlessRefused } from '#contract/refusal.ts';
import { toAskComputer } from '../../computer/hints.ts';
import { findMatch } from '../../match/calls.ts';
import { MatchView } from '../../match/graphql/views.ts';
import { findMove, variants } from '../../match/rules/index.ts';
import { positionAfter } from '../../match/rules/match.ts';
import { readRoute } from '../../match/rules/moves/route.ts';
import type { CheckersSettings } from '../../settings.ts';
import { askerOf, loadAnalysis, toAskForAnalysis } from '../calls.ts';
import { mayRemove } from '../rules/analysis.ts';
import { limits } from '../rules/backlog.ts';
import { refuse } from '../rules/refusals.ts';
import { storyAfter, tryMove } from '../rules/review.ts';
import { trySearch } from '../searchers.ts';
import { readForRemoval } from './mutations.ts';
import { AnalysisView, TriedMoveView } from './views.ts';

const isAllowed = async (check: () => unknown) =>
  (await unlessRefused(async () => (await check(), true), 'FORBIDDEN', 'UNAUTHENTICATED')) ?? false;

@Resolver(() => MatchView)
export class AnalysisResolver {
  constructor(private readonly settings: CheckersSettings) {}

  @FieldResolver(() => AnalysisView, {
    nullable: true,
    description: 'Null until analyseMatch asks for it. The subscription match sends it again as it grows.',
  })
  @Cost(250)
  async analysis(@Root() view: MatchView, @Ctx() { caller }: Context): Promise<AnalysisView | null> {
    const analysis = await loadAnalysis(caller, view);
    return analysis && new AnalysisView(analysis, view.match);
  }

  @Query(() => Boolean, {
    description: `Whether the caller may ask for this match's analysis now: it is over, it has at most ${limits.plies} plies, and they may write and ask the computer. The limits on a holder's analyses are not considered.`,
  })
  @Cost(20_000)
  @Needs(needs.visitor)
  async mayAnalyse(@Arg('match', () => ID) id: string, @Ctx() { caller }: Context): Promise<boolean> {
    const match = (await findMatch(caller, id))?.state.match;
    if (!match?.end || match.moves.length > limits.plies) return false;
    return isAllowed(() => toAskForAnalysis(caller, this.settings));
  }

  @Query(() => Boolean, { description: 'Whether this match has an analysis that the caller may remove.' })
  @Cost(500)
  @Needs(needs.visitor)
  async mayRemoveAnalysis(@Arg('match', () => ID) id: string, @Ctx() { caller }: Context): Promise<boolean> {
    const view = await unlessRefused(() => readForRemoval(caller, id), 'NOT_FOUND');
    const analysis = view ? await loadAnalysis(caller, view) : null;
    return (
      analysis !== null &&
      mayRemove(analysis, await askerOf(caller)) &&
      isAllowed(() => needs.writer(caller.permit))
    );
  }
}

@Resolver(() => AnalysisView)
export class TryResolver {
  constructor(private readonly settings: CheckersSettings) {}

  @FieldResolver(() => TriedMoveView, {
    description:
      'Judges another move in place of a marked one, as the analysis would have. Nothing is stored. It has the limits and the access rules of bestMove.',
  })
  @Cost(250_000)
  async tryMove(
    @Root() { analysis: { reviews }, match }: AnalysisView,
    @Arg('ply', () => Int, { description: 'Of a move that has a judgement.' }) ply: number,
    @Arg('from', () => String) from: string,
    @Arg('to', () => String) to: string,
    @Arg('via', () => [String], { nullable: true }) via: string[] | null | undefined,
    @Ctx() { caller }: Context,
  ): Promise<TriedMoveView> {
    await toAskComputer(caller, this.settings);
    const [review, played] = [reviews[ply - 1], match.moves[ply - 1]];
    const mark = review?.mark;
    if (!mark || !played) throw new Refused(refuse.notMarked(ply));
    const [story, variant] = [storyAfter(match, reviews.slice(0, ply - 1)), variants[match.variant]];
    const route = orThrow(readRoute(variant, { from, to, via: via ?? undefined }, 'ownNames'));
    const move = orThrow(findMove(variant, positionAfter(story), route));
    const attempt = await tryMove(story, { played, worth: review.played, mark }, move, trySearch);
    return new TriedMoveView(attempt, move.side);
  }
}

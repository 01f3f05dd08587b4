import { Arg, Ctx, FieldResolver, Int, Query, Resolver, Root } from 'type-graphql';
import { needs, Needs } from '#api/access/needs.ts';
import type { Context } from '#api/caller.ts';
import { Cost } from '#api/graphql/cost.ts';
import { orThrow, unlessRefused } from '#contract/refusal.ts';
import { EvaluationView } from '../../analysis/graphql/evaluation.ts';
import { bestMove, evaluate } from '../../computer/advice.ts';
import { toAskComputer } from '../../computer/hints.ts';
import type { CheckersSettings } from '../../settings.ts';
import {
  applyMove,
  findMove,
  parseSetUp,
  startPosition,
  variants,
  type VariantName,
} from '../rules/index.ts';
import { readRoute } from '../rules/moves/route.ts';
import { VariantEnum } from './enums.ts';
import { MoveType, PositionView, viewMove } from './position-types.ts';

@Resolver(() => PositionView)
export class StudyResolver {
  constructor(private readonly settings: CheckersSettings) {}

  @Query(() => PositionView, { description: "Any position, or the variant's start. Nothing is stored." })
  @Needs(needs.visitor)
  position(
    @Arg('variant', () => VariantEnum) name: VariantName,
    @Arg('fen', () => String, { nullable: true }) fen: string | null | undefined,
  ): PositionView {
    const variant = variants[name];
    return new PositionView(name, fen == null ? startPosition(variant) : orThrow(parseSetUp(variant, fen)));
  }

  @Query(() => Boolean, {
    description:
      'Whether bestMove and evaluation would answer the caller now. With a key and no PLACAR_PRIVATE_HINTS, they answer staff, and registered people with no rated or tournament match in play.',
  })
  @Cost(20_000)
  @Needs(needs.visitor)
  async mayAskComputer(@Ctx() { caller }: Context): Promise<boolean> {
    const ask = () => toAskComputer(caller, this.settings).then(() => true);
    return (await unlessRefused(ask, 'FORBIDDEN', 'UNAUTHENTICATED')) ?? false;
  }

  @FieldResolver(() => PositionView, {
    description: 'The position after a move, which is named as in a match.',
  })
  @Cost(200)
  after(
    @Root() { variant: name, position }: PositionView,
    @Arg('from', () => String) from: string,
    @Arg('to', () => String) to: string,
    @Arg('via', () => [String], { nullable: true }) via: string[] | null | undefined,
  ): PositionView {
    const variant = variants[name];
    const route = orThrow(readRoute(variant, { from, to, via: via ?? undefined }, 'ownNames'));
    return new PositionView(name, applyMove(variant, position, orThrow(findMove(variant, position, route))));
  }

  @FieldResolver(() => MoveType, {
    nullable: true,
    description:
      "The computer's choice, or null where there is no move. An operation may ask for four. RATE_LIMITED when too many searches wait. mayAskComputer says whether the caller may ask.",
  })
  @Cost(250_000)
  async bestMove(
    @Root() { variant, position }: PositionView,
    @Arg('level', () => Int, { defaultValue: 4, description: 'From 1 to 8, which takes about a second.' })
    level: number,
    @Ctx() { caller }: Context,
  ): Promise<MoveType | null> {
    await toAskComputer(caller, this.settings);
    const move = await bestMove(variant, position, level);
    return move && viewMove(move);
  }

  @FieldResolver(() => EvaluationView, {
    nullable: true,
    description:
      'What the computer makes of it, with no random bonus, or null where there is no move. It has the limits and the access rules of bestMove, and the two share the four that an operation may ask for.',
  })
  @Cost(250_000)
  async evaluation(
    @Root() { variant, position }: PositionView,
    @Arg('level', () => Int, { defaultValue: 6, description: 'From 1 to 8, which takes about a second.' })
    level: number,
    @Ctx() { caller }: Context,
  ): Promise<EvaluationView | null> {
    await toAskComputer(caller, this.settings);
    const appraisal = await evaluate(variant, position, level);
    return appraisal && new EvaluationView(appraisal);
  }
}

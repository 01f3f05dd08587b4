import { Arg, FieldResolver, Int, Query, Resolver, Root } from 'type-graphql';
import { needs, Needs } from '#api/access/needs.ts';
import { Cost } from '#api/graphql/cost.ts';
import { orThrow } from '#contract/refusal.ts';
import { parseSetUp, startPosition, variants, type VariantName } from '../rules/index.ts';
import { VariantEnum } from './enums.ts';
import { PositionType } from './position-types.ts';
import { MatchType } from './types.ts';
import { PositionView, type MatchView } from './views.ts';

@Resolver(() => MatchType)
export class PositionResolver {
  @Query(() => PositionType, { description: "Any position, or the variant's start. Nothing is stored." })
  @Needs(needs.visitor)
  position(
    @Arg('variant', () => VariantEnum) name: VariantName,
    @Arg('fen', () => String, { nullable: true }) fen: string | null | undefined,
  ): PositionView {
    const variant = variants[name];
    return new PositionView(name, fen == null ? startPosition(variant) : orThrow(parseSetUp(variant, fen)));
  }

  @FieldResolver(() => PositionType, {
    nullable: true,
    description: 'The position after this many moves, from 0 for the start. Null where there is none.',
  })
  @Cost(50)
  positionAt(@Root() match: MatchView, @Arg('ply', () => Int) ply: number): PositionView | null {
    return match.positionAfter(ply);
  }
}

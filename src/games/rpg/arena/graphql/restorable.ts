import { Field, Int, ObjectType } from 'type-graphql';
import { ListSize } from '#api/graphql/cost.ts';
import type { Arena } from '../rules/index.ts';
import { limits } from '../rules/limits.ts';
import { FighterName } from './values.ts';

@ObjectType({ simpleResolvers: true, description: 'What can be brought back to an arena.' })
export class ArenaRestorable {
  @Field(() => [FighterName], {
    description: 'For restoreToArena: characters and things, the last removed first.',
  })
  @ListSize(limits.removed)
  readonly removed: readonly FighterName[];

  @Field(() => [FighterName], { description: 'All that restoreArena would bring back.' })
  @ListSize(limits.entities)
  readonly cleared: readonly FighterName[];

  @Field(() => Int, { nullable: true, description: 'The round that takeBackArenaRound would go back to.' })
  readonly round: number | null;

  constructor({ removed = [], cleared, endedRound }: Arena) {
    this.removed = removed;
    this.cleared = cleared?.entities ?? [];
    this.round = endedRound ? (endedRound.round ?? 1) : null;
  }
}

import { ArgsType, Field, ID, Int } from 'type-graphql';
import { RequestArgs } from '#api/graphql/request-args.ts';
import type { Result, Side, VariantName } from '../rules/index.ts';
import { ResultEnum, SideEnum, VariantEnum } from './enums.ts';
import { ClockInput, PlayerType, TagType } from './set-up-types.ts';

@ArgsType()
export class GiveSideArgs extends RequestArgs {
  @Field(() => ID)
  match!: string;

  @Field(() => SideEnum)
  side!: Side;

  @Field(() => ID, { nullable: true, description: "Null makes it a guest's side again." })
  person?: string | null;
}

@ArgsType()
export class CreateMatchArgs extends RequestArgs {
  @Field(() => VariantEnum, { defaultValue: 'HOUSE' })
  variant!: VariantName;

  @Field(() => String, { nullable: true, description: 'A position to start from, such as B:Wd2,Kh8:Bc1.' })
  fen?: string | null;

  @Field(() => PlayerType, { nullable: true })
  black?: PlayerType | null;

  @Field(() => PlayerType, { nullable: true })
  white?: PlayerType | null;

  @Field(() => ClockInput, { nullable: true, description: 'The first move starts it.' })
  clock?: ClockInput | null;

  @Field(() => [TagType], { nullable: true, description: 'Up to 100, each with a name of its own.' })
  tags?: TagType[] | null;
}

@ArgsType()
export class MatchArgs extends RequestArgs {
  @Field(() => ID, { description: "The match's id." })
  match!: string;
}

@ArgsType()
export class AdjudicateArgs extends MatchArgs {
  @Field(() => ResultEnum)
  result!: Result;
}

@ArgsType()
export class SideArgs extends MatchArgs {
  @Field(() => SideEnum, { description: 'The side that acts.' })
  side!: Side;

  @Field(() => Int, {
    nullable: true,
    description:
      "The match's ply as the player saw it. The call is STALE once a move has been played since, but an offer of a draw does not stop it.",
  })
  ifPly?: number | null;
}

@ArgsType()
export class MoveArgs extends SideArgs {
  @Field(() => String, { description: 'The square of the piece, in any case.' })
  from!: string;

  @Field(() => String, { description: 'The square on which it ends.' })
  to!: string;

  @Field(() => [String], {
    nullable: true,
    description:
      'Every landing square between from and to. Needed only where different captures share those ends.',
  })
  via?: string[] | null;

  @Field(() => Int, {
    nullable: true,
    description:
      'Refuses the move as STALE unless the match is at this version, or has since only been given time back.',
  })
  ifVersion?: number | null;
}

import { ArgsType, Field, ID, InputType, Int } from 'type-graphql';
import { RequestArgs } from '#api/graphql/request-args.ts';
import { VariantEnum } from '../../match/graphql/enums.ts';
import { ClockInput } from '../../match/graphql/set-up-types.ts';
import type { VariantName } from '../../match/rules/index.ts';
import { BoardResultEnum, SystemEnum, TieBreakEnum } from './enums.ts';

@InputType({ description: 'A guest by name, a person, or the computer.' })
export class EntrantInput {
  @Field(() => String, { nullable: true, description: "A person's own, unless given." })
  name?: string | null;

  @Field(() => ID, {
    nullable: true,
    description: 'Only the operator, the desk and the person themself may name a person.',
  })
  person?: string | null;

  @Field(() => Int, {
    nullable: true,
    description: "For seeding, from 0 to 9999. A person's own, unless given.",
  })
  rating?: number | null;

  @Field(() => Int, { nullable: true, description: 'A level from 1 to 8, where the server plays.' })
  bot?: number | null;
}

@InputType({ description: 'Two entrants, by their numbers.' })
class BoardInput {
  @Field(() => Int)
  white!: number;

  @Field(() => Int)
  black!: number;
}

@ArgsType()
class TermsArgs extends RequestArgs {
  @Field(() => Int, { nullable: true, description: 'For a Swiss, from 1 to 30.' })
  rounds?: number | null;

  @Field(() => ClockInput, { nullable: true, description: 'It runs once each side has moved.' })
  clock?: ClockInput | null;

  @Field(() => [TieBreakEnum], {
    nullable: true,
    description:
      'Unless set, SHORT_SOLKOFF and SOLKOFF_PLUS in a Swiss, and otherwise WINS, DIRECT_ENCOUNTER and SONNEBORN_BERGER.',
  })
  tieBreaks?: string[] | null;

  @Field(() => Int, {
    nullable: true,
    description: 'A side that makes no first move in this time forfeits. Unless set, 300.',
  })
  waitSeconds?: number | null;

  @Field(() => Boolean, {
    nullable: true,
    description:
      'In a round robin, someone who withdraws with fewer than half of their games played is listed last, and those games count for nobody. Unless set, true there.',
  })
  dropEarlyLeavers?: boolean | null;
}

@ArgsType()
export class CreateTournamentArgs extends TermsArgs {
  @Field(() => ID, { description: 'Up to 64 ASCII letters, digits, - or _. Case does not count.' })
  id!: string;

  @Field(() => String)
  name!: string;

  @Field(() => SystemEnum)
  system!: string;

  @Field(() => VariantEnum)
  variant!: VariantName;

  @Field(() => [EntrantInput], { defaultValue: [], description: 'They are numbered from 1 in this order.' })
  entrants!: EntrantInput[];

  @Field(() => Boolean, {
    defaultValue: false,
    description: 'Matches between two people count for their ratings.',
  })
  rated!: boolean;

  @Field(() => Boolean, { defaultValue: false, description: 'No match is made, and results are typed in.' })
  overTheBoard!: boolean;
}

@ArgsType()
export class UpdateTournamentArgs extends TermsArgs {
  @Field(() => ID)
  tournament!: string;

  @Field(() => String, { nullable: true })
  name?: string | null;
}

@ArgsType()
export class TournamentArgs extends RequestArgs {
  @Field(() => ID)
  tournament!: string;
}

@ArgsType()
export class AddEntrantArgs extends TournamentArgs {
  @Field(() => EntrantInput)
  entrant!: EntrantInput;
}

@ArgsType()
export class EntrantArgs extends TournamentArgs {
  @Field(() => Int, { description: 'Their number.' })
  entrant!: number;
}

@ArgsType()
export class UpdateEntrantArgs extends EntrantArgs {
  @Field(() => String, { nullable: true })
  name?: string | null;

  @Field(() => Int, { nullable: true, description: 'Null clears it.' })
  rating?: number | null;
}

@ArgsType()
export class SitOutArgs extends EntrantArgs {
  @Field(() => Int, { description: 'One that has not been paired.' })
  round!: number;

  @Field(() => Boolean, { defaultValue: true, description: 'False has them play it after all.' })
  out!: boolean;
}

@ArgsType()
export class PairRoundArgs extends TournamentArgs {
  @Field(() => [BoardInput], {
    nullable: true,
    description: 'Pairs it by hand. One entrant who is left over has the bye, and several miss the round.',
  })
  boards?: BoardInput[] | null;

  @Field(() => Int, { nullable: true, description: 'The call is STALE unless this is the next round.' })
  round?: number | null;
}

@ArgsType()
export class StartRoundArgs extends TournamentArgs {
  @Field(() => Int, {
    nullable: true,
    description: 'The call is STALE unless this is the round last paired.',
  })
  round?: number | null;
}

@ArgsType()
export class RoundArgs extends TournamentArgs {
  @Field(() => Int)
  round!: number;
}

@ArgsType()
export class BoardArgs extends RoundArgs {
  @Field(() => Int)
  board!: number;

  @Field(() => Int, { nullable: true, description: 'The call is STALE unless this entrant has White there.' })
  ifWhite?: number | null;

  @Field(() => Int, { nullable: true, description: 'The call is STALE unless this entrant has Black there.' })
  ifBlack?: number | null;
}

@ArgsType()
export class BoardResultArgs extends BoardArgs {
  @Field(() => BoardResultEnum)
  result!: string;
}

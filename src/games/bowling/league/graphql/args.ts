import { ArgsType, Field, ID, Int } from 'type-graphql';
import { RequestArgs } from '#api/graphql/request-args.ts';
import {
  LeagueBowlerChanges,
  LeagueBowlerInput,
  LeagueChanges,
  LeagueRulesInput,
  LeagueScoreInput,
  LeagueTeamInput,
  LineUpInput,
  ScoreAmendment,
} from './inputs.ts';

@ArgsType()
export class CreateLeagueArgs extends RequestArgs {
  @Field(() => ID, { description: 'ASCII letters, digits, "-" and "_". Case does not count.' })
  id!: string;

  @Field(() => String)
  name!: string;

  @Field(() => LeagueRulesInput)
  rules!: LeagueRulesInput;

  @Field(() => [LeagueTeamInput], { description: 'From 2 to 64, numbered from 1 in the order given.' })
  teams!: LeagueTeamInput[];

  @Field(() => [LeagueBowlerInput], { defaultValue: [] })
  substitutes!: LeagueBowlerInput[];

  @Field(() => Int, { description: 'From 1 to 60.' })
  weeks!: number;

  @Field(() => [ID], {
    defaultValue: [],
    description: 'They are taken two by two. A league that is only typed in has none.',
  })
  lanes!: string[];

  @Field(() => [Int], { defaultValue: [], description: 'The weeks in which first meets second, and so on.' })
  positionRounds!: number[];

  @Field(() => [Int], {
    defaultValue: [],
    description: 'The weeks in which a new segment starts, with standings of its own.',
  })
  segmentStarts!: number[];
}

@ArgsType()
export class LeagueArgs extends RequestArgs {
  @Field(() => ID)
  league!: string;
}

@ArgsType()
export class UpdateLeagueArgs extends LeagueArgs {
  @Field(() => LeagueChanges)
  changes!: LeagueChanges;

  @Field(() => LeagueRulesInput, {
    nullable: true,
    description: 'The call is STALE unless these are still the rules.',
  })
  ifRules?: LeagueRulesInput | null;
}

@ArgsType()
export class AddTeamArgs extends LeagueArgs {
  @Field(() => LeagueTeamInput)
  team!: LeagueTeamInput;
}

@ArgsType()
export class RenameTeamArgs extends LeagueArgs {
  @Field(() => Int)
  team!: number;

  @Field(() => String)
  name!: string;
}

@ArgsType()
export class AddLeagueBowlerArgs extends LeagueArgs {
  @Field(() => LeagueBowlerInput)
  bowler!: LeagueBowlerInput;

  @Field(() => Int, { nullable: true })
  team?: number | null;
}

@ArgsType()
export class UpdateLeagueBowlerArgs extends LeagueArgs {
  @Field(() => String, { description: 'Case does not count.' })
  name!: string;

  @Field(() => LeagueBowlerChanges)
  changes!: LeagueBowlerChanges;
}

@ArgsType()
export class AmendArgs extends LeagueArgs {
  @Field(() => [ScoreAmendment])
  scores!: ScoreAmendment[];
}

@ArgsType()
export class WeekArgs extends LeagueArgs {
  @Field(() => Int)
  week!: number;
}

@ArgsType()
export class ScheduleArgs extends WeekArgs {
  @Field(() => [Int], { nullable: 'items', description: 'Every team once.' })
  teams!: (number | null)[];

  @Field(() => [Int], {
    nullable: 'itemsAndList',
    description: "The call is STALE unless this is still the week's schedule.",
  })
  ifTeams?: (number | null)[] | null;
}

@ArgsType()
class TeamWeekArgs extends WeekArgs {
  @Field(() => Int)
  team!: number;
}

@ArgsType()
export class LineUpArgs extends TeamWeekArgs {
  @Field(() => [LineUpInput])
  lineUp!: LineUpInput[];

  @Field(() => [LineUpInput], {
    nullable: true,
    description: "The call is STALE unless this is still the team's lineUp.",
  })
  ifLineUp?: LineUpInput[] | null;
}

@ArgsType()
export class RecordArgs extends TeamWeekArgs {
  @Field(() => [[LeagueScoreInput]])
  games!: LeagueScoreInput[][];
}

@ArgsType()
export class SeatArgs extends TeamWeekArgs {
  @Field(() => [ID], { nullable: true, description: "Two lanes. Left out, they are the schedule's." })
  lanes?: string[] | null;
}

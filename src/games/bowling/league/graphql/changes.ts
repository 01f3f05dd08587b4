import { Field, Float, Int, ObjectType } from 'type-graphql';
import { DateTime } from '#api/graphql/scalars.ts';
import type { League } from '../rules/league.ts';
import { nameOf } from '../rules/lookups.ts';
import type { Consequence } from '../rules/season/consequences.ts';
import type { Adjustment } from '../rules/season/standings.ts';
import { enumOf } from '#api/graphql/enums.ts';
import { LeagueTeam } from './table.ts';

// What a secretary has changed, or is about to.

@ObjectType({
  simpleResolvers: true,
  description: 'A team whose points or place a change moves, in one segment.',
})
export class LeagueConsequence implements Consequence {
  @Field(() => Int)
  segment!: number;

  @Field(() => Int)
  team!: number;

  @Field(() => String)
  name!: string;

  @Field(() => [Int], { description: 'Those in which its points change.' })
  weeks!: readonly number[];

  @Field(() => Float)
  wonBefore!: number;

  @Field(() => Float)
  won!: number;

  @Field(() => Int)
  placeBefore!: number;

  @Field(() => Int)
  place!: number;
}

@ObjectType({ simpleResolvers: true })
export class PointsAdjustment {
  @Field(() => Int)
  week!: number;

  @Field(() => LeagueTeam)
  team!: LeagueTeam;

  @Field(() => Float)
  points!: number;

  @Field(() => String)
  reason!: string;
}

export const viewAdjustment = (league: League, adjustment: Adjustment): PointsAdjustment => ({
  ...adjustment,
  team: new LeagueTeam(league, adjustment.team),
});

@ObjectType({ simpleResolvers: true })
export class RemovedBowler {
  @Field(() => Int)
  number!: number;

  @Field(() => String)
  name!: string;

  @Field(() => String, { nullable: true })
  mergedInto!: string | undefined;
}

/** Those who went with a team come back with it, for as long as that can be restored. */
export function viewRemovedBowlers(league: League): RemovedBowler[] {
  const withTeams = league.teams.flatMap(({ removed }) => removed?.bowlers ?? []);
  return league.bowlers.flatMap(({ name, removed }, index) => {
    if (!removed || (removed.withTeam && withTeams.includes(index + 1))) return [];
    return { number: index + 1, name, mergedInto: removed.into ? nameOf(league, removed.into) : undefined };
  });
}

const LeagueFile = enumOf('LeagueFile', undefined, ['ROSTER', 'SCORES']);

@ObjectType({ simpleResolvers: true })
export class LeagueImport {
  @Field(() => Int, { description: "The league's, just after it." })
  version!: number;

  @Field(() => LeagueFile)
  file!: string;

  @Field(() => DateTime)
  at!: Date;
}

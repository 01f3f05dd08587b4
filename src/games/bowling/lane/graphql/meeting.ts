import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { ListSize } from '#api/graphql/cost.ts';
import { DateTime } from '#api/graphql/scalars.ts';
import { ScoreKindEnum } from '../../league/graphql/enums.ts';
import { mostPositions } from '../../league/rules/limits.ts';
import type { ScoreKind } from '../../league/rules/terms.ts';
import type { Party } from '../rules/index.ts';
import { meetingTotals } from '../rules/pair/totals.ts';
import type { Pair } from '../rules/pair/pair.ts';
import { mayPractise } from '../rules/pair/practice.ts';
import { BowlerView } from './bowler.ts';

@ObjectType({ simpleResolvers: true })
export class LaneTurn {
  @Field(() => ID)
  alley!: string;

  @Field(() => BowlerView, { nullable: true, description: 'Who gets the next pinfall here.' })
  up!: BowlerView | undefined;
}

@ObjectType({
  simpleResolvers: true,
  description: 'One position of a team, in the game that is being bowled.',
})
class LanePosition {
  @Field(() => ScoreKindEnum)
  kind!: ScoreKind;

  @Field(() => String, { nullable: true, description: 'Null for a vacancy.' })
  name!: string | undefined;

  @Field(() => BowlerView, { nullable: true, description: 'The sheet of one who bowls this game here.' })
  bowler!: BowlerView | undefined;

  @Field(() => Int, {
    description: "The league's score. Until it has one, the total so far or the blind score.",
  })
  pins!: number;

  @Field(() => Int)
  handicap!: number;

  @Field(() => Boolean, { description: "The handicap comes from this week's games, and may yet change." })
  provisional!: boolean;
}

@ObjectType({ simpleResolvers: true })
class LaneSide {
  @Field(() => Int)
  team!: number;

  @Field(() => String)
  name!: string;

  @Field(() => Float, { description: 'Of the contests that are decided.' })
  won!: number;

  @Field(() => Boolean, {
    description: 'Too few are present for this game, so its scratch and handicap are 0.',
  })
  forfeits!: boolean;

  @Field(() => Int, { description: 'In this game, with the blind scores.' })
  scratch!: number;

  @Field(() => Int, { description: 'In this game.' })
  handicap!: number;

  @Field(() => Int, { description: 'This game, and the earlier ones as the league has them.' })
  seriesWithHandicap!: number;

  @Field(() => [LanePosition], { description: 'Empty for a team that had all its scores before the night.' })
  @ListSize(mostPositions)
  positions!: LanePosition[];
}

@ObjectType({ simpleResolvers: true, description: "A league's meeting, as its pair of lanes has it." })
export class LaneMeeting {
  @Field(() => ID)
  league!: string;

  @Field(() => String)
  leagueName!: string;

  @Field(() => Int)
  week!: number;

  @Field(() => Int, { description: 'How many the league bowls in a week.' })
  games!: number;

  @Field(() => DateTime, {
    nullable: true,
    description:
      'No ball scores while the query `now` is before this. Null with no practice, or after endPractice.',
  })
  practiceEndsAt!: Date | undefined;

  @Field(() => Boolean, { description: 'It has no ball yet, so startPractice would be taken.' })
  mayPractise!: boolean;

  @Field(() => [LaneSide], { description: 'Two, or one for a bye.' })
  @ListSize(2)
  sides!: LaneSide[];
}

export function viewMeeting(party: Party, pair: Pair): LaneMeeting {
  const { league, week, card, practiceUntil } = pair;
  const sides = meetingTotals(party, pair).map(({ positions, forfeited, ...totals }): LaneSide => ({
    ...totals,
    forfeits: forfeited,
    positions: positions.map(({ kind, name, sheet, pins, handicap, provisional = false }) => {
      const bowler = sheet && new BowlerView(sheet, party);
      return { kind, name, bowler, pins, handicap, provisional };
    }),
  }));
  return {
    league,
    leagueName: card.name,
    week,
    games: card.games,
    practiceEndsAt: practiceUntil === undefined ? undefined : new Date(practiceUntil),
    mayPractise: mayPractise(party),
    sides,
  };
}

import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { ListSize } from '../../../../api/graphql/cost.ts';
import { ScoreKindEnum } from '../../league/graphql/enums.ts';
import { forfeits, teamHandicap } from '../../league/rules/handicap.ts';
import { mostPositions } from '../../league/rules/limits.ts';
import { sum, type ScoreKind } from '../../league/rules/terms.ts';
import type { Party } from '../rules/index.ts';
import type { Pair } from '../rules/pair.ts';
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

  @Field(() => BowlerView, { nullable: true, description: 'The sheet of one who is present.' })
  bowler!: BowlerView | undefined;

  @Field(() => Int, { description: 'The total so far, or the blind score.' })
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

  @Field(() => [LaneSide], { description: 'Two, or one for a bye.' })
  @ListSize(2)
  sides!: LaneSide[];
}

export function viewMeeting(
  { bowlers, gameNumber }: Party,
  { league, week, card, slots }: Pair,
): LaneMeeting {
  const sides = card.sides.map(({ team, name, won, games }, side): LaneSide => {
    const [own = [], other] = [slots[side], slots[1 - side]];
    const positions = own.map(({ kind, name: who, sheet, blind, handicap, provisional = false }) => {
      const found = bowlers.find(({ id }) => id === sheet);
      const bowler = found && new BowlerView(found, 'TRADITIONAL');
      return { kind, name: who, bowler, pins: bowler?.total ?? blind, handicap, provisional };
    });
    const out = own.length > 0 && forfeits(card.terms, own);
    // Against a team that bowled beforehand, only the league knows the difference in averages.
    const known = games[gameNumber - 1] ?? { scratch: 0, handicap: 0 };
    const { scratch, handicap } =
      own.length === 0
        ? known
        : {
            scratch: out ? 0 : sum(positions, ({ pins }) => pins),
            handicap: teamHandicap(card.terms, own, other) || (other?.length === 0 ? known.handicap : 0),
          };
    const earlier = sum(games.slice(0, gameNumber - 1), (game) => (game ? game.scratch + game.handicap : 0));
    return {
      team,
      name,
      won,
      forfeits: out,
      scratch,
      handicap,
      seriesWithHandicap: earlier + scratch + handicap,
      positions,
    };
  });
  return { league, leagueName: card.name, week, games: card.games, sides };
}

import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { needs, Needs } from '#api/access/needs.ts';
import { ListSize } from '#api/graphql/cost.ts';
import { enumOf } from '#api/graphql/enums.ts';
import { connectionOf } from '#api/graphql/paging.ts';
import { DateTime } from '#api/graphql/scalars.ts';
import { PersonView } from '#people/person/types.ts';
import { pointsKept, type Rating } from '#people/ratings/rules.ts';
import { RatingFigures } from '#people/ratings/types.ts';
import { statuses, type Status } from '../table/status.ts';

// Every server has these types. Their names start with Game or Person, as those of a developer's game never can.

const StatusEnum = enumOf('PersonTableStatus', 'As the status in the seating of the table.', statuses);

/** It names no table, since the code of an unlisted one is not for everyone who may read a rating. */
@ObjectType({ simpleResolvers: true, description: 'A rating just after one table.' })
class GameRatingPoint {
  @Field(() => DateTime)
  at!: Date;

  @Field(() => Float)
  value!: number;
}

@ObjectType({ description: "A person's strength in a developer's game, by Glicko-2." })
export class GameRating extends RatingFigures {
  @Field(() => String, { description: "The game's name." })
  readonly game: string;

  constructor(person: string, game: string, rating: Rating, now: number) {
    super(person, rating, now);
    this.game = game;
  }

  @Field(() => [GameRatingPoint], {
    description: `After each of the last ${pointsKept} rated tables, the oldest first.`,
  })
  @ListSize(pointsKept)
  @Needs((permit, _args, { person }: GameRating) => needs.historyOf(permit, person))
  history() {
    return this.points;
  }
}

@ObjectType({ simpleResolvers: true, description: "One person on the ladder of a developer's game." })
export class GameRung {
  @Field(() => PersonView)
  person!: PersonView;

  @Field(() => GameRating)
  rating!: GameRating;
}

export const GameRungConnection = connectionOf('GameRungConnection', () => GameRung);

@ObjectType({ simpleResolvers: true })
class GameRatingChange {
  @Field(() => Float)
  before!: number;

  @Field(() => Float)
  after!: number;
}

@ObjectType({ simpleResolvers: true, description: "Someone at one of a person's tables." })
class PersonTablePlayer {
  @Field(() => String)
  seat!: string;

  @Field(() => String, { description: 'As they sat down.' })
  name!: string;

  @Field(() => Boolean, { description: 'Whether a bot took the seat from the start.' })
  bot!: boolean;

  @Field(() => Boolean, { description: 'Whether they left before the end, which places them last.' })
  left!: boolean;

  @Field(() => Int, {
    nullable: true,
    description: 'From 1, once the table is over. Two who tie for first are followed by the third.',
  })
  place!: number | null;
}

@ObjectType({
  simpleResolvers: true,
  description: "A table of a developer's game at which a person has sat.",
})
export class PersonTable {
  @Field(() => String, { description: "The game's name." })
  game!: string;

  @Field(() => ID, { description: "The table's code." })
  id!: string;

  @Field(() => StatusEnum)
  status!: Status;

  @Field(() => DateTime)
  createdAt!: Date;

  @Field(() => DateTime, { nullable: true })
  endedAt!: Date | null;

  @Field(() => String, { description: "The person's." })
  seat!: string;

  @Field(() => Int, { nullable: true, description: "The person's, once the table is over." })
  place!: number | null;

  @Field(() => [PersonTablePlayer], {
    description: 'The person and all others, in the order of their seats.',
  })
  @ListSize(10)
  players!: Readonly<PersonTablePlayer>[];

  @Field(() => GameRatingChange, {
    nullable: true,
    description: "The person's. It is set a moment after a rated table ends.",
  })
  ratingChange!: Readonly<GameRatingChange> | null;

  @Field(() => String, {
    nullable: true,
    description:
      'The path at which it is played, until it ends or they leave. Null where the game has no pages.',
  })
  page!: string | null;
}

export const PersonTableConnection = connectionOf('PersonTableConnection', () => PersonTable);

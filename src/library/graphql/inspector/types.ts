import { Field, ID, Int, ObjectType } from 'type-graphql';
import { ListSize } from '#api/graphql/cost.ts';
import { enumOf } from '#api/graphql/enums.ts';
import { connectionOf } from '#api/graphql/paging.ts';
import { DateTime, Json } from '#api/graphql/scalars.ts';
import type { Places } from '../../game/definition.ts';
import { statuses, type Status } from '../../table/status.ts';

// Every server has these types, so their names start with Game, as those of a developer's game never can.

const StatusEnum = enumOf('GameTableStatus', 'As the status in the seating of the table.', statuses);

export const causes = ['CALL', 'BOT', 'TIMER', 'SERVER'] as const;
const CauseEnum = enumOf('GameCause', 'What gave the command behind an event.', causes);

@ObjectType({ simpleResolvers: true })
export class GameCommand {
  @Field(() => String)
  name!: string;

  @Field(() => Json, { description: 'Its fields, as JSON Schema.' })
  schema!: object;
}

@ObjectType({ simpleResolvers: true, description: 'One stored game.' })
export class GameRecord {
  @Field(() => ID)
  id!: string;

  @Field(() => Int, { description: 'Of its last event.' })
  version!: number;

  @Field(() => DateTime, { description: 'Of its last event.' })
  at!: Date;

  @Field(() => StatusEnum, { nullable: true, description: 'Null where it is no table.' })
  status!: Status | undefined;

  @Field(() => Boolean, { description: 'Whether it is a table that only its code leads to.' })
  unlisted!: boolean;
}

export const GameRecordConnection = connectionOf('GameRecordConnection', () => GameRecord);

@ObjectType({
  simpleResolvers: true,
  description: 'An event as it is stored, whether or not the rules can read it.',
})
export class GameStoredEvent {
  @Field(() => Int)
  version!: number;

  @Field(() => DateTime)
  at!: Date;

  @Field(() => String)
  type!: string;

  @Field(() => Json, {
    description: "Its fields, with Placar's notes as $. Where they are damaged, it is their text.",
  })
  data!: object | string;

  @Field(() => CauseEnum)
  cause!: (typeof causes)[number];

  @Field(() => String, { nullable: true, description: 'The name of the timer that caused it.' })
  timer?: string;

  @Field(() => String, { nullable: true, description: 'Of the call that caused it, where that had one.' })
  requestId?: string | undefined;
}

@ObjectType({ simpleResolvers: true, description: 'What one seat sees, or the public.' })
export class GameSeatView {
  @Field(() => String, { nullable: true, description: 'Null for the public.' })
  seat!: string | undefined;

  @Field(() => Json, { nullable: true })
  view?: unknown;

  @Field(() => String, { nullable: true, description: 'What show threw, in place of the view.' })
  fault?: string;
}

@ObjectType({ simpleResolvers: true })
class GameSitter {
  @Field(() => String)
  seat!: string;

  @Field(() => String)
  name!: string;

  @Field(() => Boolean)
  bot!: boolean;

  @Field(() => Boolean)
  left!: boolean;
}

@ObjectType({ simpleResolvers: true, description: 'The first event that the rules cannot read.' })
export class GameStop {
  @Field(() => Int)
  version!: number;

  @Field(() => String)
  why!: string;
}

@ObjectType({ simpleResolvers: true, description: 'A stored game at one version, with all its secrets.' })
export class GameInspection {
  @Field(() => ID)
  id!: string;

  @Field(() => Int, { description: 'The version of its last stored event.' })
  newest!: number;

  @Field(() => Int, { description: 'The one that was asked for, or the last before it that can be read.' })
  version!: number;

  @Field(() => GameStop, { nullable: true })
  stop!: GameStop | undefined;

  @Field(() => Json, { nullable: true })
  state!: unknown;

  @Field(() => [String])
  seats!: readonly string[];

  @Field(() => [GameSeatView], {
    description: "The public's, and each seat's. A game with no view has none.",
  })
  @ListSize(20)
  views!: GameSeatView[];

  @Field(() => StatusEnum, { nullable: true, description: 'Null where it is no table.' })
  status!: Status | undefined;

  @Field(() => [GameSitter])
  @ListSize(20)
  sitters!: GameSitter[];

  @Field(() => [[String]], { nullable: true, description: 'Its outcome, as it was recorded.' })
  places!: Places | undefined;

  @Field(() => String, {
    nullable: true,
    description: 'What the rules threw when asked for the seats or the status.',
  })
  fault?: string;
}

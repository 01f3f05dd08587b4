import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Cost, ListSize } from '../../../api/graphql/cost.ts';
import { PageInfo } from '../../../api/graphql/paging.ts';
import { DateTime } from '../../../api/graphql/scalars.ts';
import type { Versioned } from '../../../engine/game.ts';
import { partyOn, type PartyAt } from '../game.ts';
import { nextFrame, type Lane, type Party } from '../rules/index.ts';
import { mostBowlers } from '../rules/lane.ts';
import { BowlerView } from './bowler.ts';

@ObjectType({ simpleResolvers: true })
export class Scoreboard {
  @Field(() => ID, { description: "One party's visit, from the lane's opening to its clearing." })
  readonly id: string;

  @Field(() => ID, { description: 'The lane, as the call that opened it spelt it.' })
  readonly alley: string;

  @Field(() => Int, { description: "Counts the lane's events. It keeps rising after the lane is cleared." })
  readonly version: number;

  private readonly party: Party;

  constructor({ alley, party, version }: PartyAt) {
    this.party = party;
    this.id = party.id;
    this.alley = alley;
    this.version = version;
  }

  @Field(() => DateTime)
  get startedAt(): Date {
    return new Date(this.party.startedAt);
  }

  @Field(() => [BowlerView], { description: 'In the order in which they joined.' })
  @ListSize(mostBowlers)
  @Cost(100)
  get players(): BowlerView[] {
    return this.party.bowlers.map((bowler) => new BowlerView(bowler));
  }

  @Field(() => Boolean, { description: 'Whether every bowler has thrown the last ball.' })
  get finished(): boolean {
    return this.party.bowlers.every(({ sheet }) => !nextFrame(sheet));
  }
}

export function scoreboardOf(lane: Versioned<Lane>): Scoreboard | null {
  const party = partyOn(lane);
  return party && new Scoreboard(party);
}

@ObjectType({ simpleResolvers: true })
export class ScoreboardConnection {
  @Field(() => [Scoreboard])
  @ListSize('first')
  nodes!: Scoreboard[];

  @Field(() => PageInfo)
  pageInfo!: PageInfo;
}

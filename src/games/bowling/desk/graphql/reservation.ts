import { Ctx, Field, ID, Int, ObjectType } from 'type-graphql';
import type { Context } from '#api/caller.ts';
import { enumOf } from '#api/graphql/enums.ts';
import { DateTime } from '#api/graphql/scalars.ts';
import { framesInGame } from '../../lane/rules/scoring/frame.ts';
import { leagueKind } from '../../league/kind.ts';
import { reservationStatuses, type Reservation } from '../rules/desk.ts';
import type { Night } from '../rules/holds.ts';
import { lapseMinutes } from '../rules/limits.ts';

const Status = enumOf(
  'ReservationStatus',
  `One that is BOOKED or SEATED holds its lanes. One that nobody came for is LAPSED after ${lapseMinutes} minutes.`,
  reservationStatuses,
);

@ObjectType('Reservation', { simpleResolvers: true })
export class ReservationView {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  name!: string;

  @Field(() => [ID])
  lanes!: readonly string[];

  @Field(() => DateTime)
  from!: Date;

  @Field(() => Int)
  minutes!: number;

  @Field(() => String, { nullable: true })
  note?: string | undefined;

  @Field(() => Int, { nullable: true, description: 'How many are expected.' })
  bowlers?: number | undefined;

  @Field(() => Boolean)
  bumpers!: boolean;

  @Field(() => Int, { description: 'Of each game.' })
  frames!: number;

  @Field(() => Status)
  status!: Reservation['status'];
}

export const viewReservation = ({
  from,
  bumpers,
  frames = framesInGame,
  ...rest
}: Reservation): ReservationView => ({
  ...rest,
  from: new Date(from),
  bumpers: bumpers ?? false,
  frames,
});

@ObjectType({
  description: "One week of a league that has dates, a time and lanes. It holds all the league's lanes.",
})
export class LeagueNight {
  @Field(() => ID)
  readonly league: string;

  @Field(() => Int)
  readonly week: number;

  @Field(() => [ID])
  readonly lanes: readonly string[];

  @Field(() => DateTime)
  readonly from: Date;

  @Field(() => Int)
  readonly minutes: number;

  constructor({ league, week, lanes, from, minutes }: Night) {
    this.league = league;
    this.week = week;
    this.lanes = lanes;
    this.from = new Date(from);
    this.minutes = minutes;
  }

  @Field(() => String, { description: "The league's." })
  async name(@Ctx() { caller }: Context): Promise<string> {
    return (await caller.trusted.load(leagueKind, this.league)).state.league?.settings.name ?? this.league;
  }
}

import { Arg, Field, ID, Int, ObjectType } from 'type-graphql';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import { connectionOf } from '#api/graphql/paging.ts';
import { DateTime } from '#api/graphql/scalars.ts';
import { VariantEnum } from '../../match/graphql/enums.ts';
import { TimeControlType } from '../../match/graphql/types.ts';
import type { TimeControl, VariantName } from '../../match/rules/index.ts';
import type { TournamentAt } from '../find.ts';
import { usualCorrectionSeconds } from '../rules/over-the-board/rating.ts';
import { standingsOf } from '../rules/standings.ts';
import {
  highestNumber,
  isFinished,
  mostInSwiss,
  mostRounds,
  numbersOf,
  roundsInAll,
  type System,
  type TieBreak,
  type Tournament,
} from '../rules/tournament.ts';
import { entrantIn, EntrantStanding, EntrantView } from './entrant.ts';
import { SystemEnum, TieBreakEnum } from './enums.ts';
import { RoundView } from './round.ts';

@ObjectType('Tournament', { description: 'A checkers tournament, on Placar or over the board.' })
export class TournamentView {
  @Field(() => ID)
  readonly id: string;

  @Field(() => String)
  readonly name: string;

  @Field(() => Int, { description: "Counts the tournament's events, from 1." })
  readonly version: number;

  @Field(() => DateTime)
  readonly createdAt: Date;

  @Field(() => SystemEnum)
  readonly system: System;

  @Field(() => VariantEnum)
  readonly variant: VariantName;

  @Field(() => TimeControlType, { nullable: true })
  readonly clock: TimeControl | undefined;

  @Field(() => Int, { description: 'A side that makes no first move in this time forfeits.' })
  readonly waitSeconds: number;

  @Field(() => Boolean)
  readonly rated: boolean;

  @Field(() => Boolean, { description: 'No match is made, and results are typed in.' })
  readonly overTheBoard: boolean;

  @Field(() => Int, {
    description: 'Over the board, a round is rated once it has had every result, unchanged, for so long.',
  })
  readonly correctionSeconds: number;

  @Field(() => [TieBreakEnum])
  readonly tieBreaks: readonly TieBreak[];

  @Field(() => Boolean, {
    description:
      'In a round robin, someone who withdraws with fewer than half of their games played is listed last, and those games count for nobody.',
  })
  readonly dropEarlyLeavers: boolean;

  @Field(() => DateTime, {
    nullable: true,
    description: 'Where a deleted tournament had its id: a link from before this time is of no use.',
  })
  readonly linksSince: Date | null;

  readonly tournament: Tournament;

  constructor({ id, version, tournament, since }: TournamentAt) {
    const { settings } = (this.tournament = tournament);
    this.id = id;
    this.name = settings.name;
    this.version = version;
    this.createdAt = new Date(tournament.createdAt);
    this.linksSince = since === undefined ? null : new Date(since);
    this.system = settings.system;
    this.variant = settings.variant;
    this.clock = settings.clock;
    this.waitSeconds = settings.waitSeconds;
    this.rated = settings.rated ?? false;
    this.overTheBoard = settings.overTheBoard ?? false;
    this.correctionSeconds = settings.correctionSeconds ?? usualCorrectionSeconds;
    this.tieBreaks = settings.tieBreaks;
    this.dropEarlyLeavers = settings.dropEarlyLeavers ?? false;
  }

  @Field(() => Boolean, { description: 'Whether every round has been paired, and has all its results.' })
  get finished(): boolean {
    return isFinished(this.tournament);
  }

  @Field(() => Int, { description: 'How many rounds it is to have.' })
  get roundCount(): number {
    return roundsInAll(this.tournament);
  }

  @Field(() => Int)
  get entrantCount(): number {
    return numbersOf(this.tournament).length;
  }

  @Field(() => [EntrantView], { description: 'By number, with those who have withdrawn.' })
  @ListSize(mostInSwiss)
  get entrants(): EntrantView[] {
    return numbersOf(this.tournament).map((number) => entrantIn(this.tournament, number));
  }

  @Field(() => [EntrantView], { description: 'Those whom restoreEntrant can bring back, by number.' })
  @ListSize(highestNumber)
  get removedEntrants(): EntrantView[] {
    return this.tournament.entrants.flatMap(({ removed }, index) =>
      removed ? entrantIn(this.tournament, index + 1) : [],
    );
  }

  @Field(() => [RoundView], { description: 'Those paired so far.' })
  @ListSize(mostRounds)
  get rounds(): RoundView[] {
    return this.tournament.rounds.map((round, index) => new RoundView(this.tournament, index + 1, round));
  }

  @Field(() => RoundView, { nullable: true, description: 'Null where it has not been paired.' })
  round(
    @Arg('number', () => Int, { nullable: true, description: 'Left out, the round last paired.' })
    given: number | null | undefined,
  ): RoundView | null {
    const number = given ?? this.tournament.rounds.length;
    const round = this.tournament.rounds[number - 1];
    return round ? new RoundView(this.tournament, number, round) : null;
  }

  @Field(() => [EntrantStanding], {
    description:
      'By points, then by the tie-breaks. Games with no result yet do not count, nor does a bye until its round has every result.',
  })
  @ListSize(mostInSwiss)
  @Cost(2000)
  get standings(): EntrantStanding[] {
    return standingsOf(this.tournament).map((each) => ({
      ...each,
      entrant: entrantIn(this.tournament, each.entrant),
      rounds: each.card.map((outcome) => ({ annulled: false, ...outcome })),
    }));
  }
}

export const TournamentConnection = connectionOf('TournamentConnection', () => TournamentView);

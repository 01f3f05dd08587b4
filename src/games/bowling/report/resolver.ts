import { Arg, Ctx, Field, ID, Int, ObjectType, Query, Resolver } from 'type-graphql';
import { needs, Needs } from '#api/access/needs.ts';
import type { Context } from '#api/caller.ts';
import { ListSize } from '#api/graphql/cost.ts';
import { parse } from '#contract/fields.ts';
import { orThrow } from '#contract/refusal.ts';
import { mostDaysReported } from '../desk/rules/limits.ts';
import { lanesOfAVenue } from '../lane/graphql/results.ts';
import type { Figures } from '../lane/rules/visit/figures.ts';
import { venueReport } from './report.ts';
import { range } from './stays.ts';

@ObjectType({ simpleResolvers: true })
class VisitFigures implements Figures {
  @Field(() => Int)
  visits!: number;

  @Field(() => Int, { description: 'One who was removed before bowling is not counted.' })
  bowlers!: number;

  @Field(() => Int, { description: 'Every frame in which a ball was thrown, in abandoned games too.' })
  frames!: number;

  @Field(() => Int, { description: "Finished games, each one bowler's." })
  games!: number;

  @Field(() => Int, { description: "Of lane time, so those of a league's pair count twice." })
  minutes!: number;
}

@ObjectType({ simpleResolvers: true })
class LaneFigures extends VisitFigures {
  @Field(() => ID)
  alley!: string;
}

@ObjectType({ simpleResolvers: true })
class HourFigures extends VisitFigures {
  @Field(() => Int, { description: "From 0 to 23, by the venue's clock." })
  hour!: number;
}

@ObjectType({ simpleResolvers: true })
class DayFigures extends VisitFigures {
  @Field(() => String)
  day!: string;
}

@ObjectType({
  simpleResolvers: true,
  description: 'Of the visits that began on these days, those under way too.',
})
class VenueReport extends VisitFigures {
  @Field(() => [LaneFigures], {
    description:
      "The venue's lanes, and any other that was used. A visit that was moved counts where it began, and its frames and minutes where they were.",
  })
  @ListSize(lanesOfAVenue)
  byLane!: LaneFigures[];

  @Field(() => [HourFigures], { description: 'By the hour in which each visit began, from 4 round to 3.' })
  @ListSize(24)
  byHour!: HourFigures[];

  @Field(() => [DayFigures])
  @ListSize(mostDaysReported)
  byDay!: DayFigures[];

  @Field(() => VisitFigures)
  leagues!: VisitFigures;

  @Field(() => VisitFigures)
  openPlay!: VisitFigures;
}

@Resolver()
export class ReportResolver {
  @Query(() => VenueReport, {
    description: `For staff. Business days as YYYY-MM-DD, both included, and at most ${mostDaysReported}. Also GET /bowling/visits.csv?from=&to=.`,
  })
  @Needs(needs.staff)
  venueReport(
    @Arg('from', () => String) from: string,
    @Arg('to', () => String) to: string,
    @Ctx() { caller }: Context,
  ): Promise<Readonly<VenueReport>> {
    return venueReport(caller, orThrow(parse(range, { from, to })));
  }
}

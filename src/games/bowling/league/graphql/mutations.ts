import { Args, Ctx, Mutation, Resolver } from 'type-graphql';
import type { Caller, Context } from '#api/caller.ts';
import { namePeople } from '#people/person/find.ts';
import { refuseBowlersAtPlay } from '../at-play.ts';
import { commandLeague } from '../command.ts';
import type { Command } from '../rules/index.ts';
import { mostBowlers } from '../rules/limits.ts';
import {
  AddLeagueBowlerArgs,
  AddTeamArgs,
  AmendArgs,
  CreateLeagueArgs,
  LineUpArgs,
  RecordArgs,
  RenameTeamArgs,
  ScheduleArgs,
  SeatArgs,
  UpdateLeagueArgs,
  UpdateLeagueBowlerArgs,
  WeekArgs,
  type LeagueArgs,
} from './args.ts';
import { LeagueView } from './league.ts';

async function change(caller: Caller, type: Command['type'], args: LeagueArgs): Promise<LeagueView> {
  return new LeagueView(await commandLeague(caller, args.league, { type, ...args }, args.requestId));
}

@Resolver()
export class LeagueMutations {
  @Mutation(() => LeagueView, {
    description: 'Sets a league up, with a schedule in which every team meets every other.',
  })
  async createLeague(@Args(() => CreateLeagueArgs) args: CreateLeagueArgs, @Ctx() { caller }: Context) {
    caller.permit.toRun();
    const bowlers = [...args.teams.flatMap((team) => team.bowlers), ...args.substitutes];
    await namePeople(caller, bowlers.slice(0, mostBowlers));
    return change(caller, 'createLeague', { ...args, league: args.id });
  }

  @Mutation(() => LeagueView, { description: "Changes a league's name, rules, lanes or season." })
  updateLeague(@Args(() => UpdateLeagueArgs) args: UpdateLeagueArgs, @Ctx() { caller }: Context) {
    return change(caller, 'updateLeague', args);
  }

  @Mutation(() => LeagueView, {
    description:
      'Adds a team, and schedules afresh the weeks that have not begun. It takes the place of any bye.',
  })
  async addLeagueTeam(@Args(() => AddTeamArgs) args: AddTeamArgs, @Ctx() { caller }: Context) {
    await namePeople(caller, args.team.bowlers.slice(0, mostBowlers));
    return change(caller, 'addTeam', args);
  }

  @Mutation(() => LeagueView)
  renameLeagueTeam(@Args(() => RenameTeamArgs) args: RenameTeamArgs, @Ctx() { caller }: Context) {
    return change(caller, 'renameTeam', args);
  }

  @Mutation(() => LeagueView, { description: 'With no team, a substitute.' })
  async addLeagueBowler(
    @Args(() => AddLeagueBowlerArgs) args: AddLeagueBowlerArgs,
    @Ctx() { caller }: Context,
  ) {
    await namePeople(caller, [args.bowler]);
    return change(caller, 'addBowler', args);
  }

  @Mutation(() => LeagueView, { description: 'Their scores stay theirs, under any name and in any team.' })
  async updateLeagueBowler(
    @Args(() => UpdateLeagueBowlerArgs) args: UpdateLeagueBowlerArgs,
    @Ctx() { caller }: Context,
  ) {
    await namePeople(caller, [args.changes]);
    return change(caller, 'updateBowler', args);
  }

  @Mutation(() => LeagueView, {
    description: "Replaces a week's schedule: team numbers lane by lane, and null opposite a bye.",
  })
  scheduleWeek(@Args(() => ScheduleArgs) args: ScheduleArgs, @Ctx() { caller }: Context) {
    return change(caller, 'scheduleWeek', args);
  }

  @Mutation(() => LeagueView, {
    description:
      'Who bowls, by position. During play it holds from the first game that the position has not begun.',
  })
  async setLineUp(@Args(() => LineUpArgs) args: LineUpArgs, @Ctx() { caller }: Context) {
    await refuseBowlersAtPlay(caller, args);
    return change(caller, 'setLineUp', args);
  }

  @Mutation(() => LeagueView, {
    description:
      "Seats every meeting on its pair of lanes. A meeting's seating says whether its lanes were in use, and calling it again seats those.",
  })
  startWeek(@Args(() => WeekArgs) args: WeekArgs, @Ctx() { caller }: Context) {
    return change(caller, 'startWeek', args);
  }

  @Mutation(() => LeagueView, {
    description:
      "Seats one team's meeting, on any pair, from its first game that lacks a score. All of that game is bowled.",
  })
  seatMeeting(@Args(() => SeatArgs) args: SeatArgs, @Ctx() { caller }: Context) {
    return change(caller, 'seatMeeting', args);
  }

  @Mutation(() => LeagueView, {
    description: "Types a team's week in, or amends it: a list for each game, a score for each position.",
  })
  recordScores(@Args(() => RecordArgs) args: RecordArgs, @Ctx() { caller }: Context) {
    return change(caller, 'recordScores', args);
  }

  @Mutation(() => LeagueView, {
    description: 'Types in, amends or takes out single scores, all or none. The rest stay.',
  })
  amendScores(@Args(() => AmendArgs) args: AmendArgs, @Ctx() { caller }: Context) {
    return change(caller, 'amendScores', args);
  }
}

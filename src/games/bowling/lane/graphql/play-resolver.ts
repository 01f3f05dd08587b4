import { Args, Ctx, Mutation, Resolver } from 'type-graphql';
import type { Caller, Context } from '#api/caller.ts';
import { namePeople } from '#people/person/find.ts';
import { findParty } from '../find-party.ts';
import { afterPinfall, laneKind, partyAfter } from '../kind.ts';
import { commandLane } from '../pairs.ts';
import type { Command } from '../rules/index.ts';
import { mostBowlers } from '../rules/limits.ts';
import { renames } from '../rules/roster.ts';
import {
  AddBowlerArgs,
  BowlerArgs,
  CorrectFrameArgs,
  GuardedLaneArgs,
  OpenLaneArgs,
  PinfallArgs,
  ReassignArgs,
  RollArgs,
  SkipArgs,
  TransferArgs,
  UndoArgs,
  UpdateBowlerArgs,
  type LaneArgs,
} from './lane-args.ts';
import { ClearLaneResult, PinfallResult, RollResult } from './results.ts';
import { BowlerView } from './bowler.ts';
import { Scoreboard } from './scoreboard.ts';

const execute = (caller: Caller, type: Command['type'], args: LaneArgs) =>
  commandLane(caller, args.alley, { type, ...args }, args.requestId);

async function change(caller: Caller, type: Command['type'], args: LaneArgs): Promise<Scoreboard> {
  return new Scoreboard(await partyAfter(await execute(caller, type, args)));
}

@Resolver()
export class PlayResolver {
  @Mutation(() => RollResult, {
    description:
      'Records a ball: its pins, the pins left standing, or a foul. Where several are given they must agree. The first ball opens a lane, and there a new name adds a bowler.',
  })
  async roll(@Args(() => RollArgs) args: RollArgs, @Ctx() { caller }: Context): Promise<RollResult> {
    const outcome = await execute(caller, 'roll', args);
    return { accepted: outcome.event !== null, scoreboard: new Scoreboard(await partyAfter(outcome)) };
  }

  @Mutation(() => PinfallResult, {
    description:
      'A ball from a sensor, which knows its lane and not the bowler. It goes to whoever is up there, and never opens a lane.',
  })
  async pinfall(
    @Args(() => PinfallArgs) args: PinfallArgs,
    @Ctx() { caller }: Context,
  ): Promise<PinfallResult> {
    const { at, bowler } = await afterPinfall(await execute(caller, 'pinfall', args));
    return {
      accepted: bowler !== undefined,
      bowler: at && bowler ? new BowlerView(bowler, at.party.scoring) : null,
      scoreboard: at && new Scoreboard(at),
    };
  }

  @Mutation(() => ClearLaneResult, {
    description:
      'Removes the lane and its game, or both lanes of a pair. Finished games stay in the history.',
  })
  async clearLane(
    @Args(() => GuardedLaneArgs) args: GuardedLaneArgs,
    @Ctx() { caller }: Context,
  ): Promise<ClearLaneResult> {
    const { event, version } = await execute(caller, 'clearLane', args);
    return { cleared: event !== null, version };
  }

  @Mutation(() => Scoreboard, {
    description: 'Sets a free lane up. On such a lane, a roll for an unknown name is NOT_FOUND.',
  })
  async openLane(@Args(() => OpenLaneArgs) args: OpenLaneArgs, @Ctx() { caller }: Context) {
    await namePeople(caller, args.players.slice(0, mostBowlers));
    const outcome = await caller.execute(laneKind, args.alley, { type: 'openLane', ...args }, args.requestId);
    return new Scoreboard(await partyAfter(outcome));
  }

  @Mutation(() => Scoreboard, {
    description:
      "Replaces the balls of a frame already begun. Only the bowler's latest frame may be left unfinished.",
  })
  correctFrame(@Args(() => CorrectFrameArgs) args: CorrectFrameArgs, @Ctx() { caller }: Context) {
    return change(caller, 'correctFrame', args);
  }

  @Mutation(() => Scoreboard, { description: "Takes back the bowler's last ball." })
  undoRoll(@Args(() => UndoArgs) args: UndoArgs, @Ctx() { caller }: Context) {
    return change(caller, 'undoRoll', args);
  }

  @Mutation(() => Scoreboard, {
    description: "Gives a bowler's last balls to the bowler who really threw them, in one step.",
  })
  reassignBalls(@Args(() => ReassignArgs) args: ReassignArgs, @Ctx() { caller }: Context) {
    return change(caller, 'reassignBalls', args);
  }

  @Mutation(() => Scoreboard, { description: 'Adds a bowler at the end of the order.' })
  async addBowler(@Args(() => AddBowlerArgs) args: AddBowlerArgs, @Ctx() { caller }: Context) {
    await namePeople(caller, [args.bowler]);
    return change(caller, 'addBowler', args);
  }

  @Mutation(() => Scoreboard, {
    description:
      "Renames or reorders a bowler, or changes the bowler's person, team, handicap or no-tap. A renamed sheet is a guest's, unless the call gives `person` again.",
  })
  async updateBowler(@Args(() => UpdateBowlerArgs) args: UpdateBowlerArgs, @Ctx() { caller }: Context) {
    await namePeople(caller, [args.changes]);
    // A party's link cannot file a stranger's games under a member name either.
    const ofParty = caller.permit.grants[0]?.occupant !== undefined;
    if (ofParty && renames(args.name, args.changes.name)) args.changes.member ??= null;
    return change(caller, 'updateBowler', args);
  }

  @Mutation(() => Scoreboard, {
    description: "Takes a bowler off the lane. Finished games stay in the history, and in the team's totals.",
  })
  removeBowler(@Args(() => BowlerArgs) args: BowlerArgs, @Ctx() { caller }: Context) {
    return change(caller, 'removeBowler', args);
  }

  @Mutation(() => Scoreboard, {
    description:
      'Passes over a bowler who is late or away: they are not up until the others have finished. It ends with their next ball.',
  })
  skipBowler(@Args(() => SkipArgs) args: SkipArgs, @Ctx() { caller }: Context) {
    return change(caller, 'skipBowler', args);
  }

  @Mutation(() => Scoreboard, {
    description:
      'Starts the next game of the series with the same bowlers. An unfinished game is abandoned. A series has up to 100 games.',
  })
  nextGame(@Args(() => GuardedLaneArgs) args: GuardedLaneArgs, @Ctx() { caller }: Context) {
    return change(caller, 'nextGame', args);
  }

  @Mutation(() => Scoreboard, {
    description:
      "Moves a party to a free lane, or a league's meeting to a free pair, as after a breakdown. All the lanes change, or none.",
  })
  async transferLane(@Args(() => TransferArgs) args: TransferArgs, @Ctx() { caller }: Context) {
    caller.permit.toRun();
    const { event } = await execute(caller, 'transferLane', args);
    if (event?.type !== 'PartyLeft') throw new Error('A transfer was accepted, but no party left.');
    const arrived = { alley: event.to, party: event.party, version: event.toVersion };
    return new Scoreboard((await findParty(caller, event.party.id)) ?? arrived);
  }
}

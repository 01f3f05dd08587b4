import { GraphQLBoolean } from 'graphql';
import { z } from 'zod';
import type { Caller } from '#api/caller.ts';
import { mutationsOf } from '#api/graphql/mutations.ts';
import { anyId } from '#contract/fields.ts';
import type { Unchecked } from '#contract/kind.ts';
import { orThrow, Refused } from '#contract/refusal.ts';
import { shared } from '#contract/shared-refusals.ts';
import { knownPeople } from '#people/person/find.ts';
import { checkVenue } from '../../lane/rules/venue.ts';
import type { BowlingSettings } from '../../settings.ts';
import { refuseBowlersAtPlay, refuseClosedLanes } from '../at-play.ts';
import { commandLeague, leagueAfter, previewLeague } from '../command.ts';
import { leagueAt } from '../find.ts';
import { leagueKind } from '../kind.ts';
import { check, commands, type Command } from '../rules/commands.ts';
import { leagueId } from '../rules/league.ts';
import { LeagueView } from './league.ts';

type Call = Unchecked<Command> & { league: string; preview?: boolean; requestId?: string | null };

const place = { league: anyId };
const preview = z
  .boolean()
  .prefault(false)
  .describe('True stores nothing, and gives the league as the call would leave it, with its consequences.');

async function send(caller: Caller, call: Call): Promise<LeagueView> {
  if (call.preview) return new LeagueView(await previewLeague(caller, call.league, call));
  return new LeagueView(
    await leagueAfter(caller, await commandLeague(caller, call.league, call, call.requestId)),
  );
}

/** Access is judged in the old league, since the new one has no holder yet. */
async function startNextSeason(caller: Caller, args: Pick<Call, 'league' | 'requestId'> & { id: string }) {
  const old = await caller.read(leagueKind, args.league);
  const { runs, grants } = caller.permit;
  const from = { league: leagueAt(old).league, link: runs ? undefined : grants[0]?.id };
  const command = orThrow(check({ ...args, type: 'startNextSeason', from }));
  if (!caller.may(leagueKind, old, command)) throw new Refused(shared.forbidden('seat'));
  const id = orThrow(leagueId(args.id));
  return new LeagueView(
    await leagueAfter(caller, await caller.trusted.give(leagueKind, id, command, args.requestId)),
  );
}

const stored = { place, gives: LeagueView, run: (sending: () => Promise<LeagueView>) => sending() };

export const leagueMutations = ({ lanes: venue }: BowlingSettings) =>
  mutationsOf(commands, {
    place: { ...place, preview },
    findPeople: knownPeople,
    send,
    usual: () => ({ gives: LeagueView, run: (sending) => sending() }),
    own: {
      createLeague: {
        place: {},
        gives: LeagueView,
        run(sending, { id, lanes }) {
          orThrow(checkVenue(venue, lanes, 'lanes'));
          return sending({ league: id });
        },
      },
      updateLeague: {
        gives: LeagueView,
        run(sending, { changes }) {
          orThrow(checkVenue(venue, changes.lanes ?? [], 'changes.lanes'));
          return sending();
        },
      },
      startNextSeason: { place, gives: LeagueView, run: (_, args, caller) => startNextSeason(caller, args) },
      deleteLeague: {
        place,
        gives: GraphQLBoolean,
        run: async (_, { league, requestId }, caller) =>
          (await commandLeague(caller, league, { type: 'deleteLeague' }, requestId)).event !== null,
      },
      restoreLeague: stored,
      startWeek: stored,
      seatMeeting: {
        ...stored,
        async run(sending, args, caller) {
          orThrow(checkVenue(venue, args.lanes ?? [], 'lanes'));
          await refuseClosedLanes(caller, args);
          return sending();
        },
      },
      clearMeeting: stored,
      takeBackWeek: stored,
      setLineUp: {
        ...stored,
        async run(sending, args, caller) {
          await refuseBowlersAtPlay(caller, args);
          return sending();
        },
      },
    },
  });

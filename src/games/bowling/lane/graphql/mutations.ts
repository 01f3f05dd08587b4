import { needs } from '#api/access/needs.ts';
import { mutationsOf, type Answer } from '#api/graphql/mutations.ts';
import { orThrow } from '#contract/refusal.ts';
import { knownPeople } from '#people/person/find.ts';
import type { BowlingSettings } from '../../settings.ts';
import { partyAt } from '../find-party.ts';
import { changeGame } from '../history/change-game.ts';
import { afterPinfall, laneKind, partyAfter } from '../kind.ts';
import { readLane } from '../pair-source.ts';
import { commandLane, secondFor, type LaneOutcome } from '../pairs.ts';
import { alley, commands } from '../rules/commands.ts';
import type { FinishedGame } from '../rules/index.ts';
import { renames } from '../rules/roster.ts';
import { checkVenue } from '../rules/venue.ts';
import { BowlingGame, viewGame } from './history-types.ts';
import { ClearLaneResult, PinfallResult, RollResult } from './results.ts';
import { Scoreboard } from './scoreboard.ts';

const { voidGame, giveGame, disownGame, setOutOfOrder, callDesk, cancelCall, answerCall, ...inPlay } =
  commands;

const scoreboardAfter = async (outcome: LaneOutcome) => new Scoreboard(await partyAfter(outcome));

const theScoreboard: Answer<LaneOutcome> = {
  gives: Scoreboard,
  run: (send) => send().then(scoreboardAfter),
};

export const laneMutations = ({ lanes: venue }: BowlingSettings) =>
  mutationsOf(inPlay, {
    place: { alley },
    findPeople: knownPeople,
    // Opening is for that very lane, and never for the pair that it is in.
    send: (caller, call): Promise<LaneOutcome> =>
      call.type === 'openLane'
        ? caller.execute(laneKind, call.alley, call, call.requestId)
        : commandLane(caller, call.alley, call, call.requestId),
    usual: () => theScoreboard,
    own: {
      openLane: {
        gives: Scoreboard,
        run(send, { alley: lane, limit, label }) {
          // Any lane can be opened, as by the specification's first ball. The desk seats a party only on one of the venue's.
          if (limit ?? label) orThrow(checkVenue(venue, [lane], 'alley'));
          return send().then(scoreboardAfter);
        },
      },
      roll: {
        gives: RollResult,
        async run(send): Promise<RollResult> {
          const outcome = await send();
          const scoreboard = new Scoreboard(await partyAfter(outcome));
          return { accepted: outcome.event !== null, practice: outcome.practice ?? false, scoreboard };
        },
      },
      pinfall: {
        gives: PinfallResult,
        async run(send): Promise<PinfallResult> {
          const outcome = await send();
          const { at, bowler } = await afterPinfall(outcome);
          const scoreboard = at && new Scoreboard(at);
          return {
            accepted: bowler !== undefined,
            practice: outcome.practice ?? false,
            bowler: scoreboard && bowler ? scoreboard.viewOf(bowler) : null,
            scoreboard,
          };
        },
      },
      clearLane: {
        gives: ClearLaneResult,
        async run(send): Promise<ClearLaneResult> {
          const { event, version } = await send();
          return { cleared: event !== null, version };
        },
      },
      updateBowler: {
        gives: Scoreboard,
        async run(send, { name, changes }, { permit }) {
          // A party's link cannot file a stranger's games under a member name.
          const unfiled = permit.grants[0]?.occupant !== undefined && renames(name, changes.name);
          return scoreboardAfter(await send(unfiled ? { changes: { member: null, ...changes } } : {}));
        },
      },
      transferLane: {
        gives: Scoreboard,
        async run(send, args, caller) {
          orThrow(checkVenue(venue, [args.to], 'to'));
          if (venue.length > 0 && (await readLane(caller, args.alley)).state.party?.pair)
            orThrow(checkVenue(venue, [secondFor(args)], 'toSecond'));
          const { event } = await send();
          if (event?.type !== 'PartyLeft') throw new Error('A transfer was accepted, but no party left.');
          return new Scoreboard(await partyAt(caller, event.to, event.toVersion));
        },
      },
    },
  });

const theGame: Answer<FinishedGame> = { gives: BowlingGame, run: (send) => send().then(viewGame) };

export const finishedGameMutations = mutationsOf(
  { voidGame, giveGame, disownGame },
  {
    place: { id: voidGame.input.id },
    findPeople: knownPeople,
    send: changeGame,
    usual: () => theGame,
    own: {
      disownGame: { ...theGame, needs: (permit) => (permit.person ? needs.writer : needs.desk)(permit) },
    },
  },
);

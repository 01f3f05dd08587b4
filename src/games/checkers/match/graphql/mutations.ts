import { mutationsOf } from '#api/graphql/mutations.ts';
import { anyId } from '#contract/fields.ts';
import { knownPeople } from '#people/person/find.ts';
import { refuseInMatch, refusePractice } from '../../computer/hints.ts';
import { knownEngine } from '../../engines/programs.ts';
import { endChallenges } from '../../lobby/end-challenges.ts';
import type { CheckersSettings } from '../../settings.ts';
import { makeRematch } from '../arrange.ts';
import { act, playedMove } from '../calls.ts';
import { dropForsakenOffer } from '../in-play.ts';
import { matchKind } from '../kind.ts';
import { newMatchId } from '../match-id.ts';
import { refuseFiling } from '../policy.ts';
import { commands } from '../rules/commands.ts';
import { isComputer } from '../rules/side.ts';
import { viewMove } from './position-types.ts';
import { MatchView, MoveResult, viewMatch } from './views.ts';

export const matchMutations = (settings: CheckersSettings) =>
  mutationsOf(commands, {
    place: { match: anyId.describe("The match's id.") },
    send: (caller, call) =>
      call.type === 'createMatch'
        ? caller.execute(matchKind, newMatchId(call.requestId), call, call.requestId)
        : act(caller, call, async () => {
            await refusePractice(caller, call.match, call);
            return { command: call, requestId: call.requestId };
          }),
    usual: () => ({ gives: MatchView, run: async (send) => viewMatch(await send()) }),
    own: {
      createMatch: {
        place: {},
        gives: MatchView,
        async run(send, args, caller) {
          refuseFiling(caller, args.tags ?? []);
          const given = [args.black, args.white];
          // From a position of their choice, the computer's reply would be a hint.
          if (given.some((each) => each && isComputer(each))) await refuseInMatch(caller, settings);
          const people = await knownPeople(
            caller,
            given.map((each) => each?.person),
          );
          const [black, white] = given.map(
            (each, index) =>
              each && {
                ...each,
                name: each.name ?? people[index]?.name,
                engine: knownEngine(settings, each.engine),
              },
          );
          const made = viewMatch(await send({ black, white }));
          await endChallenges(caller.trusted, made.match);
          return made;
        },
      },
      move: {
        gives: MoveResult,
        async run(send) {
          const outcome = await send();
          return { move: viewMove(playedMove(outcome)), match: viewMatch(outcome) };
        },
      },
      offerRematch: {
        gives: MatchView,
        async run(send, { match, side }, caller) {
          await dropForsakenOffer(caller, match, side);
          return viewMatch(await makeRematch(caller.trusted, (await send()).id));
        },
      },
      giveSide: {
        place: { match: anyId },
        gives: MatchView,
        async run(send, { person }, caller) {
          await knownPeople(caller, [person]);
          return viewMatch(await send());
        },
      },
    },
  });

import { mutationsOf } from '#api/graphql/mutations.ts';
import { anyId } from '#contract/fields.ts';
import { knownPeople } from '#people/person/find.ts';
import { refuseBowlersAtPlay } from '../at-play.ts';
import { commandLeague } from '../command.ts';
import { commands } from '../rules/commands.ts';
import { LeagueView } from './league.ts';

export const leagueMutations = mutationsOf(commands, {
  place: { league: anyId },
  findPeople: knownPeople,
  send: async (caller, call) =>
    new LeagueView(await commandLeague(caller, call.league, call, call.requestId)),
  usual: () => ({ gives: LeagueView, run: (send) => send() }),
  own: {
    createLeague: { place: {}, gives: LeagueView, run: (send, { id }) => send({ league: id }) },
    setLineUp: {
      gives: LeagueView,
      async run(send, args, caller) {
        await refuseBowlersAtPlay(caller, args);
        return send();
      },
    },
  },
});

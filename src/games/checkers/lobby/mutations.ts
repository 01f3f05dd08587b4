import { GraphQLBoolean } from 'graphql';
import type { Caller } from '#api/caller.ts';
import { checkRequestId } from '#api/trusted.ts';
import { derivedId } from '#api/derived-id.ts';
import { mutationsOf } from '#api/graphql/mutations.ts';
import { optional, personId } from '#contract/fields.ts';
import { Refused } from '#contract/refusal.ts';
import { shared } from '#contract/shared-refusals.ts';
import { findPerson, knownPeople, knownPerson, type Found } from '#people/person/find.ts';
import { MatchView, viewMatch } from '../match/graphql/views.ts';
import { matchKind } from '../match/kind.ts';
import { lobbyKind, theLobby } from './kind.ts';
import { refuse } from './refusals.ts';
import { commands } from './rules.ts';
import { settleChallenge } from './settle.ts';
import { ChallengeView } from './types.ts';

interface Acting {
  readonly person?: string | null | undefined;
}

async function findMember(caller: Caller, { person }: Acting): Promise<Found | undefined> {
  return (await knownPeople(caller, [person ?? caller.permit.person]))[0];
}

async function knownMember(caller: Caller, args: Acting): Promise<Found> {
  const member = await findMember(caller, args);
  if (!member) throw new Refused(shared.forbidden('no-member'));
  return member;
}

const as = (member: Found | undefined) => ({ person: member?.id, formerIds: member?.formerIds ?? [] });

export const lobbyMutations = mutationsOf(commands, {
  place: {
    person: optional(personId).describe(
      'In place of a personal link: the member for whom the desk acts, or anyone on an open server.',
    ),
  },
  send(caller, call) {
    // All members write to one stream, so each has request ids of their own.
    const own = checkRequestId(call.requestId) && derivedId(`lobby ${call.person ?? ''}`, call.requestId);
    return caller.execute(lobbyKind, theLobby, call, own);
  },
  usual: () => ({
    gives: GraphQLBoolean,
    run: async (send, args: Acting, caller) =>
      (await send(as(await findMember(caller, args)))).event !== null,
  }),
  own: {
    challenge: {
      gives: ChallengeView,
      async run(send, args, caller) {
        const member = await knownMember(caller, args);
        const invited = args.opponent == null ? undefined : await knownPerson(caller, args.opponent);
        const { event, state } = await send(as(member));
        if (event?.type !== 'ChallengeMade') throw new Error('A challenge was accepted but not made.');
        const now = state.challenges.find(({ id }) => id === event.id);
        return new ChallengeView(
          now ?? event,
          member,
          now?.accepted ? await findPerson(caller, now.accepted.by) : invited,
        );
      },
    },
    accept: {
      gives: MatchView,
      async run(send, args, caller) {
        const [{ trusted }, id] = [caller, args.id.toLowerCase()];
        const member = await knownMember(caller, args);
        const { challenges } = (await trusted.read(lobbyKind, theLobby)).state;
        const open = challenges.find((each) => each.id === id && !each.accepted);
        if (open && !(await findPerson(caller, open.by))) throw new Refused(refuse.noChallenge(id));
        const outcome = await send(as(member));
        const match = await outcome.pick(
          ({ state }) => state.challenges.find((each) => each.id === id)?.accepted?.match,
        );
        await settleChallenge(trusted, id);
        return viewMatch(await trusted.read(matchKind, match));
      },
    },
  },
});

import { GraphQLBoolean } from 'graphql';
import { needs } from '#api/access/needs.ts';
import { derivedId } from '#api/derived-id.ts';
import { mutation, mutationsOf } from '#api/graphql/mutations.ts';
import { anyId } from '#contract/fields.ts';
import { Refused } from '#contract/refusal.ts';
import { grantsInForce } from '../grant/find.ts';
import { announce } from '../notices/kind.ts';
import { refuse } from '../refusals.ts';
import { idsOf, knownPerson, latestOf, trace } from './find.ts';
import { giveGames, takeGamesBack } from './gifts.ts';
import { personKind } from './kind.ts';
import { mergePeople, separatePeople } from './merges.ts';
import { commands, removedIn } from './rules.ts';
import { PersonView } from './types.ts';

const ofCommands = mutationsOf(commands, {
  place: { id: anyId },
  async send(caller, call) {
    const { id } =
      call.type === 'create'
        ? { id: derivedId('person', call.requestId) }
        : await knownPerson(caller, call.id);
    await caller.execute(personKind, id, call, call.requestId);
    return new PersonView(await knownPerson(caller, id));
  },
  usual: (spec) => ({
    place: spec === commands.create ? {} : undefined,
    gives: PersonView,
    run: (send) => send(),
  }),
});

const removePerson = mutation({
  about:
    'Takes a person who was made by mistake out of every list, and revokes their links. It is IN_USE where they have games, or a place in a league or a tournament, and details.holds says which.',
  input: { id: anyId },
  needs: needs.desk,
  gives: GraphQLBoolean,
  cost: 100_000,
  async run({ id, requestId }, caller) {
    const found = await trace(caller.trusted, id);
    if (!found) throw new Refused(refuse.noPerson(id));
    const holds = found.removedAt ? [] : await latestOf(caller, idsOf(found), 1);
    if (holds.length > 0) throw new Refused(refuse.hasPlayed(holds.map(({ what }) => what)));
    await caller.execute(personKind, found.id, { type: 'remove' }, requestId);
    // A late repeat must not end the links of someone who has been restored.
    if (removedIn((await caller.read(personKind, found.id)).state))
      for (const { id: grant } of await grantsInForce(caller, { people: idsOf(found) }, Infinity))
        await announce(caller.trusted, { type: 'GrantRevoked', grant });
    return true;
  },
});

const restorePerson = mutation({
  about: 'Brings back a person who was removed. They need a new link.',
  input: { id: anyId },
  needs: needs.desk,
  gives: PersonView,
  async run({ id, requestId }, caller) {
    await caller.execute(personKind, id, { type: 'restore' }, requestId);
    return new PersonView(await knownPerson(caller, id));
  },
});

export const personMutations = {
  ...ofCommands,
  removePerson,
  restorePerson,
  mergePeople,
  separatePeople,
  giveGames,
  takeGamesBack,
};

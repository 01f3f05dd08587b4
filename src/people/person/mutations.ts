import { GraphQLInt } from 'graphql';
import { needs } from '#api/access/needs.ts';
import { derivedId } from '#api/derived-id.ts';
import { mutation, mutationsOf } from '#api/graphql/mutations.ts';
import { checkRequestId } from '#api/trusted.ts';
import { anyId, anyName, parse } from '#contract/fields.ts';
import { orThrow, Refused } from '#contract/refusal.ts';
import { announce } from '../notices/kind.ts';
import { refuse } from '../refusals.ts';
import { knownPerson } from './find.ts';
import { personKind } from './kind.ts';
import { commands } from './rules.ts';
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

const mergePeople = mutation({
  about: 'The games and links of drop become those of keep, and the id of drop then leads to keep.',
  input: { keep: anyId, drop: anyId },
  needs: needs.desk,
  gives: PersonView,
  async run(args, caller) {
    if (args.keep.toLowerCase() === args.drop.toLowerCase()) throw new Refused(refuse.samePerson());
    const { id: keep } = await knownPerson(caller, args.keep);
    const { id: drop } = await knownPerson(caller, args.drop);
    if (keep !== drop) {
      await caller.execute(personKind, [keep, drop], { type: 'merge', drop }, args.requestId);
      await announce(caller.trusted, { type: 'PeopleMerged', drop, keep });
    }
    return new PersonView(await knownPerson(caller, keep));
  },
});

const giveGames = mutation({
  about:
    "Gives a person the finished games and matches of a name that are nobody's yet, and says how many this call gave. A call that was cut off goes on when repeated.",
  input: {
    name: anyName.describe("A bowler's member name or else name, or a player's name. Case does not count."),
    person: anyId,
  },
  needs: needs.desk,
  gives: GraphQLInt,
  cost: 100_000,
  async run(args, caller) {
    const name = orThrow(parse(anyName, args.name, 'name'));
    const { id: person } = await knownPerson(caller, args.person);
    let given = 0;
    for (const history of caller.node.histories.values())
      given += await history.give(caller, { name, person, requestId: checkRequestId(args.requestId) });
    return given;
  },
});

export const personMutations = { ...ofCommands, mergePeople, giveGames };

import { GraphQLInt } from 'graphql';
import { needs } from '#api/access/needs.ts';
import { derivedId } from '#api/derived-id.ts';
import { mutation } from '#api/graphql/mutations.ts';
import { checkRequestId } from '#api/trusted.ts';
import { anyId, anyName, parse } from '#contract/fields.ts';
import { orThrow, Refused } from '#contract/refusal.ts';
import { refuse } from '../refusals.ts';
import { knownPerson } from './find.ts';
import { personKind } from './kind.ts';

// Each game is given under a request id that comes of the gift's id, so the journal knows which games a gift had.

export const giveGames = mutation({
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
    const { id: person, gifts } = await knownPerson(caller, args.person);
    const gift = derivedId(`gift ${person}`, checkRequestId(args.requestId));
    if (gifts?.some(({ id, takenBack }) => id === gift && takenBack)) return 0;
    // It is recorded first, so that one which is cut off can be taken back too.
    await caller.trusted.execute(personKind, person, { type: 'give', gift });
    let games = 0;
    for (const history of caller.node.histories.values())
      games += (await history.give?.(caller, { name, person, requestId: gift })) ?? 0;
    await caller.trusted.execute(personKind, person, { type: 'give', gift, games });
    return games;
  },
});

export const takeGamesBack = mutation({
  about:
    "Makes the games that one giveGames gave a guest's again, and says how many this call took. A call that was cut off goes on when repeated.",
  input: { person: anyId, gift: anyId.describe('The id of one of Person.gifts.') },
  needs: needs.desk,
  gives: GraphQLInt,
  cost: 100_000,
  async run(args, caller) {
    checkRequestId(args.requestId);
    const { id: person, gifts } = await knownPerson(caller, args.person);
    const gift = gifts?.find(({ id }) => id === args.gift.toLowerCase());
    if (!gift) throw new Refused(refuse.noGift(args.gift));
    if (gift.takenBack) return 0;
    let games = 0;
    for (const history of caller.node.histories.values())
      games += (await history.takeBack?.(caller, { person, requestId: gift.id })) ?? 0;
    await caller.trusted.execute(personKind, person, { type: 'takeBack', gift: gift.id });
    return games;
  },
});

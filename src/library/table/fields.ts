import { GraphQLNonNull, type GraphQLObjectType, type GraphQLSchema } from 'graphql';
import { z } from 'zod';
import { needs } from '#api/access/needs.ts';
import type { Caller } from '#api/caller.ts';
import { LiveField } from '#api/graphql/live.ts';
import { mutation, type Mutations } from '#api/graphql/mutations.ts';
import type { RootFields } from '#api/module.ts';
import { anyId, optional } from '#contract/fields.ts';
import type { Versioned } from '#contract/kind.ts';
import { pageSize } from '#database/row-pages.ts';
import { placeArgs, playFields } from '../game/fields.ts';
import type { ServedGame } from '../game/served.ts';
import type { State } from '../game/state.ts';
import { GameTypes, pageArgs, type Field } from '../game/types.ts';
import { Viewer } from '../game/viewer.ts';
import { ladderField } from '../people/ladder.ts';
import { Usher } from './joining.ts';
import { listNeed, listTables, TableListSource, type Listing } from './list.ts';
import { joiner } from './policy.ts';
import { seatingOf, tableTypes } from './types.ts';

/** One operation cannot hold many joins. */
const joinCost = 10_000;

function seatMutations(served: ServedGame, types: GameTypes, takenSeat: GraphQLObjectType): Mutations {
  const { game, kind } = served;
  const usher = new Usher(served);
  const place = placeArgs(served);
  const ofSitters = { needs: needs.writerOrSitter, gives: types.game.ofType };
  const shownTo = ({ permit }: Caller, current: Versioned<State>) =>
    types.shown({ current, seat: new Viewer(permit, game.name).seatAfter(current) });
  return {
    [`${game.name}Join`]: mutation({
      about:
        'Takes a seat, and gives its token. With no id, it fills the oldest open table before it makes one.',
      input: {
        id: optional(anyId).describe("A table's code, in any case, and with any spaces or dashes."),
        name: optional(z.string()).describe("Up to 60 characters. Left out, it is the person's."),
        unlisted: optional(z.boolean()).describe('Makes a new table, which only its code leads to.'),
        person: optional(anyId).describe('For the desk. A personal link says it by itself.'),
        requestId: optional(anyId).describe(
          'A repeat gives the same token, so it is a secret of at least 16 characters, best a UUID.',
        ),
      },
      needs: joiner(game),
      gives: takenSeat,
      cost: joinCost,
      run: (asking, caller) => usher.join(caller, asking),
    }),
    [`${game.name}Leave`]: mutation({
      about: "Gives up a seat, which ends its token. Once the table has closed, the game's bot plays it on.",
      input: {
        ...place,
        seat: optional(z.string()).describe("A bot's, or for staff anyone's. Left out, it is the caller's."),
      },
      ...ofSitters,
      async run({ id, seat, requestId }, caller) {
        const command = await served.asSitter(caller, id, {
          type: 'leave',
          fields: { seat: seat ?? undefined },
        });
        return shownTo(caller, await caller.execute(kind, id, command, requestId));
      },
    }),
    [`${game.name}AddBot`]: mutation({
      about: "Seats the game's bot. Anyone at the table may, and may make it leave again.",
      input: place,
      ...ofSitters,
      run: async ({ id, requestId }, caller) =>
        shownTo(caller, await caller.execute(kind, id, { type: 'addBot' }, requestId)),
    }),
    [`${game.name}Rematch`]: mutation({
      about:
        'After the end, gives a new table with the caller and the bots. Each other who asks joins it, and the same tokens play there.',
      input: { ...place, seat: optional(z.string()).describe('For staff: whom to seat there.') },
      ...ofSitters,
      cost: joinCost,
      run: async ({ id, seat, requestId }, caller) =>
        shownTo(caller, await usher.rematch(caller, id, seat ?? undefined, requestId)),
    }),
  };
}

/** The root fields of a game with a table. */
export function tableFields(served: ServedGame, schema: GraphQLSchema): RootFields {
  const { status, seating, takenSeat } = tableTypes(schema);
  const types = new GameTypes(served.game, schema, {
    seating: { type: new GraphQLNonNull(seating), resolve: ({ $ }) => seatingOf(served, $) },
  });
  const {
    query,
    subscription,
    mutation: mutations,
  } = playFields(served, types, seatMutations(served, types, takenSeat));
  const both = {
    type: types.connection(),
    description:
      'The tables that are not unlisted, as the public sees them, the newest first. A subscription sends it at most twice a second.',
    args: { ...pageArgs, status: { type: status, description: 'Left out, it is OPEN and PLAYING.' } },
    extensions: { needs: listNeed },
  };
  const read: Field<Listing> = {
    ...both,
    resolve: (_root, listing, { caller }) => listTables(served, caller, listing, types.shown),
  };
  const follow: Field<Listing> = {
    ...both,
    subscribe: (_root, listing, { caller }) =>
      new LiveField(
        new TableListSource(served, caller, { ...listing, first: pageSize(listing.first) }, types.shown),
      ),
    resolve: (page) => page,
  };
  const { name, rated } = served.game;
  const list = `${name}List`;
  return {
    query: { ...query, [list]: read, ...(rated && { [`${name}Ladder`]: ladderField(name, schema) }) },
    mutation: mutations,
    subscription: { ...subscription, [list]: follow },
  };
}

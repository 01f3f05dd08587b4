import { GraphQLID, GraphQLNonNull, GraphQLString, type GraphQLSchema } from 'graphql';
import { z } from 'zod';
import { needs } from '#api/access/needs.ts';
import { LiveField } from '#api/graphql/live.ts';
import { mutation, mutationFields, mutationsOf, type Mutations } from '#api/graphql/mutations.ts';
import { connection, type Paging } from '#api/graphql/paging.ts';
import { capital } from '#api/graphql/shape-types.ts';
import type { RootFields } from '#api/module.ts';
import { anyId, optional, parse } from '#contract/fields.ts';
import { orThrow } from '#contract/refusal.ts';
import { isNullable, mapParts, shapeOf, type Shape } from '#contract/shape.ts';
import { ifVersion, listTable } from './kind.ts';
import type { ServedGame } from './served.ts';
import { SightSource } from './sight-source.ts';
import { GameTypes, pageArgs, type Field } from './types.ts';

interface Which {
  readonly id: string;
  readonly seat?: string | null;
}

const aboutId = ({ game }: ServedGame) =>
  game.table ? "The table's code." : 'Any 1 to 64 ASCII letters, digits, - or _.';

export const placeArgs = (served: ServedGame) => ({
  id: anyId.describe(aboutId(served)),
  requestId: optional(anyId).describe('A call that is sent again with the same one applies once.'),
});

/** To GraphQL, null and left out are one. It has dates where rules have numbers. */
const fromClient = (shape: Shape, fields: object) =>
  mapParts(shape, fields, (part, own) => {
    if (part instanceof Date) return part.getTime();
    if (own.required && typeof part === 'object' && part !== null) {
      const nullable = own.required.filter((key) => isNullable(own.properties?.[key] ?? {}));
      return { ...Object.fromEntries(nullable.map((key) => [key, null])), ...part };
    }
    return part === null && (own.type ?? own.anyOf) && !isNullable(own) ? undefined : part;
  }) as object;

const anyFields = optional(z.record(z.string(), z.unknown()));

/** A mutation for each of the game's commands, and one that gives any of them. */
function commandMutations(served: ServedGame, types: GameTypes): Mutations {
  const { game, kind } = served;
  const inputs = new Map(Object.entries(game.commands).map(([type, own]) => [type, shapeOf(own, 'input')]));
  const place = placeArgs(served);
  const gives = types.game.ofType;
  const own = mutationsOf(kind.commands, {
    place,
    async send(caller, { type }, args) {
      const {
        id,
        requestId,
        ifVersion: seen,
        ...given
      } = args as typeof args & { ifVersion?: number | null };
      const command = {
        type,
        fields: fromClient(inputs.get(type) ?? {}, given),
        ifVersion: seen ?? undefined,
      };
      return types.shown(await served.give(caller, id, command, requestId));
    },
    usual: () => ({ gives, needs: needs.writerOrSitter, run: (send) => send() }),
  });
  const any = mutation({
    about: 'Gives any command by its name, for a client that has no generated types.',
    input: {
      ...place,
      command: z.string(),
      fields: anyFields.describe('As the rules take them, with instants in milliseconds since 1970.'),
      ifVersion,
    },
    needs: needs.writerOrSitter,
    gives,
    async run({ id, command: type, fields, ifVersion: seen, requestId }, caller) {
      const given = orThrow(parse(anyFields, fields, 'fields')) ?? {};
      const command = { type, fields: given, ifVersion: seen ?? undefined };
      return types.shown(await served.give(caller, id, command, requestId));
    },
  });
  return { ...own, [`sendTo${capital(game.name)}`]: any };
}

/** The query, the subscription and the mutations that every developer's game has, with `more` mutations. */
export function playFields(served: ServedGame, types: GameTypes, more: Mutations = {}): RootFields {
  const { name, view, table } = served.game;
  const seat = {
    type: GraphQLString,
    description: "Whose view to give. Left out, it is the token's seat, or else the public's.",
  };
  const id = { type: new GraphQLNonNull(GraphQLID), description: aboutId(served) };
  const both = {
    type: types.game,
    args: { id, ...((view ?? table) && { seat }) },
    extensions: { needs: needs.visitor },
  };
  const read: Field<Which> = {
    ...both,
    resolve: async (_root, which, { caller }) =>
      types.shown(await served.read(caller, which.id, which.seat ?? undefined)),
  };
  const follow: Field<Which> = {
    ...both,
    description: 'The game now, then after each change. A reader that falls behind skips to the newest.',
    subscribe: (_root, which, { caller }) =>
      new LiveField(new SightSource(served, caller, which.id, which.seat ?? undefined, types.shown)),
    resolve: (shown) => shown,
  };
  return {
    query: { [name]: read },
    mutation: mutationFields({ ...commandMutations(served, types), ...more }, types.shapes),
    subscription: { [name]: follow },
  };
}

const listField = ({ game, kind }: ServedGame, types: GameTypes): Field<Paging> => ({
  type: types.connection(),
  description: 'Those that the game lists, as the public sees them. The last to join the list comes first.',
  args: pageArgs,
  extensions: { needs: needs.list('live') },
  resolve(_root, paging, { caller }) {
    const page = listTable(game).page({ index: 'byGame', where: { game: game.name }, ...paging });
    return connection(caller.query(page), async ({ id }) => {
      const current = await caller.read(kind, id.slice(game.name.length + 1));
      return game.listed?.(current.state.own) ? types.shown({ current, seat: undefined }) : null;
    });
  },
});

/** The root fields of a game with no table. `schema` has the types that all games share. */
export function fieldsOf(served: ServedGame, schema: GraphQLSchema): RootFields {
  const { name, listed } = served.game;
  const types = new GameTypes(served.game, schema);
  const { query, ...others } = playFields(served, types);
  return { ...others, query: { ...query, ...(listed && { [`${name}List`]: listField(served, types) }) } };
}

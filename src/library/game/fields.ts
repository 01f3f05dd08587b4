import {
  GraphQLID,
  GraphQLInt,
  GraphQLList,
  GraphQLNonNull,
  GraphQLObjectType,
  GraphQLString,
  type GraphQLFieldConfig,
  type GraphQLSchema,
} from 'graphql';
import { needs } from '#api/access/needs.ts';
import type { Caller, Context } from '#api/caller.ts';
import type { CostExtensions } from '#api/graphql/cost.ts';
import { LiveField } from '#api/graphql/live.ts';
import { connection, type Paging } from '#api/graphql/paging.ts';
import { mutationFields, mutationsOf } from '#api/graphql/mutations.ts';
import { capital, ShapeTypes } from '#api/graphql/shape-types.ts';
import { StateSource } from '#api/live/state-source.ts';
import { anyId, optional } from '#contract/fields.ts';
import type { RootFields } from '#api/module.ts';
import type { Versioned } from '#contract/kind.ts';
import { orThrow, Refused } from '#contract/refusal.ts';
import { shared } from '#contract/shared-refusals.ts';
import type { Checked } from './check.ts';
import { listTable, type GameKind } from './kind.ts';
import { noSeat, viewOf } from './rules.ts';
import { isNullable, mapParts, shapeOf, type Shape } from '#contract/shape.ts';

type Field<Args> = GraphQLFieldConfig<unknown, Context, Args>;

interface Which {
  readonly id: string;
  readonly seat?: string | null;
}

const id = { type: new GraphQLNonNull(GraphQLID), description: 'Any 1 to 64 ASCII letters, digits, - or _.' };

/** The seat whose view a caller gets: the one asked for, if they may see it, and else their token's. */
function seatFor({ permit }: Caller, game: string, { id: place, seat: asked }: Which): string | undefined {
  const own = permit.grants.find((grant) => grant.game === game && grant.place === place);
  const seat = asked ?? own?.seat;
  if (seat === undefined) return undefined;
  permit.rely();
  if (permit.readsAll || (own && (own.seat === undefined ? !own.readOnly : own.seat === seat))) return seat;
  throw new Refused(shared.forbidden(own ? 'seat' : 'place'));
}

/** To GraphQL, null and left out are one. It has dates where rules have numbers. */
const fromClient = (shape: Shape, fields: object) =>
  mapParts(shape, fields, (part, own) => {
    if (part instanceof Date) return part.getTime();
    if (own.required && typeof part === 'object' && part !== null) {
      const nullable = own.required.filter((key) => isNullable(own.properties?.[key] ?? {}));
      return { ...Object.fromEntries(nullable.map((key) => [key, null])), ...part };
    }
    return part === null && (own.type ?? own.anyOf) && !isNullable(own) ? undefined : part;
  });

const forClient = (shape: Shape, view: object) =>
  mapParts(shape, view, (part, { placar }) =>
    placar === 'instant' && typeof part === 'number' ? new Date(part) : part,
  ) as object;

/** A game's queries, mutations and subscription. `schema` has the types that all games share. */
export function fieldsOf(game: Checked, kind: GameKind, schema: GraphQLSchema): RootFields {
  const { name } = game;
  const types = new ShapeTypes();
  const inputs = new Map(Object.entries(game.commands).map(([type, own]) => [type, shapeOf(own, 'input')]));
  const shape = shapeOf(game.view ?? game.state, 'output');
  const type = new GraphQLNonNull(
    new GraphQLObjectType({
      name: capital(name),
      description: shape.description,
      fields: {
        id: { type: id.type },
        version: {
          type: new GraphQLNonNull(GraphQLInt),
          description: 'Counts its events. One that was never played is at 0.',
        },
        ...types.fields(shape, capital(name)),
      },
    }),
  );
  const shown = ({ id: own, version: events, state }: Versioned<unknown>, seat?: string) => ({
    ...forClient(shape, viewOf(game, state, seat)),
    id: own,
    version: events,
  });
  const seen = (current: Versioned<unknown>, seat: string | undefined) => {
    orThrow(noSeat(game, current.state, seat));
    return shown(current, seat);
  };
  const args = {
    id,
    ...(game.view && {
      seat: {
        type: GraphQLString,
        description: "Whose view to give. Left out, it is the token's seat, or else the public's.",
      },
    }),
  };

  const read: Field<Which> = {
    type,
    args,
    extensions: { needs: needs.visitor },
    async resolve(_root, which, { caller }) {
      const seat = game.view && seatFor(caller, name, which);
      return seen(await caller.read(kind, which.id), seat);
    },
  };

  const follow: Field<Which> = {
    type,
    args,
    extensions: { needs: needs.visitor },
    description: 'The game now, then after each change. A reader that falls behind skips to the newest.',
    subscribe(_root, which, { caller }) {
      const seat = game.view && seatFor(caller, name, which);
      return new LiveField(
        new StateSource(caller.follow(kind, which.id, JSON.stringify([seat])), (current) =>
          seen(current, seat),
        ),
      );
    },
    resolve: (view) => view,
  };

  const mutations = mutationsOf(kind.commands, {
    place: {
      id: anyId.describe(id.description),
      requestId: optional(anyId).describe('A call that is sent again with the same one applies once.'),
    },
    async send(caller, { type: command }, args) {
      const {
        id: place,
        requestId,
        ifVersion,
        ...given
      } = args as typeof args & { ifVersion?: number | null };
      const fields = fromClient(inputs.get(command) ?? {}, given) as { seat?: string };
      const call = { type: command, fields, ifVersion: ifVersion ?? undefined };
      return shown(await caller.execute(kind, place, call, requestId), fields.seat);
    },
    usual: () => ({ gives: type.ofType, run: (send) => send() }),
  });

  return {
    query: {
      [name]: read,
      ...(game.listed && { [`${name}List`]: listField(game, kind, schema, type, shown) }),
    },
    mutation: mutationFields(mutations, types),
    subscription: { [name]: follow },
  };
}

function listField(
  { name, listed }: Checked,
  kind: GameKind,
  schema: GraphQLSchema,
  type: GraphQLNonNull<GraphQLObjectType>,
  shown: (current: Versioned<unknown>) => object,
): Field<Paging> {
  const list = new GraphQLObjectType({
    name: `${capital(name)}Connection`,
    fields: {
      nodes: {
        type: new GraphQLNonNull(new GraphQLList(type)),
        extensions: { listSize: 'first' } satisfies CostExtensions,
      },
      pageInfo: { type: new GraphQLNonNull(schema.getType('PageInfo') as GraphQLObjectType) },
    },
  });
  return {
    type: new GraphQLNonNull(list),
    description: 'Those that the game lists, as the public sees them. The last to join the list comes first.',
    args: {
      first: { type: new GraphQLNonNull(GraphQLInt), defaultValue: 50 },
      after: { type: GraphQLString },
    },
    extensions: { needs: needs.list('live') },
    resolve(_root, paging, { caller }) {
      const page = listTable(name, listed).page({ index: 'byGame', where: { game: name }, ...paging });
      return connection(caller.query(page), async ({ id }) => {
        const current = await caller.read(kind, id.slice(name.length + 1));
        return listed?.(current.state) ? shown(current) : null;
      });
    },
  };
}

import {
  GraphQLID,
  GraphQLInt,
  GraphQLList,
  GraphQLNonNull,
  GraphQLObjectType,
  GraphQLString,
  type GraphQLFieldConfig,
  type GraphQLFieldConfigMap,
  type GraphQLSchema,
} from 'graphql';
import type { Context } from '#api/caller.ts';
import type { CostExtensions } from '#api/graphql/cost.ts';
import { Json } from '#api/graphql/scalars.ts';
import { capital, ShapeTypes } from '#api/graphql/shape-types.ts';
import { mapParts, shapeOf, type Shape } from '#contract/shape.ts';
import type { Checked } from './check.ts';
import type { Sight } from './served.ts';
import { viewAsJson, viewOf } from './views.ts';

export type Field<Args, Root = unknown> = GraphQLFieldConfig<Root, Context, Args>;

/** A game as its GraphQL type takes it: the view's fields, and under `$` what the others are made from. */
export interface Shown {
  readonly $: Sight & { readonly view: object };
}

export const pageArgs = {
  first: { type: new GraphQLNonNull(GraphQLInt), defaultValue: 50 },
  after: { type: GraphQLString },
};

/** GraphQL has dates where rules have numbers. */
const withDates = (shape: Shape, view: object) =>
  mapParts(shape, view, (part, { placar }) =>
    placar === 'instant' && typeof part === 'number' ? new Date(part) : part,
  ) as object;

/** The GraphQL types of one game. */
export class GameTypes {
  readonly shapes = new ShapeTypes();
  readonly game: GraphQLNonNull<GraphQLObjectType>;
  private readonly shape: Shape;
  private readonly hasDates: boolean;

  constructor(
    private readonly rules: Checked,
    private readonly schema: GraphQLSchema,
    more: GraphQLFieldConfigMap<Shown, Context> = {},
  ) {
    const { name, view, state } = rules;
    const shape = (this.shape = shapeOf(view ?? state, 'output'));
    this.hasDates = JSON.stringify(shape).includes('"placar":"instant"');
    const fields: GraphQLFieldConfigMap<Shown, Context> = {
      id: { type: new GraphQLNonNull(GraphQLID) },
      version: {
        type: new GraphQLNonNull(GraphQLInt),
        description: 'Counts its events. One that was never played is at 0.',
      },
      ...this.shapes.fields(shape, capital(name)),
      asJson: {
        type: Json,
        description: 'The whole view as its rules give it, with instants in milliseconds since 1970.',
        resolve: ({ $ }) => viewAsJson(rules, $.view),
      },
      ...more,
    };
    const type = new GraphQLObjectType({ name: capital(name), description: shape.description, fields });
    this.game = new GraphQLNonNull(type);
  }

  readonly shown = ({ current, seat }: Sight): Shown => {
    const view = viewOf(this.rules, current.state.own, seat);
    const own = { id: current.id, version: current.version, $: { current, seat, view } };
    return Object.assign({}, this.hasDates ? withDates(this.shape, view) : view, own);
  };

  connection(): GraphQLNonNull<GraphQLObjectType> {
    return new GraphQLNonNull(
      new GraphQLObjectType({
        name: `${capital(this.rules.name)}Connection`,
        fields: {
          nodes: {
            type: new GraphQLNonNull(new GraphQLList(this.game)),
            extensions: { listSize: 'first' } satisfies CostExtensions,
          },
          pageInfo: { type: new GraphQLNonNull(this.schema.getType('PageInfo') as GraphQLObjectType) },
        },
      }),
    );
  }
}

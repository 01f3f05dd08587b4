import {
  GraphQLBoolean,
  GraphQLEnumType,
  GraphQLFloat,
  GraphQLInputObjectType,
  GraphQLInt,
  GraphQLList,
  GraphQLNonNull,
  GraphQLObjectType,
  GraphQLString,
  type GraphQLFieldConfigArgumentMap,
  type GraphQLFieldConfigMap,
  type GraphQLInputType,
  type GraphQLNullableType,
  type GraphQLOutputType,
} from 'graphql';
import type { CostExtensions } from '../../api/graphql/cost.ts';
import { DateTime, Json } from '../../api/graphql/scalars.ts';
import { isNullable, withoutNull, type Shape } from './shape.ts';

/** What a list of objects with no `max` is taken to hold, where an operation's cost is estimated. */
const usualListSize = 100;

const scalars = { string: GraphQLString, integer: GraphQLInt, number: GraphQLFloat, boolean: GraphQLBoolean };

const isName = (text: unknown): text is string =>
  typeof text === 'string' && /^(?!__|(true|false|null)$)[A-Za-z_]\w*$/.test(text);

export const capital = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);

const sizeOf = (given: Shape): number => {
  const { type, items, maxItems = usualListSize } = withoutNull(given);
  return type === 'array' && typeof items === 'object' ? maxItems * sizeOf(items) : 1;
};

/** The GraphQL types of one game. Each is named for where it is first met. What GraphQL cannot say is `JSON`. */
export class GameTypes {
  /** The same values are the same enum wherever they are, so that a client can send back what it read. */
  private readonly enums = new Map<string, GraphQLEnumType>();

  fields(shape: Shape, owner: string): GraphQLFieldConfigMap<unknown, unknown> {
    return this.each(shape, (field, key, optional) => ({
      type: this.typeOf(field, owner + capital(key), 'output', optional) as GraphQLOutputType,
      description: field.description,
      extensions:
        withoutNull(field).type === 'array' ? ({ listSize: sizeOf(field) } satisfies CostExtensions) : {},
    }));
  }

  arguments(shape: Shape, owner: string): GraphQLFieldConfigArgumentMap {
    return this.each(shape, (field, key, optional) => ({
      type: this.typeOf(field, owner + capital(key), 'input', optional) as GraphQLInputType,
      description: field.description,
    }));
  }

  private each<T>(
    { properties = {}, required = [] }: Shape,
    make: (field: Shape, key: string, optional: boolean) => T,
  ) {
    return Object.fromEntries(
      Object.entries(properties).map(([key, field]) => [key, make(field, key, !required.includes(key))]),
    );
  }

  private typeOf(shape: Shape, name: string, io: 'input' | 'output', optional = false) {
    const type = this.nullableOf(withoutNull(shape), name, io);
    return optional || isNullable(shape) || type === Json ? type : new GraphQLNonNull(type);
  }

  private nullableOf(shape: Shape, name: string, io: 'input' | 'output'): GraphQLNullableType {
    const { type, items, prefixItems, properties = {}, enum: values, placar } = shape;
    if (placar === 'instant') return DateTime;
    if (values?.every(isName)) return this.enumOf(values, name);
    if (typeof type === 'string' && Object.hasOwn(scalars, type))
      return scalars[type as keyof typeof scalars];
    if (type === 'array' && typeof items === 'object' && !prefixItems)
      return new GraphQLList(this.typeOf(items, name, io));
    const keys = Object.keys(properties);
    if (type !== 'object' || keys.length === 0 || !keys.every(isName)) return Json;
    return io === 'output'
      ? new GraphQLObjectType({ name, fields: this.fields(shape, name) })
      : new GraphQLInputObjectType({ name: `${name}Input`, fields: this.arguments(shape, name) });
  }

  private enumOf(values: readonly string[], name: string): GraphQLEnumType {
    const key = values.toSorted().join();
    const type =
      this.enums.get(key) ??
      new GraphQLEnumType({ name, values: Object.fromEntries(values.map((value) => [value, {}])) });
    this.enums.set(key, type);
    return type;
  }
}

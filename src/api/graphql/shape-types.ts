import { isDeepStrictEqual } from 'node:util';
import {
  assertObjectType,
  GraphQLBoolean,
  GraphQLEnumType,
  GraphQLFloat,
  GraphQLID,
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
  type GraphQLSchema,
} from 'graphql';
import { getMetadataStorage } from 'type-graphql';
import type { CostExtensions } from './cost.ts';
import { DateTime, Json } from './scalars.ts';
import { isNullable, withoutNull, type Shape } from '#contract/shape.ts';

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

/** What the clients of a named type depend on. */
const signatureOf = ({ enum: values, properties, required }: Shape) => ({
  values: values?.toSorted(),
  properties,
  required: required?.toSorted(),
});

/** A class with `@ObjectType`. */
export type OutputClass = abstract new (...values: never[]) => object;

/**
 * The GraphQL types of schemas. What GraphQL cannot say is `JSON`. Each has its schema's `typeName`, or else is named
 * for its own place alone, so that no change elsewhere renames it.
 */
export class ShapeTypes {
  private readonly named = new Map<string, { signature: object; type: GraphQLNullableType }>();

  /** Placar's own modules share the types of `shared`, and show their defaults. A developer's game has none. */
  constructor(private readonly shared?: GraphQLSchema) {}

  ofClass(type: OutputClass): GraphQLObjectType {
    const { name = '' } = getMetadataStorage().objectTypes.find(({ target }) => target === type) ?? {};
    return assertObjectType(this.shared?.getType(name));
  }

  fields(shape: Shape, owner: string): GraphQLFieldConfigMap<unknown, unknown> {
    return this.each(shape, (field, key, optional) => ({
      type: this.typeOf(field, owner + capital(key), 'output', optional) as GraphQLOutputType,
      description: field.description,
      extensions:
        withoutNull(field).type === 'array' ? ({ listSize: sizeOf(field) } satisfies CostExtensions) : {},
    }));
  }

  arguments(shape: Shape, owner: string): GraphQLFieldConfigArgumentMap {
    return this.each(shape, (field, key, optional) => {
      const defaultValue = this.shared && field.default;
      const [taken, mayLack] = defaultValue === undefined ? [field, optional] : [withoutNull(field), false];
      return {
        type: this.typeOf(taken, owner + capital(key), 'input', mayLack) as GraphQLInputType,
        description: field.description ?? (this.shared && withoutNull(field).description),
        defaultValue,
      };
    });
  }

  private each<T>(
    { properties = {}, required = [] }: Shape,
    make: (field: Shape, key: string, optional: boolean) => T,
  ) {
    const offered = Object.entries(properties).filter(([, field]) => !field.fromServer);
    return Object.fromEntries(
      offered.map(([key, field]) => [key, make(field, key, !required.includes(key))]),
    );
  }

  private typeOf(shape: Shape, name: string, io: 'input' | 'output', optional = false) {
    const inner = withoutNull(shape);
    const type = this.nullableOf(inner, shape.typeName ?? inner.typeName ?? name, io);
    return optional || isNullable(shape) || type === Json ? type : new GraphQLNonNull(type);
  }

  private nullableOf(shape: Shape, name: string, io: 'input' | 'output'): GraphQLNullableType {
    const { type, items, prefixItems, properties = {}, enum: values, placar } = shape;
    if (placar === 'instant') return DateTime;
    const known = placar === 'id' ? GraphQLID : this.shared?.getType(shape.inputName ?? shape.typeName ?? '');
    if (known) return known;
    if (values?.every(isName))
      return this.once(
        name,
        shape,
        () => new GraphQLEnumType({ name, values: Object.fromEntries(values.map((value) => [value, {}])) }),
      );
    if (typeof type === 'string' && Object.hasOwn(scalars, type))
      return scalars[type as keyof typeof scalars];
    if (type === 'array' && typeof items === 'object' && !prefixItems)
      return new GraphQLList(this.typeOf(items, name, io));
    const keys = Object.keys(properties);
    if (type !== 'object' || keys.length === 0 || !keys.every(isName)) return Json;
    const { inputName: input = `${name}Input`, inputAbout: description } = shape;
    return io === 'output'
      ? this.once(name, shape, () => new GraphQLObjectType({ name, fields: this.fields(shape, name) }))
      : this.once(
          input,
          shape,
          () => new GraphQLInputObjectType({ name: input, description, fields: this.arguments(shape, name) }),
        );
  }

  private once(name: string, shape: Shape, make: () => GraphQLNullableType): GraphQLNullableType {
    const signature = signatureOf(shape);
    const known = this.named.get(name) ?? { signature, type: make() };
    if (!isDeepStrictEqual(known.signature, signature))
      throw new Error(`two schemas that differ are both called ${name}`);
    this.named.set(name, known);
    return known.type;
  }
}

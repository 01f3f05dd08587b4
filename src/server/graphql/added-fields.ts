import { GraphQLObjectType, GraphQLSchema, validateSchema } from 'graphql';
import type { Module } from '#api/module.ts';
import { StartupError } from '#startup-error.ts';

/** The schema with the root fields of a module that brings them as plain graphql-js. */
export function withFieldsOf(schema: GraphQLSchema, { name, fields }: Module): GraphQLSchema {
  if (!fields) return schema;
  try {
    const [added, config] = [fields(schema), schema.toConfig()];
    const roots = (['query', 'mutation', 'subscription'] as const).map((root) => {
      const own = (config[root] as GraphQLObjectType).toConfig();
      const taken = Object.keys(added[root]).find((field) => field in own.fields);
      if (taken) throw new Error(`the server has a ${root} called ${taken} already`);
      return new GraphQLObjectType({ ...own, fields: { ...own.fields, ...added[root] } });
    });
    const [query, mutation, subscription] = roots;
    const types = config.types.filter((type) => !roots.some((root) => root.name === type.name));
    const extended = new GraphQLSchema({
      ...config,
      query,
      mutation,
      subscription,
      types,
      assumeValid: false,
    });
    const [fault] = validateSchema(extended);
    if (fault) throw fault;
    return extended;
  } catch (error) {
    const why = (error as Error).message
      .replace(/^Schema must .* named "(\w+)"/, 'it needs a type called $1, and that name is taken')
      .replace(/\.$/, '');
    throw new StartupError(
      `The game "${name}" does not fit the GraphQL schema: ${why}. Rename the game, or that part of it.`,
    );
  }
}

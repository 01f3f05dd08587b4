import { isObjectType, type GraphQLSchema } from 'graphql';
import { getMetadataStorage } from 'type-graphql';
import type { CostExtensions } from '#api/graphql/cost.ts';

/**
 * Gives each computed field a resolver that only reads it. type-graphql wraps a getter in several calls, and
 * graphql-jit reads a field that has no resolver up to five times.
 */
export function readGettersDirectly(schema: GraphQLSchema): void {
  for (const { name, target } of getMetadataStorage().objectTypes) {
    const type = schema.getType(name);
    if (!isObjectType(type)) continue;
    for (const field of Object.values(type.getFields())) {
      const isGetter = 'get' in (Object.getOwnPropertyDescriptor(target.prototype, field.name) ?? {});
      const isCostly =
        !field.resolve && field.args.length === 0 && (field.extensions as CostExtensions).cost !== undefined;
      if (isGetter || isCostly) field.resolve = (view: Record<string, unknown>) => view[field.name];
    }
  }
}

import { isObjectType, type GraphQLFieldResolver, type GraphQLSchema } from 'graphql';
import { getMetadataStorage } from 'type-graphql';
import type { CostExtensions } from '#api/graphql/cost.ts';
import type { ResolverClass } from '#api/module.ts';

type Resolver = GraphQLFieldResolver<unknown, unknown, Record<string, unknown>>;
type Handler = ReturnType<typeof getMetadataStorage>['mutations'][number];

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

/**
 * Has each mutation and subscription call its method at once, with the arguments as GraphQL gives them.
 * type-graphql would copy them into instances of their classes, and wait for a validation that is switched off.
 */
export function callMethodsDirectly(
  schema: GraphQLSchema,
  instances: ReadonlyMap<ResolverClass, object>,
): void {
  const { mutations, subscriptions } = getMetadataStorage();
  for (const [root, handlers] of [
    [schema.getMutationType(), mutations],
    [schema.getSubscriptionType(), subscriptions],
  ] as const) {
    for (const handler of handlers) {
      const field = root?.getFields()[handler.schemaName];
      const instance = instances.get(handler.target as ResolverClass);
      if (field && instance) field.resolve = resolverOf(handler, instance);
    }
  }
}

function resolverOf({ params = [], methodName }: Handler, instance: object): Resolver {
  const method = Reflect.get(instance, methodName) as (...values: unknown[]) => unknown;
  const readers = params.toSorted((a, b) => a.index - b.index).map(readerOf);
  return (root, args, context, info) =>
    method.apply(
      instance,
      readers.map((read) => read(root, args, context, info)),
    );
}

function readerOf(parameter: NonNullable<Handler['params']>[number]): Resolver {
  if (parameter.kind === 'args') return (_root, args) => args;
  if (parameter.kind === 'arg') return (_root, args) => args[parameter.name];
  if (parameter.kind === 'root' && !parameter.propertyName) return (root) => root;
  if (parameter.kind === 'context' && !parameter.propertyName) return (_root, _args, context) => context;
  throw new Error(`${parameter.methodName} may take only @Args, @Arg, a whole @Root and a whole @Ctx.`);
}

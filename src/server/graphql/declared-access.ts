import { defaultFieldResolver, isIntrospectionType, isObjectType, type GraphQLSchema } from 'graphql';
import type { Need } from '#api/access/needs.ts';
import type { Context } from '#api/caller.ts';
import { StartupError } from '#startup-error.ts';

/** Has each field check what it `needs` before it runs. A root field that declares nothing stops the start. */
export function checkNeeds(schema: GraphQLSchema): void {
  const roots = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    // Subscribers share the execution of each result, so each is checked as they subscribe.
    const step = type === schema.getSubscriptionType() ? 'subscribe' : 'resolve';
    for (const field of Object.values(type.getFields())) {
      const need = field.extensions.needs as Need | undefined;
      if (!need && roots.includes(type))
        throw new StartupError(`${type.name}.${field.name} does not declare what it needs. Give it @Needs.`);
      if (!need) continue;
      const next = field[step] ?? defaultFieldResolver;
      field[step] = (root: unknown, args: unknown, context: Context, info) => {
        need(context.caller.permit, args, root);
        return next(root, args, context, info);
      };
    }
  }
}

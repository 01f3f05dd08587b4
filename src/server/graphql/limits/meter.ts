import {
  defaultFieldResolver,
  isIntrospectionType,
  isObjectType,
  OperationTypeNode,
  type FieldNode,
  type FormattedExecutionResult,
  type GraphQLResolveInfo,
  type GraphQLSchema,
} from 'graphql';
import type { Details } from '../../../engine/refusal.ts';
import { exceeded, limits } from './limits.ts';
import { isListOfObjects } from './list-sizes.ts';

const itemPrices = new WeakMap<FieldNode, number>();
/** By the execution's coerced variables: an object of its own, which a shared context is not. */
const spending = new WeakMap<object, number>();

export function priceItems(list: FieldNode, price: number): void {
  itemPrices.set(list, price);
}

/**
 * Makes each list of objects pay for its real items before they are resolved, and stops a read that
 * overspends. A mutation is left alone: its worst case was checked before it was applied.
 */
export function meterLists(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    for (const field of Object.values(type.getFields()).filter(isListOfObjects)) {
      const resolve = field.resolve ?? defaultFieldResolver;
      field.resolve = (source, args, context, info) => {
        if (info.operation.operation === OperationTypeNode.MUTATION)
          return resolve(source, args, context, info);
        // One refusal is enough. The rest of the execution is emptied, and `dropCutResult` discards it.
        if (spent(info) > limits.resultCost.max) return [];
        const list = resolve(source, args, context, info);
        return list instanceof Promise ? list.then((ready) => charge(ready, info)) : charge(list, info);
      };
    }
  }
}

const spent = (info: GraphQLResolveInfo) => spending.get(info.variableValues) ?? 0;

function charge(list: unknown, info: GraphQLResolveInfo): unknown {
  if (!Array.isArray(list)) return list;
  let total = spent(info);
  for (const node of info.fieldNodes) total += list.length * (itemPrices.get(node) ?? 1);
  spending.set(info.variableValues, total);
  if (total > limits.resultCost.max) throw exceeded('resultCost');
  return list;
}

/** A result that the meter stopped has lists that only look empty, so none of its data is sent. */
export function dropCutResult(result: FormattedExecutionResult): FormattedExecutionResult {
  const cut = result.errors?.find(
    ({ extensions }) => (extensions?.details as Details | undefined)?.limit === 'resultCost',
  );
  return cut ? { errors: [cut], data: null } : result;
}

import {
  getNamedType,
  getNullableType,
  isIntrospectionType,
  isListType,
  isObjectType,
  OperationTypeNode,
  type FieldNode,
  type GraphQLFieldResolver,
  type GraphQLResolveInfo,
  type GraphQLSchema,
} from 'graphql';
import type { CostExtensions } from '#api/graphql/cost.ts';
import { isListOfObjects, type AnyField } from './list-sizes.ts';
import { lettersPerCost, type Meter, type Metered } from './meter.ts';

/** So many values of a list of scalars are covered by the cost of its field. */
const freeScalars = 3;
/** From this length on, text is measured with its escapes. */
const longText = 128;
const textTypes = ['String', 'ID', 'JSON'];

const itemPrices = new WeakMap<FieldNode, number>();

export function priceItems(list: FieldNode, price: number): void {
  itemPrices.set(list, price);
}

/** Makes every field whose size only its value shows pay for it: lists, text and JSON. */
export function meterFields(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    for (const field of Object.values(type.getFields())) {
      if (isListOfObjects(field)) meterField(field, [], payForItems);
      else if (isShortList(field)) continue;
      else if (isListType(getNullableType(field.type))) meterField(field, [], payForScalars);
      else if (textTypes.includes(getNamedType(field.type).name)) meterField(field, '', payForText);
    }
  }
}

/** A list of scalars that is declared this short is left alone, since every ball's screen has dozens. */
function isShortList({ extensions }: AnyField): boolean {
  const { listSize } = extensions as CostExtensions;
  return typeof listSize === 'number' && listSize <= freeScalars;
}

type Payment = (value: unknown, meter: Meter, info: GraphQLResolveInfo) => unknown;

/** Once the meter has stopped, the field gives `empty`, and so the rest of the execution does no work. */
function meterField(field: AnyField, empty: unknown, pay: Payment): void {
  const { name, resolve = (source) => (source as Record<string, unknown>)[name] } = field;
  const metered: GraphQLFieldResolver<unknown, unknown> = (source, args, context, info) => {
    const { meter } = context as Metered;
    meter.payer.resume();
    if (meter.stopped) return empty;
    if (meter.turn) return meter.turn.then(() => metered(source, args, context, info));
    const value = resolve(source, args, context, info);
    return value instanceof Promise
      ? value.then((ready) => pay(ready, meter, info))
      : pay(value, meter, info);
  };
  field.resolve = metered;
}

function charge(meter: Meter, cost: number, { operation }: GraphQLResolveInfo): void {
  if (cost > 0) meter.charge(cost, operation.operation === OperationTypeNode.MUTATION);
}

const payForItems: Payment = (list, meter, info) => {
  if (!Array.isArray(list)) return list;
  let price = 0;
  for (const node of info.fieldNodes) price += itemPrices.get(node) ?? 1;
  charge(meter, list.length * price, info);
  const paced = (): unknown => meter.turn?.then(paced) ?? meter.paced(meter.unlessStopped(list), price);
  return paced();
};

const payForScalars: Payment = (list, meter, info) => {
  if (!Array.isArray(list)) return list;
  let cost = Math.max(0, list.length - freeScalars);
  for (const each of list) if (typeof each === 'string') cost += costOfText(each);
  charge(meter, cost, info);
  return list as unknown;
};

const payForText: Payment = (value, meter, info) => {
  if (value != null) charge(meter, costOfText(value), info);
  return value;
};

function costOfText(value: unknown): number {
  const { length } = typeof value === 'string' && value.length < longText ? value : JSON.stringify(value);
  return Math.floor(length / lettersPerCost);
}

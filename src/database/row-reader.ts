import type { Prisma, PrismaClient } from '#prisma';
import { deadlineMs } from '#engine/unavailable.ts';
import { rawDate } from './journal/raw-command.ts';

type Models = Prisma.TypeMap['model'];
export type Model = Exclude<keyof Models, 'Event' | 'Snapshot' | 'Task' | 'Wait'>;

type Scalars<M extends Model> = Models[M]['payload']['scalars'];
interface Keys {
  id: string;
  sortKey: string;
}

/** A row as it is written. Its model's defaults are not applied. */
export type Row<M extends Model> = Exclude<Models[M]['operations']['createMany']['args']['data'], unknown[]> &
  Keys;

/** A row as it is read. A field that was left out is absent, and never null. */
export type Selected<M extends Model, Field> = Keys & {
  [F in Field & keyof Scalars<M>]: null extends Scalars<M>[F]
    ? NonNullable<Scalars<M>[F]> | undefined
    : Scalars<M>[F];
};

export type Bounds<Value> = Partial<Record<'$gt' | '$gte' | '$lt' | '$ne', Value>>;
type Condition<Value> = Value | Bounds<Value> | Partial<Record<'$in' | '$nin', readonly Value[]>>;
type Element<Value> = Value extends (infer Each)[] ? Each : Value;

/** MongoDB's conditions. One that is undefined is left out, and a list meets one where any of its elements does. */
export type Where<M extends Model> = {
  [F in Exclude<keyof Scalars<M>, 'sortKey'>]?: Condition<Element<Scalars<M>[F]>> | undefined;
} & { sortKey?: Bounds<string> | undefined; $or?: Where<M>[] | undefined; $expr?: object | undefined };

export interface Search<M extends Model, Field> {
  readonly where?: Where<M>;
  readonly hint?: object | undefined;
  /** The fields to read besides `id` and `sortKey`. */
  readonly select?: readonly Field[];
  readonly sort?: Partial<Record<keyof Scalars<M> | keyof Keys, 1 | -1>>;
  readonly limit?: number;
}

/** Each makes a group of the rows that agree in `by`, or one of all. With `unwind`, it groups that list's elements. */
export type Groupings<Groups> = {
  [Name in keyof Groups]: {
    unwind?: string;
    by?: string | object;
    fields: Record<keyof Groups[Name], object>;
  };
};

export type Query<T> = (reader: RowReader) => Promise<T>;

type RawReads = Record<'findRaw' | 'aggregateRaw', (query: object) => Promise<Record<string, unknown>[]>>;

/** Reads tables. It does so raw, since Prisma's own filters become `$expr`, which does not always keep to an index. */
export class RowReader {
  constructor(private readonly prisma: PrismaClient) {}

  async find<M extends Model, Field>(
    model: M,
    { where, hint, select = [], sort, limit }: Search<M, Field>,
  ): Promise<Selected<M, Field>[]> {
    const projection = Object.fromEntries(['sortKey', ...select].map((field) => [String(field), 1]));
    const options = toRaw({ hint, sort, limit, projection });
    const found = await this.raw(model).findRaw({ filter: toRaw(where), options });
    return found.map(fromRaw) as Selected<M, Field>[];
  }

  async count<M extends Model>(model: M, where: Where<M>, most: number): Promise<number> {
    const pipeline = [{ $match: toRaw(where) }, { $limit: most }, { $count: 'count' }];
    return Number((await this.raw(model).aggregateRaw({ pipeline }))[0]?.count ?? 0);
  }

  async summarize<M extends Model, Groups>(
    model: M,
    { where, hint }: Search<M, never>,
    groupings: Groupings<Groups>,
  ) {
    const facets = Object.entries(groupings as Groupings<Record<string, object>>).map(
      ([name, { unwind, by = null, fields }]) =>
        [
          name,
          [...(unwind ? [{ $unwind: unwind }] : []), { $group: { _id: by, ...fields } }, { $unset: '_id' }],
        ] as const,
    );
    const pipeline = [
      { $match: toRaw(where ?? {}) },
      { $sort: { sortKey: 1 } },
      { $facet: Object.fromEntries(facets) },
    ];
    // The database gives the work up when its caller does.
    const [found] = await this.raw(model).aggregateRaw({
      pipeline,
      options: { hint, maxTimeMS: deadlineMs },
    });
    return found as { [Name in keyof Groups]: Groups[Name][] };
  }

  private raw(model: Model): RawReads {
    return Reflect.get(this.prisma, model.charAt(0).toLowerCase() + model.slice(1)) as RawReads;
  }
}

function toRaw(value: unknown): unknown {
  if (value instanceof Date) return rawDate(value.getTime());
  if (Array.isArray(value)) return value.map(toRaw);
  if (typeof value !== 'object' || value === null) return value;
  const given = Object.entries(value).filter(([, each]) => each !== undefined);
  return Object.fromEntries(given.map(([name, each]) => [name === 'id' ? '_id' : name, toRaw(each)]));
}

function fromRaw({ _id: id, ...fields }: Record<string, unknown>): object {
  for (const [name, value] of Object.entries(fields))
    if (value instanceof Object && '$date' in value) fields[name] = new Date(value.$date as string);
  return { id, ...fields };
}

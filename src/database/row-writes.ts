import type { Prisma, PrismaClient } from '#prisma';
import type { RowChange } from '../engine/game.ts';
import type { TableDefinition } from './rows.ts';

type Write = Prisma.PrismaPromise<unknown>;
type Delegates = Record<string, { createMany(args: { data: object[] }): Write } | undefined>;

/** Row changes as one delete and one insert for each table, which is several times quicker than upserts. */
export function rowWrites(
  prisma: PrismaClient,
  tables: readonly TableDefinition[],
  changes: readonly RowChange[],
): Write[] {
  return tables.flatMap(({ model, collection }) => {
    const newest = new Map(changes.filter(({ table }) => table === model).map(({ id, row }) => [id, row]));
    if (newest.size === 0) return [];
    const delegate = (prisma as unknown as Delegates)[model.replace(/^./, (first) => first.toLowerCase())];
    if (!delegate) throw new Error(`The Prisma client has no model ${model}.`);
    const data = [...newest.values()].filter((row) => row !== null);
    return [
      // deleteMany would read the ids first, in a round trip of its own.
      prisma.$runCommandRaw({
        delete: collection,
        deletes: [{ q: { _id: { $in: [...newest.keys()] } }, limit: 0 }],
      }),
      ...(data.length > 0 ? [delegate.createMany({ data })] : []),
    ];
  });
}

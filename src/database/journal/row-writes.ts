import type { Prisma, PrismaClient } from '#prisma';
import type { RowChange } from '#contract/kind.ts';
import { collectionOf } from '../collections.ts';
import { rawDate, rawWrite } from './raw-command.ts';

/**
 * Row changes as one bulk command for each table, and one more where rows go. It is for a transaction,
 * which a write that fails aborts.
 */
export function rowWrites(
  prisma: PrismaClient,
  changes: readonly RowChange[],
): Prisma.PrismaPromise<unknown>[] {
  return [...new Set(changes.map(({ table }) => table))].flatMap((model) => {
    const collection = collectionOf(model);
    const newest = [
      ...new Map(changes.filter(({ table }) => table === model).map(({ id, row }) => [id, row])),
    ];
    const gone = newest.flatMap(([id, row]) => (row ? [] : [id]));
    const updates = newest.flatMap(([_id, row]) =>
      row ? [{ q: { _id }, u: toDocument(row), upsert: true }] : [],
    );
    return [
      ...(gone.length > 0
        ? [rawWrite(prisma, { delete: collection, deletes: [{ q: { _id: { $in: gone } }, limit: 0 }] })]
        : []),
      ...(updates.length > 0 ? [rawWrite(prisma, { update: collection, updates })] : []),
    ];
  });
}

function toDocument(row: object): object {
  const fields = Object.entries(row).filter(([name]) => name !== 'id');
  return Object.fromEntries(
    fields.map(([name, value]: [string, unknown]) => [
      name,
      value instanceof Date ? rawDate(value.getTime()) : value,
    ]),
  );
}

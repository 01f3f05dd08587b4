import type { PrismaClient } from '#prisma';
import type { TableDefinition } from './rows.ts';

const journalTables: TableDefinition[] = [
  { model: 'Event', collection: 'events', indexes: [{ key: { stream: 1, requestId: 1 }, unique: true }] },
  { model: 'Snapshot', collection: 'snapshots', indexes: [] },
];

/** Makes what is missing, and drops nothing. Nodes may run it at the same moment. */
export async function createIndexes(prisma: PrismaClient, tables: readonly TableDefinition[]): Promise<void> {
  await Promise.all(
    [...journalTables, ...tables].map(({ collection, indexes }) =>
      prisma.$runCommandRaw({
        createIndexes: collection,
        // Asking for the _id index makes the collection, which a transaction cannot always do.
        indexes: [{ key: { _id: 1 } }, ...indexes].map((index) => ({
          ...index,
          name: Object.entries(index.key)
            .flat()
            .join('_')
            .replace(/^_id_1$/, '_id_'),
        })),
        writeConcern: { w: 'majority' },
      }),
    ),
  );
}

import { Prisma, type PrismaClient } from '#prisma';
import type { Db } from 'mongodb';
import type { StreamKind, Table } from '#contract/kind.ts';
import { StartupError } from '#startup-error.ts';

type Indexed = Pick<Table, 'model' | 'indexes'>;

export const requestIndex = { stream: 1, requestId: 1 } as const;

const engineTables: readonly Indexed[] = [
  { model: 'Event', indexes: [{ key: requestIndex, unique: true }] },
  { model: 'Snapshot', indexes: [] },
  { model: 'Task', indexes: [{ key: { type: 1, readyAt: 1 } }, { key: { parkedAt: 1, dueAt: 1, type: 1 } }] },
  { model: 'Wait', indexes: [{ key: { at: 1 }, expireAfterSeconds: 60 }] },
];

const models = new Map(Prisma.dmmf.datamodel.models.map((model) => [model.name, model]));

/** One that kinds share is given once. */
export const tablesOf = (kinds: readonly StreamKind[]) =>
  kinds
    .flatMap(({ tables = [] }) => tables)
    .filter(
      ({ model, shared }, index, all) => !shared || all.findIndex((each) => each.model === model) === index,
    );

/** A model's collection is named in `prisma/` and nowhere else. */
export function collectionOf(model: string): string {
  const found = models.get(model);
  if (!found) throw new StartupError(`A table is declared for ${model}, but prisma/ has no such model.`);
  return found.dbName ?? found.name;
}

/** Refuses tables whose rows could vanish or overwrite one another. */
export function checkTables(kinds: readonly StreamKind[]): void {
  const taken = new Set(engineTables.map(({ model }) => collectionOf(model)));
  for (const { model, indexes } of tablesOf(kinds)) {
    const collection = collectionOf(model);
    if (taken.has(collection))
      throw new StartupError(`Two tables are declared for the collection ${collection}.`);
    taken.add(collection);
    const fields = models.get(model)?.fields.map(({ name }) => name);
    const stray = indexes.flatMap(({ key }) => Object.keys(key)).find((name) => !fields?.includes(name));
    if (stray) throw new StartupError(`An index of ${model} names ${stray}, which that model does not have.`);
  }
}

/** Makes what is missing, and drops nothing. Nodes may run it at the same moment. */
export async function createIndexes(prisma: PrismaClient, kinds: readonly StreamKind[]): Promise<void> {
  await Promise.all(
    [...engineTables, ...tablesOf(kinds)].map(({ model, indexes }) =>
      prisma.$runCommandRaw({
        createIndexes: collectionOf(model),
        // Asking for the _id index makes the collection, which a transaction cannot always do.
        indexes: [{ key: { _id: 1 } }, ...indexes].map((index) => ({ ...index, name: indexName(index.key) })),
        writeConcern: { w: 'majority' },
      }),
    ),
  );
}

/** An index by which an older format let rows expire would go on deleting them. Any other that is left over does no harm. */
export async function dropOldExpiries(db: Db, { model, indexes }: Indexed): Promise<void> {
  const collection = db.collection(collectionOf(model));
  const declared = indexes.map(({ key }) => indexName(key));
  for (const { name = '', expireAfterSeconds } of await collection.indexes())
    if (expireAfterSeconds !== undefined && !declared.includes(name)) await collection.dropIndex(name);
}

export function indexName(key: object): string {
  return Object.entries(key)
    .flat()
    .join('_')
    .replace(/^_id_1$/, '_id_');
}

import type { PrismaClient } from '#prisma';
import { MongoClient } from 'mongodb';
import { ConnectionString } from 'mongodb-connection-string-url';
import { StartupError } from '#startup-error.ts';
import { PrismaJournal } from './journal/prisma-journal.ts';
import { RowReader } from './row-reader.ts';
import { SafeReads } from './safe-reads.ts';

export interface Database {
  readonly prisma: PrismaClient;
  /** The driver, for what Prisma lacks: change streams and the cluster's shape. */
  readonly driver: MongoClient;
  readonly sharded: boolean;
  readonly rows: RowReader;
  /** A journal with a writer's name of its own. */
  newJournal(onWriteConflict?: () => void): PrismaJournal;
  close(): Promise<void>;
}

interface Hello {
  setName?: string;
  hosts?: string[];
  passives?: string[];
  msg?: string;
}

/** The drivers' own defaults take half a minute to notice a frozen primary. */
const quickFailover = {
  heartbeatFrequencyMS: '1000',
  connectTimeoutMS: '3000',
  serverSelectionTimeoutMS: '10000',
};

/**
 * Options that one driver or the other refuses, and that would change nothing: reads go to the primary, the engine
 * bounds its own calls, and no binary UUID is stored.
 */
const passedOver = ['readPreferenceTags', 'maxStalenessSeconds', 'timeoutMS', 'uuidRepresentation'];

export async function connect(databaseUrl: string): Promise<Database> {
  const url = parseUrl(databaseUrl);
  const driver = await openDriver(url);
  try {
    const hello = (await driver.db('admin').command({ hello: 1 })) as Hello;
    const sharded = hello.msg === 'isdbgrid';
    if (!sharded && !hello.setName) {
      throw new StartupError(
        `The MongoDB at ${url.hosts.join(',')} is a standalone server, and Placar needs a replica set. ` +
          'Restart mongod with --replSet rs0 and run rs.initiate() once in mongosh, or unset DATABASE_URL to use the embedded database.',
      );
    }
    const reads = new SafeReads(url, hello);
    driver.on('serverDescriptionChanged', ({ newDescription }) => reads.heard(newDescription));
    await reads.prisma.$connect();
    return {
      prisma: reads.prisma,
      driver,
      sharded,
      rows: new RowReader(reads.prisma),
      newJournal: (onWriteConflict) => new PrismaJournal(reads.prisma, { sharded, onWriteConflict }),
      async close() {
        await Promise.all([reads.close(), driver.close()]);
      },
    };
  } catch (error) {
    await driver.close();
    throw error;
  }
}

function parseUrl(text: string): ConnectionString {
  let url: ConnectionString;
  try {
    url = new ConnectionString(text);
  } catch {
    // The text may hold a password, so it is not repeated.
    throw new StartupError(
      'DATABASE_URL is not a MongoDB address such as mongodb://host:27017/placar?replicaSet=rs0. ' +
        'In a password, percent-encode each of @ : / ? # [ ] and %, such as %40 for @.',
    );
  }
  if (url.pathname.length <= 1) {
    // With no database in the address, users are looked up in admin.
    if (url.username && !url.isSRV && !url.searchParams.has('authSource'))
      url.searchParams.set('authSource', 'admin');
    url.pathname = '/placar';
  }
  for (const [name, value] of Object.entries(quickFailover)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, value);
  }
  for (const name of passedOver) url.searchParams.delete(name);
  // It means the same as none, and Prisma does not know it.
  if (/^default$/i.test(url.searchParams.get('authMechanism') ?? ''))
    url.searchParams.delete('authMechanism');
  // Nodes know each other's transactions by this name.
  url.searchParams.set('appName', `placar${url.pathname}`);
  // The guarantees rest on these, whatever the address says.
  url.searchParams.set('w', 'majority');
  url.searchParams.set('readPreference', 'primary');
  url.searchParams.set('readConcernLevel', 'majority');
  return url;
}

async function openDriver(url: ConnectionString): Promise<MongoClient> {
  try {
    return await MongoClient.connect(url.toString());
  } catch (error) {
    const cause = (error as Error).message.replace(/\.$/, '');
    const remedy = /\bE[MN]FILE\b/.test(cause)
      ? '\nRaise the limit on open files (`ulimit -n`, or LimitNOFILE for systemd) to 65536.'
      : ' Check DATABASE_URL, and that the database is running.';
    throw new StartupError(`Cannot connect to MongoDB at ${url.hosts.join(',')}: ${cause}.${remedy}`);
  }
}

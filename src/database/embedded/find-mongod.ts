import { basename } from 'node:path';
import { StartupError } from '../../startup-error.ts';
import { mongodFault } from './check-mongod.ts';
import { condaPrograms, installFromConda } from './install-from-conda.ts';
import { installFromMongodb } from './install-from-mongodb.ts';
import { cachedMongod, cacheFolder, installIntoCache } from './mongod-cache.ts';
import { searchPath } from './search-path.ts';

export interface MongodSearch {
  /** The program that the operator named. No other is tried in its place. */
  readonly mongod?: string | undefined;
  readonly report: (line: string) => void;
}

async function install(report: MongodSearch['report']): Promise<string> {
  const sources = [
    ...condaPrograms().map((conda) => ({
      name: `conda-forge, through ${basename(conda)}`,
      installIn: (folder: string) => installFromConda(conda, folder, report),
    })),
    { name: "MongoDB's own download", installIn: (folder: string) => installFromMongodb(folder, report) },
  ];
  const failures: string[] = [];
  for (const { name, installIn } of sources) {
    report(`Installing MongoDB 8.0 once, from ${name}, into ${cacheFolder()}`);
    try {
      const program = await installIntoCache(installIn);
      report('MongoDB is installed.');
      return program;
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      failures.push(`  ${name}: ${reason.split('\n').slice(0, 2).join(' ')}`);
    }
  }
  throw new StartupError(
    [
      `Placar needs MongoDB's mongod, and could not install one into ${cacheFolder()} (PLACAR_CACHE_DIR).`,
      ...failures,
      'Install MongoDB 8.0 (https://www.mongodb.com/try/download/community) and put mongod on PATH or name it',
      'in PLACAR_MONGOD, or set DATABASE_URL to a replica set.',
    ].join('\n'),
  );
}

/** The mongod to embed: the one named, one on `PATH`, one in the cache, or else a new install. */
export async function findMongod({ mongod, report }: MongodSearch): Promise<string> {
  if (mongod) {
    const fault = await mongodFault(mongod);
    if (fault === undefined) return mongod;
    throw new StartupError(
      `PLACAR_MONGOD is ${JSON.stringify(mongod)}, which ${fault}. Name a mongod program, or unset it and Placar finds one.`,
    );
  }
  for (const program of searchPath('mongod')) {
    const fault = await mongodFault(program);
    if (fault === undefined) return program;
    report(`Passing over ${program}, which ${fault}.`);
  }
  return (await cachedMongod()) ?? install(report);
}

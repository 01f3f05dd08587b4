import { basename } from 'node:path';
import { StartupError } from '#startup-error.ts';
import { checkMongod } from './check-mongod.ts';
import { condaPrograms, installFromConda } from './install-from-conda.ts';
import { installFromMongodb } from './install-from-mongodb.ts';
import { cachedMongod, cacheFolder, installIntoCache, type Installed } from './mongod-cache.ts';
import { searchPath } from './search-path.ts';

export interface MongodSearch {
  /** The program that the operator named. No other is tried in its place. */
  readonly mongod?: string | undefined;
  /** The program that last opened the data folder. It only chooses among those found: a folder is not trusted to name one. */
  readonly last?: string | undefined;
  readonly report: (line: string) => void;
}

/** Installs a release of 8.0 into the cache, by default the newest that the source has, and gives the cache's newest. */
export async function installMongod(report: MongodSearch['report'], version?: string): Promise<Installed> {
  const sources = [
    ...condaPrograms().map((conda) => ({
      name: `conda-forge, through ${basename(conda)}`,
      installIn: (folder: string) => installFromConda(conda, folder, report, version),
    })),
    {
      name: "MongoDB's own download",
      installIn: (folder: string) => installFromMongodb(folder, report, version),
    },
  ];
  const failures: string[] = [];
  for (const { name, installIn } of sources) {
    report(`Installing MongoDB ${version ?? '8.0'} from ${name}, into ${cacheFolder()}`);
    try {
      const installed = await installIntoCache(installIn);
      report(`MongoDB ${installed.version} is installed.`);
      return installed;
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

/** The mongod to embed: the one named, the folder's last, one on `PATH`, one in the cache, or else a new install. */
export async function findMongod({ mongod, last, report }: MongodSearch): Promise<string> {
  if (mongod) {
    const checked = await checkMongod(mongod);
    if ('version' in checked) return mongod;
    throw new StartupError(
      `PLACAR_MONGOD is ${JSON.stringify(mongod)}, which ${checked.fault}. Name a mongod program, or unset it and Placar finds one.`,
    );
  }
  const updated = last?.startsWith(cacheFolder()) ? await cachedMongod() : undefined;
  if (updated) return updated.program;
  for (const program of searchPath('mongod').sort((a, b) => Number(b === last) - Number(a === last))) {
    const checked = await checkMongod(program);
    if ('version' in checked) return program;
    report(`Passing over ${program}, which ${checked.fault}.`);
  }
  return ((await cachedMongod()) ?? (await installMongod(report))).program;
}

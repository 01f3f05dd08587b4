import { open } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { kindsOf } from '#api/catalogue.ts';
import type { Config } from '#config.ts';
import { importJournal } from '#database/backup/import-journal.ts';
import { StartupError } from '#startup-error.ts';
import { explained } from './failure.ts';
import { loadModules } from './load-modules.ts';
import { Progress } from './progress.ts';
import { UnreadableReport } from './unreadable-report.ts';
import { useDatabase } from './use-database.ts';

export async function importFrom(file: string | undefined, config: Config): Promise<void> {
  const kinds = kindsOf(await loadModules(config));
  const input = await openInput(file);
  const progress = new Progress('Imported');
  const damage = new UnreadableReport();
  await useDatabase(config, `import ${file ?? 'standard input'}`, (database) =>
    importJournal(database, kinds, input, { reached: progress.reached, unreadable: damage.met }),
  );
  progress.done();
  damage.close(
    'The import is whole all the same: their events are stored as the export had them. Once they are mended, run `placar rebuild`.',
  );
}

async function openInput(file: string | undefined): Promise<AsyncIterable<Buffer>> {
  if (!file) {
    if (process.stdin.isTTY) throw new StartupError('Name the file to import, or pipe an export in.');
    return process.stdin;
  }
  try {
    const bytes = (await open(file)).createReadStream();
    return file.endsWith('.gz') ? unzipped(bytes) : bytes;
  } catch (error) {
    throw explained(`read ${file}`, error);
  }
}

/** It starts only when it is read, so that a damaged archive fails the import and not the process. */
async function* unzipped(bytes: Readable): AsyncGenerator<Buffer> {
  for await (const piece of bytes.compose<Readable>(createGunzip())) yield piece as Buffer;
}

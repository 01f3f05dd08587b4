import { open } from 'node:fs/promises';
import { modules } from '../app.ts';
import type { Config } from '../config.ts';
import { importJournal } from '../database/backup/import-journal.ts';
import { StartupError } from '../startup-error.ts';
import { explained } from './failure.ts';
import { Progress } from './progress.ts';
import { useDatabase } from './use-database.ts';

export async function importFrom(file: string | undefined, config: Config): Promise<void> {
  const input = await openInput(file);
  const progress = new Progress('Imported');
  await useDatabase(config, `import ${file ?? 'standard input'}`, (database) =>
    importJournal(database, modules, input, progress.reached),
  );
  progress.done();
}

async function openInput(file: string | undefined): Promise<AsyncIterable<Buffer>> {
  if (!file) {
    if (process.stdin.isTTY) throw new StartupError('Name the file to import, or pipe an export in.');
    return process.stdin;
  }
  try {
    return (await open(file)).createReadStream();
  } catch (error) {
    throw explained(`read ${file}`, error);
  }
}

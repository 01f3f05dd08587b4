import { open } from 'node:fs/promises';
import { kindsOf } from '../api/catalogue.ts';
import type { Config } from '../config.ts';
import { importJournal } from '../database/backup/import-journal.ts';
import { StartupError } from '../startup-error.ts';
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
    return (await open(file)).createReadStream();
  } catch (error) {
    throw explained(`read ${file}`, error);
  }
}

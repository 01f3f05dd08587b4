import { createWriteStream, existsSync } from 'node:fs';
import { realpath, rename, rm, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Config } from '../config.ts';
import { exportJournal } from '../database/backup/export-journal.ts';
import { StartupError } from '../startup-error.ts';
import { Progress } from './progress.ts';
import { useDatabase } from './use-database.ts';

export async function exportTo(file: string | undefined, config: Config): Promise<void> {
  if (!config.databaseUrl && !existsSync(join(config.dataDir, 'db'))) {
    throw new StartupError(
      `There is no database in ${resolve(config.dataDir)}. Name yours with PLACAR_DATA_DIR or DATABASE_URL.`,
    );
  }
  const progress = new Progress('Exported');
  await useDatabase(config, file ? `export to ${file}` : 'export', ({ driver }) => {
    const text = exportJournal(driver.db(), progress.reached);
    return file ? writeWhole(file, text) : pipeline(text, process.stdout);
  });
  progress.done();
}

/** An earlier backup of the same name is replaced only by a whole one. */
async function writeWhole(file: string, text: AsyncIterable<string>): Promise<void> {
  const existing = await stat(file).catch(() => undefined);
  if (existing && !existing.isFile()) return pipeline(text, createWriteStream(file));
  const target = existing ? await realpath(file) : file;
  const partial = `${target}.${process.pid}.partial`;
  try {
    await pipeline(text, createWriteStream(partial, { flush: true, mode: existing?.mode }));
    await rename(partial, target);
  } finally {
    await rm(partial, { force: true });
  }
}

import { createWriteStream } from 'node:fs';
import { realpath, rename, rm, stat } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { kindsOf } from '#api/catalogue.ts';
import type { Config } from '#config.ts';
import { exportJournal } from '#database/backup/export-journal.ts';
import { loadModules } from './load-modules.ts';
import { Progress } from './progress.ts';
import { UnreadableReport } from './unreadable-report.ts';
import { requireDatabase, useDatabase } from './use-database.ts';

export async function exportTo(file: string | undefined, config: Config): Promise<void> {
  const kinds = kindsOf(await loadModules(config));
  requireDatabase(config);
  const damage = new UnreadableReport();
  const progress = new Progress('Exported');
  await useDatabase(config, file ? `export to ${file}` : 'export', ({ driver }) => {
    const text = exportJournal(driver.db(), kinds, {
      reached: progress.reached,
      unreadable: damage.met,
    });
    if (file?.endsWith('.gz')) return writeWhole(file, Readable.from(text).compose<Readable>(createGzip()));
    // Where standard output is a socket, ending it would also cut off the script that shares it.
    return file ? writeWhole(file, text) : pipeline(text, process.stdout, { end: false });
  });
  progress.done();
  damage.close('The export is whole all the same: it has their events as they are stored.');
}

/** An earlier backup of the same name is replaced only by a whole one. A new file is for its owner alone. */
async function writeWhole(file: string, text: AsyncIterable<string | Buffer>): Promise<void> {
  const existing = await stat(file).catch(() => undefined);
  if (existing && !existing.isFile()) return pipeline(text, createWriteStream(file));
  const target = existing ? await realpath(file) : file;
  const partial = `${target}.${process.pid}.partial`;
  try {
    await pipeline(text, createWriteStream(partial, { flush: true, mode: existing?.mode ?? 0o600 }));
    await rename(partial, target);
  } finally {
    await rm(partial, { force: true });
  }
}

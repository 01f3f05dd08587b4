import { createHash } from 'node:crypto';
import type { StreamKind } from '#contract/kind.ts';
import { StartupError } from '#startup-error.ts';
import { checkTables, createIndexes } from '../collections.ts';
import type { Database } from '../connect.ts';
import { clearDerived, Remaker } from '../rebuild/remaker.ts';
import { BadLine, eventLine, readHeader, readLine } from './export-format.ts';
import type { ExportReport } from './export-journal.ts';
import { ImportBatch, RepeatedLine } from './import-batch.ts';
import { ImportClaim } from './import-claim.ts';
import { textLines } from './text-lines.ts';

/** Fills an empty database from an export. It holds one stream's state and one batch at a time. */
export async function importJournal(
  database: Database,
  kinds: readonly StreamKind[],
  input: AsyncIterable<Buffer>,
  report: ExportReport,
): Promise<void> {
  checkTables(kinds);
  const db = database.driver.db();
  const journal = database.newJournal();
  const claim = new ImportClaim(db);
  const remaker = new Remaker(db, journal, kinds, { checkHeld: () => claim.checkHeld() });
  let stage: 'header' | 'events' | 'closed' = 'header';
  let batch = new ImportBatch();
  const checksum = createHash('sha256');
  let count = 0;
  let line = 1;

  async function flush(): Promise<void> {
    await claim.checkHeld();
    await batch.write(journal);
    batch = new ImportBatch();
    report.reached(count);
  }

  async function take(text: string): Promise<typeof stage> {
    if (stage === 'closed') throw new BadLine('it comes after the closing line');
    if (stage === 'header') {
      readHeader(text);
      await claim.take();
      await createIndexes(database.prisma, kinds);
      await clearDerived(db, kinds);
      return 'events';
    }
    const entry = readLine(text);
    if ('end' in entry) {
      if (entry.events !== count)
        throw new BadLine(`it counts ${entry.events} events, but the file has ${count}`);
      if (entry.sha256 && entry.sha256 !== checksum.digest('hex'))
        throw new BadLine(
          'the events have changed since the export. If you meant to edit them, remove "sha256" from this line',
        );
      return 'closed';
    }
    const { unreadable: marked, ...stored } = entry;
    const unreadable = await remaker.take(stored);
    if (unreadable) {
      if (marked === undefined) throw new BadLine(unreadable.why);
      report.unreadable(unreadable);
    }
    if (batch.full) await flush();
    batch.add(stored, line);
    checksum.update(eventLine(entry));
    count += 1;
    return 'events';
  }

  let lastLine = 0;
  try {
    for await (const text of textLines(input)) {
      if (text !== '') [stage, lastLine] = [await take(text), line];
      line += 1;
    }
    if (stage === 'header') throw new StartupError('There is nothing to import: the input is empty.');
    if (stage === 'events')
      throw new StartupError(`The file is cut short: it ends at line ${lastLine}, with no closing line.`);
    await flush();
    await remaker.finish();
  } catch (error) {
    if (!(error instanceof BadLine)) throw error;
    const number = error instanceof RepeatedLine ? error.line : line;
    throw new StartupError(`Line ${number} cannot be imported: ${error.message}.`);
  }
  await claim.release();
}

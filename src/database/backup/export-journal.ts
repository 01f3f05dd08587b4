import type { Db } from 'mongodb';
import { createHash } from 'node:crypto';
import type { StreamKind } from '#contract/kind.ts';
import type { Unreadable } from '#engine/unavailable.ts';
import { StreamReplay } from '../rebuild/stream-replay.ts';
import { checkUsed, storageFormat } from '../storage-format.ts';
import { toEntry } from '../journal/stored-entry.ts';
import { entriesAtStart } from './entries-at-start.ts';
import { closingLine, eventLine, headerLine } from './export-format.ts';

const charactersAtOnce = 64 * 1024;

export interface ExportReport {
  readonly reached: (events: number) => void;
  readonly unreadable: (stream: Unreadable) => void;
}

/**
 * The journal as it stood at one instant, as pieces of JSON Lines: stream by stream, each in order. Every stream
 * is replayed as an import will replay it, so that an event which would stop the import is marked.
 */
export async function* exportJournal(
  db: Db,
  kinds: readonly StreamKind[],
  report: ExportReport,
): AsyncGenerator<string> {
  const record = await checkUsed(db);
  let text = headerLine(record?.format ?? storageFormat, new Date());
  let replay: StreamReplay | undefined;
  let count = 0;
  const checksum = createHash('sha256');
  for await (const stored of entriesAtStart(db)) {
    const entry = toEntry(stored);
    if (replay?.stream !== entry.stream) replay = new StreamReplay(entry.stream, kinds);
    const stopped = replay.unreadable;
    replay.apply(entry);
    const unreadable = stopped ? undefined : replay.unreadable;
    if (unreadable) report.unreadable(unreadable);
    const line = eventLine({ ...entry, unreadable: unreadable?.why });
    checksum.update(line);
    text += line;
    count += 1;
    if (text.length < charactersAtOnce) continue;
    yield text;
    text = '';
    report.reached(count);
  }
  yield text + closingLine(count, checksum.digest('hex'));
  report.reached(count);
}

import type { StreamKind } from '#contract/kind.ts';
import { Unreadable } from '#engine/unavailable.ts';
import { checkTables, createIndexes } from '../collections.ts';
import type { Database } from '../connect.ts';
import { checkUsed } from '../storage-format.ts';
import { entryId, lastVersion, toEntry, type StoredEntry } from '../journal/stored-entry.ts';
import { raiseFormat } from '../upgrade.ts';
import { RebuildClaim } from './rebuild-claim.ts';
import { clearDerived, Remaker } from './remaker.ts';

const progressEveryMs = 1000;

export interface RebuildReport {
  /** A sentence for the operator. */
  readonly say: (line: string) => void;
  readonly unreadable: (stream: Unreadable) => void;
}

/** Makes snapshots, rows and owed tasks again from the journal, or goes on where an earlier run was stopped. */
export async function rebuild(
  database: Database,
  kinds: readonly StreamKind[],
  report: RebuildReport,
): Promise<void> {
  const db = database.driver.db();
  checkTables(kinds);
  await checkUsed(db);
  await raiseFormat(db, report.say);
  await createIndexes(database.prisma, kinds);
  const claim = new RebuildClaim(db);
  while (!(await finishRebuild(database, kinds, report, claim))) await claim.begin();
}

/** Finishes the rebuild or the upgrade that the database is marked with, and says whether there was one. */
export async function finishRebuild(
  database: Database,
  kinds: readonly StreamKind[],
  report: RebuildReport,
  claim = new RebuildClaim(database.driver.db()),
): Promise<boolean> {
  const waiting =
    'Another process was rebuilding this database a moment ago. Waiting for it to finish, or to be gone.';
  const mark = await claim.take(() => report.say(waiting));
  if (!mark) return false;
  try {
    report.say(mark.after ? `Rebuilding, from where it was stopped: after ${mark.after}.` : 'Rebuilding.');
    for (const { stream, version, why } of mark.unreadable ?? [])
      report.unreadable(new Unreadable(stream, version, why));
    await replayJournal(database, kinds, mark.after, claim, report);
    await claim.release();
    return true;
  } finally {
    claim.stopRenewing();
  }
}

async function replayJournal(
  database: Database,
  kinds: readonly StreamKind[],
  after: string | undefined,
  claim: RebuildClaim,
  report: RebuildReport,
): Promise<void> {
  const db = database.driver.db();
  if (after === undefined) {
    await clearDerived(db, kinds);
    await claim.renew('');
  }
  const remaker = new Remaker(db, database.newJournal(), kinds, {
    checkHeld: () => claim.renew(),
    reached: (stream) => claim.renew(stream),
  });
  const events = db.collection<StoredEntry>('events');
  const left = after ? { _id: { $gt: entryId({ stream: after, version: lastVersion }) } } : {};
  const total = after ? await events.countDocuments(left) : await events.estimatedDocumentCount();
  let [count, toldAt] = [0, performance.now()];
  for await (const stored of events.find(left, { sort: { _id: 1 }, batchSize: 2000 })) {
    const unreadable = await remaker.take(toEntry(stored));
    if (unreadable) {
      report.unreadable(unreadable);
      await claim.noteUnreadable(unreadable);
    }
    count += 1;
    if (performance.now() - toldAt < progressEveryMs) continue;
    toldAt = performance.now();
    report.say(`Replayed ${count.toLocaleString('en')} of ${total.toLocaleString('en')} events so far`);
  }
  await remaker.finish();
  report.say(`Replayed ${count.toLocaleString('en')} ${count === 1 ? 'event' : 'events'}.`);
}

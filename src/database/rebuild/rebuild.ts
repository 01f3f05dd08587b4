import type { StreamKind } from '#contract/kind.ts';
import { Unreadable } from '#engine/unavailable.ts';
import { checkTables, createIndexes } from '../collections.ts';
import type { Database } from '../connect.ts';
import { PrismaJournal } from '../journal/prisma-journal.ts';
import { checkUsed, type Rebuilding } from '../storage-format.ts';
import { entryId, lastVersion, toEntry, type StoredEntry } from '../journal/stored-entry.ts';
import { raiseFormat } from '../upgrade.ts';
import { RebuildClaim } from './rebuild-claim.ts';
import { clearDerived, Remaker } from './remaker.ts';

const progressEveryMs = 1000;

type Progress = Pick<Rebuilding, 'after' | 'unreadable'>;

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
  let mark;
  while (!(mark = await takeMark(claim, report))) await claim.begin();
  await carryOut(database, kinds, mark, claim, report);
}

/** Finishes the rebuild or the upgrade that the database is marked with, if any. */
export async function finishRebuild(
  database: Database,
  kinds: readonly StreamKind[],
  report: RebuildReport,
): Promise<void> {
  const claim = new RebuildClaim(database.driver.db());
  const mark = await takeMark(claim, report);
  if (mark) await carryOut(database, kinds, mark, claim, report);
}

const takeMark = (claim: RebuildClaim, { say }: RebuildReport) =>
  claim.take(() =>
    say(
      'Another process was rebuilding this database a moment ago. Waiting for it to finish, or to be gone.',
    ),
  );

async function carryOut(
  database: Database,
  kinds: readonly StreamKind[],
  mark: Progress,
  claim: RebuildClaim,
  report: RebuildReport,
): Promise<void> {
  try {
    report.say(mark.after ? `Rebuilding, from where it was stopped: after ${mark.after}.` : 'Rebuilding.');
    for (const { stream, version, why } of mark.unreadable ?? [])
      report.unreadable(new Unreadable(stream, version, why));
    await replayJournal(database, kinds, mark, claim, report);
    await claim.release();
  } finally {
    claim.stopRenewing();
  }
}

async function replayJournal(
  { driver, prisma, sharded }: Database,
  kinds: readonly StreamKind[],
  { after }: Progress,
  claim: RebuildClaim,
  report: RebuildReport,
): Promise<void> {
  const db = driver.db();
  if (after === undefined) {
    await clearDerived(db, kinds);
    await claim.renew('');
  }
  const remaker = new Remaker(db, new PrismaJournal(prisma, { sharded }), kinds, {
    checkHeld: () => claim.renew(),
    reached: (stream) => claim.renew(stream),
  });
  const events = db.collection<StoredEntry>('events');
  const left = after ? { _id: { $gt: entryId({ stream: after, version: lastVersion }) } } : {};
  const total = after ? await events.countDocuments(left) : await events.estimatedDocumentCount();
  let [count, toldAt] = [0, performance.now()];
  let last: Unreadable | undefined;
  for await (const stored of events.find(left, { sort: { _id: 1 }, batchSize: 2000 })) {
    const { unreadable } = await remaker.take(toEntry(stored));
    if (unreadable && unreadable !== last) {
      report.unreadable((last = unreadable));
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

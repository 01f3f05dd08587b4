import type { Db } from 'mongodb';
import { setTimeout as sleep } from 'node:timers/promises';
import { StartupError } from '#startup-error.ts';
import { lastServed, presentForSeconds } from './presence.ts';
import { checkWhole, recordFormat, storageFormat, storageRecords, theRecord } from './storage-format.ts';

/** An older node would misread what this format stores. Those of format 1 record no format. */
const older = { format: { $not: { $gte: storageFormat } } };

/**
 * Raises an older database's format, which keeps older releases from starting on it, and in the same write
 * leaves the mark that has `finishRebuild` make its rows, snapshots and tasks again. Events are never changed.
 */
export async function raiseFormat(db: Db, report: (line: string) => void): Promise<void> {
  await checkWhole(db);
  await awaitOlderNodes(db, report);
  await recordFormat(db);
  const { modifiedCount } = await storageRecords(db).updateOne(
    { ...theRecord, format: { $lt: storageFormat } },
    { $set: { format: storageFormat, rebuilding: { heldUntil: new Date(0) } } },
  );
  if (modifiedCount > 0) report(`Upgrading to storage format ${storageFormat}.`);
  // An older node enters and then reads the format, so one of the two always sees the other.
  await awaitOlderNodes(db, report);
}

/** Waits for the record of a killed node to run out, and refuses to go on beside a live one. */
async function awaitOlderNodes(db: Db, report: (line: string) => void): Promise<void> {
  const first = await lastServed(db, older);
  if (first === undefined) return;
  report(
    `An older Placar used this database in the last ${presentForSeconds} s. Waiting to see that it has stopped.`,
  );
  for (let last: number | undefined = first; last !== undefined; last = await lastServed(db, older)) {
    if (last > first) {
      throw new StartupError(
        `An older Placar is using the database, and cannot run beside storage format ${storageFormat}. Stop every such node, then start this one.`,
      );
    }
    await sleep(250);
  }
}

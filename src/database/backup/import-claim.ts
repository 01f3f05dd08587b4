import type { Db } from 'mongodb';
import { randomUUID } from 'node:crypto';
import { StartupError } from '#startup-error.ts';
import { forgetAcceptedRules } from '../accepted-rules.ts';
import { refuseIfServed } from '../presence.ts';
import { checkFormat, storageFormat, storageRecords, theRecord } from '../storage-format.ts';

/** Marks a database as being imported into. No server starts on it until `release`. */
export class ImportClaim {
  private readonly mine = { ...theRecord, importing: randomUUID() };

  constructor(private readonly db: Db) {}

  /** Takes a database with no events, or clears it of those that an unfinished import left. */
  async take(): Promise<void> {
    const { db } = this;
    const unfinished = (await checkFormat(db))?.importing !== undefined;
    if (!unfinished) await this.checkUnused();
    await storageRecords(db).updateOne(
      theRecord,
      { $set: { importing: this.mine.importing }, $setOnInsert: { format: storageFormat } },
      { upsert: true },
    );
    try {
      // A server may have started between the first look and the mark.
      if (!unfinished) await this.checkUnused();
    } catch (error) {
      await this.release();
      throw error;
    }
    await storageRecords(db).updateOne(this.mine, {
      $set: { format: storageFormat },
      $unset: { rebuilding: 1 },
    });
    await forgetAcceptedRules(db);
    // Dropping them would lose a shard key.
    for (const name of ['events', 'uptime']) await db.collection(name).deleteMany({}, { hint: '_id_' });
  }

  async checkHeld(): Promise<void> {
    if (!(await storageRecords(this.db).findOne(this.mine)))
      throw new StartupError('Another import has taken this database over.');
  }

  async release(): Promise<void> {
    const { matchedCount } = await storageRecords(this.db).updateOne(this.mine, { $unset: { importing: 1 } });
    if (matchedCount === 0) await this.checkHeld();
  }

  private async checkUnused(): Promise<void> {
    if (await this.db.collection('events').findOne({}, { sort: { _id: 1 } })) {
      throw new StartupError(
        'The database already has games in it, and an import needs an empty one. Name another with DATABASE_URL or PLACAR_DATA_DIR.',
      );
    }
    await refuseIfServed(this.db, 'would show half an import');
  }
}

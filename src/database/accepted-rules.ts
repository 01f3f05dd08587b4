import type { Db } from 'mongodb';
import type { EntryKey } from '#engine/journal.ts';
import { idsBeyond, idsOfKind } from './journal/stored-entry.ts';
import { storageRecords, theRecord } from './storage-format.ts';

/** A stream that cannot be read at `version`, which a developer has accepted. `rules` are the last that met it. */
interface Loss {
  _id: string;
  version: number;
  rules: string;
}

const losses = (db: Db) => db.collection<Loss>('meta');
const lossId = (stream: string) => `unreadable ${stream}`;

/** What is on record about one game's `rules`, which are a hash. */
export class AcceptedRules {
  constructor(
    private readonly db: Db,
    private readonly game: string,
    private readonly rules: string,
  ) {}

  /** Comes after a pass over the whole game, so a loss that it did not meet has been mended. */
  async record(): Promise<void> {
    const { db, game, rules } = this;
    await losses(db).deleteMany({ _id: idsOfKind(lossId(game)), rules: { $ne: rules } });
    await storageRecords(db).updateOne(theRecord, { $set: { [`rules.${game}`]: rules } });
  }

  async acceptLosses(stops: readonly EntryKey[]): Promise<void> {
    const writes = stops.map(({ stream, version }) => ({
      updateOne: {
        filter: { _id: lossId(stream) },
        update: { $set: { version, rules: this.rules } },
        upsert: true,
      },
    }));
    if (writes.length > 0) await losses(this.db).bulkWrite(writes);
  }

  /** Whether it was accepted that the stream stops just there. If so, that now holds for these rules too. */
  async keepsLoss({ stream, version }: EntryKey): Promise<boolean> {
    const update = { $set: { rules: this.rules } };
    return (await losses(this.db).updateOne({ _id: lossId(stream), version }, update)).matchedCount > 0;
  }

  async deleteSnapshots(streams: readonly string[]): Promise<void> {
    const $or = streams.flatMap((stream) => [{ _id: stream }, { _id: idsBeyond({ stream, version: 0 }) }]);
    if ($or.length > 0) await this.db.collection<{ _id: string }>('snapshots').deleteMany({ $or });
  }
}

/** An import brings another journal, about which nothing has been accepted. */
export async function forgetAcceptedRules(db: Db): Promise<void> {
  await storageRecords(db).updateOne(theRecord, { $set: { imported: true }, $unset: { rules: 1 } });
  await losses(db).deleteMany({ _id: { $regex: `^${lossId('')}` } });
}

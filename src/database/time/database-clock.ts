import type { Db } from 'mongodb';

export async function databaseTime(db: Db): Promise<number> {
  return ((await db.command({ hello: 1 })) as { localTime: Date }).localTime.getTime();
}

/** The database's time, as this process can tell it between two readings. Setting the system clock does not move it. */
export class DatabaseClock {
  /** What to add to `performance.now()`. */
  private offset = performance.timeOrigin;

  private constructor(private readonly db: Db) {}

  static async of(db: Db): Promise<DatabaseClock> {
    const clock = new DatabaseClock(db);
    await clock.check();
    return clock;
  }

  readonly now = (): number => Math.floor(performance.now() + this.offset);

  /** How far this machine's own clock is ahead of the database's. */
  get systemAheadMs(): number {
    return Date.now() - this.now();
  }

  /** The database read its clock at some moment of the call. So a slow reply bounds the time loosely, and moves nothing. */
  async check(): Promise<void> {
    const asked = performance.now();
    const time = await databaseTime(this.db);
    this.offset = Math.min(Math.max(this.offset, time - performance.now()), time + 1 - asked);
  }
}

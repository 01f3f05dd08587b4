import { kindsOf } from '#api/catalogue.ts';
import type { Module } from '#api/module.ts';
import { UnreadableReport } from '#commands/unreadable-report.ts';
import { refusedAs } from '#contract/refusal.ts';
import type { Database } from '#database/connect.ts';
import { prepareDatabase } from '#database/prepare.ts';
import { Presence } from '#database/presence.ts';
import { DatabaseClock } from '#database/time/database-clock.ts';
import { Engine } from '#engine/engine.ts';
import { Unreadable } from '#engine/unavailable.ts';
import { StartupError } from '#startup-error.ts';

/** Writes as one more node would, so servers on the same database stay right. `again` says how to go on after an outage. */
export async function withEngine(
  database: Database,
  modules: readonly Module[],
  again: string,
  job: (engine: Engine) => Promise<void>,
): Promise<void> {
  const presence = new Presence(database);
  const ignore = () => undefined;
  // The engine tries again by itself, and refuses a game that it cannot store in time.
  const observer = { command: ignore, committed: ignore, trouble: ignore };
  const time = await DatabaseClock.of(database.driver.db());
  const engine = new Engine(database.newJournal(), observer, { time });
  try {
    await prepareDatabase(database, kindsOf(modules), presence, {
      say: console.error,
      unreadable: new UnreadableReport().met,
    });
    await job(engine);
  } catch (error) {
    if (!refusedAs(error, 'UNAVAILABLE') || error instanceof Unreadable) throw error;
    throw new StartupError(`The database did not answer in time. ${again}`);
  } finally {
    await engine.close();
    await presence.leave();
  }
}

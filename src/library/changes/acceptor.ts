import { randomUUID } from 'node:crypto';
import type { RowChange } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import { AcceptedRules } from '#database/accepted-rules.ts';
import type { Database } from '#database/connect.ts';
import { refuseIfServed } from '#database/presence.ts';
import { databaseTime } from '#database/time/database-clock.ts';
import { encodeEvent } from '#engine/event-codec.ts';
import type { Entry, EntryKey } from '#engine/journal.ts';
import { StartupError } from '#startup-error.ts';
import type { GameKind } from '../game/kind.ts';
import { acceptCommand } from '../game/rules.ts';
import type { State } from '../game/state.ts';
import type { Difference, ReplayedGame } from './replayed-game.ts';
import { rulesHash } from './stored-games.ts';

const gamesAtOnce = 100;

export const refuseBesideServer = ({ driver }: Database) =>
  refuseIfServed(driver.db(), 'would go on with its games as they were');

/**
 * Records, for the games of one kind that differ, that they are to stand as the rules now have them. Each gets an event
 * `placar.accepted`. A table that has ended and now has no outcome shows as ABANDONED.
 */
export class Acceptor {
  private readonly accepted: AcceptedRules;
  private entries: Entry[] = [];
  private rows: RowChange[] = [];
  private losses: EntryKey[] = [];

  private constructor(
    private readonly database: Database,
    private readonly kind: GameKind,
    private readonly now: number,
  ) {
    this.accepted = new AcceptedRules(database.driver.db(), kind.name, rulesHash(kind));
  }

  static async of(database: Database, kind: GameKind): Promise<Acceptor> {
    return new Acceptor(database, kind, await databaseTime(database.driver.db()));
  }

  async take(game: ReplayedGame, { what, version }: Difference): Promise<void> {
    if (what === 'lost') this.losses.push({ stream: game.stream, version });
    else this.append(game);
    if (this.entries.length + this.losses.length >= gamesAtOnce) await this.write();
  }

  /** Comes once it has been given all that differ. */
  async finish(): Promise<void> {
    await this.write();
    await this.accepted.record();
  }

  private append({ stream, replay }: ReplayedGame): void {
    const { kind } = this;
    const { state, version = 0, at: last = 0 } = replay.head ?? {};
    const at = Math.max(this.now, last);
    const cannot = (why: string) => new StartupError(`${stream} cannot be accepted: ${why}`);
    const event = kind.decide(state as State, acceptCommand, { at, version, newId: randomUUID });
    if (event === null || event instanceof Refusal) throw cannot(event?.message ?? 'nothing was decided.');
    const stamp = { stream, version: version + 1, at, requestId: randomUUID(), fingerprint: undefined };
    const entry = { ...stamp, ...encodeEvent(kind, event) };
    this.rows.push(...replay.apply(entry));
    if (replay.unreadable) throw cannot(`${replay.unreadable.why}.`);
    this.entries.push(entry);
  }

  private async write(): Promise<void> {
    const { database, accepted, entries, rows, losses } = this;
    [this.entries, this.rows, this.losses] = [[], [], []];
    await refuseBesideServer(database);
    // A snapshot's format does not show a changed helper, so it may hold the state that the old rules made.
    await accepted.deleteSnapshots([...entries, ...losses].map(({ stream }) => stream));
    if (entries.length > 0) await database.newJournal().append(entries, rows);
    await accepted.acceptLosses(losses);
  }
}

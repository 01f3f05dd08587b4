import type { Journal } from './journal.ts';
import type { Observer } from './observer.ts';
import type { Stream } from './stream.ts';

export const eventsBetween = 64;
const savedEveryMs = 2000;
const mostAtOnce = 200;

/** Saves the states of streams that have grown, now and then and outside any command's way. */
export class Snapshots {
  private readonly due = new Set<Stream>();
  private readonly timer = setInterval(() => void this.save(), savedEveryMs).unref();
  private saving: Promise<void> | undefined;

  constructor(
    private readonly journal: Journal,
    private readonly observer: Observer,
  ) {}

  consider(stream: Stream): void {
    if (stream.head.version - stream.snapshotVersion >= eventsBetween) this.due.add(stream);
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    await this.saving;
    await this.save();
  }

  private save(): Promise<void> {
    this.saving ??= this.saveDue()
      .catch((error: unknown) => this.observer.trouble('saving snapshots', error))
      .finally(() => (this.saving = undefined));
    return this.saving;
  }

  private async saveDue(): Promise<void> {
    const streams = [...this.due];
    this.due.clear();
    while (streams.length > 0) {
      const snapshots = streams.splice(0, mostAtOnce).map((stream) => {
        const { version, at, state } = stream.head;
        stream.snapshotVersion = version;
        return {
          stream: stream.name,
          version,
          at,
          format: stream.game.snapshotFormat,
          state: JSON.stringify(state),
        };
      });
      await this.journal.saveSnapshots(snapshots);
    }
  }
}

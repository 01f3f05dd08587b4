import type { Unreadable } from '#engine/unavailable.ts';
import { printable } from '#server/operating/log-text.ts';

/** The status of a command that did all of its work, and met streams that cannot be read. */
export const doneWithDamage = 2;

/** Names, on standard error, the streams that a command could not read. */
export class UnreadableReport {
  private readonly streams = new Set<string>();

  readonly met = ({ stream, version, why }: Unreadable): void => {
    if (this.streams.has(stream)) return;
    this.streams.add(stream);
    console.error(printable(`${stream} cannot be read at version ${version}: ${why}.`));
  };

  /** `outcome` says what became of them. */
  close(outcome: string): void {
    const { size } = this.streams;
    if (size === 0) return;
    console.error(`placar: ${size} ${size === 1 ? 'stream' : 'streams'} cannot be read. ${outcome}`);
    process.exitCode = doneWithDamage;
  }
}

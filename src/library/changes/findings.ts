import { printable } from '#server/operating/log-text.ts';
import type { Difference } from './replayed-game.ts';

const mostNamed = 10;
const longestLine = 300;

export const reasonOf = ({ what, version, why }: Difference) =>
  what === 'lost' ? `it cannot be read at version ${version}: ${why}` : why;

/** Games that have something in common. It counts them all, and keeps the first few. */
export class Findings {
  count = 0;
  readonly streams: string[] = [];
  private readonly named: string[] = [];

  add(stream: string, why: string): void {
    if (++this.count > mostNamed) return;
    const line = `${stream}: ${why}`;
    this.streams.push(stream);
    this.named.push(printable(line.length > longestLine ? `${line.slice(0, longestLine)}…` : line));
  }

  lines(): string[] {
    const more = this.count - this.named.length;
    return [...this.named, ...(more > 0 ? [`and ${more.toLocaleString('en')} more`] : [])].map(
      (line) => `  ${line}`,
    );
  }
}

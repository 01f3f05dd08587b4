import type { IntentionStorage } from '../intention.ts';
import type { Call } from './calls.ts';
import type { Page } from './page.ts';
import type { TableOptions } from './types.ts';

export interface Seat {
  readonly id: string;
  readonly token: string;
}

/** What a tab needs after a reload. */
interface Kept {
  /** The `#token=` that the page was opened with. */
  readonly link?: string | undefined;
  readonly seat?: Seat | undefined;
  readonly calls: readonly Call[];
}

/** Enough for a developer's tabs at one table. */
const mostSeats = 8;

/** Where storage is missing, switched off, full or damaged, nothing is kept, and the game goes on. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

const isSeat = (seat: Partial<Seat> | null | undefined): seat is Seat =>
  typeof seat?.id === 'string' && typeof seat.token === 'string';

/** A tab has one seat. The device remembers its tabs' seats, for a browser that is closed and opened again. */
export function storageOf(game: string, { storage, watch }: TableOptions, page: Page | undefined) {
  // A TV has an item of its own, so it can neither show a seat nor lose one.
  const item = `placar.seat ${game}${watch ? '?watch' : ''}`;
  const tab = storage ?? attempt(() => page?.sessionStorage);
  const device = storage || watch ? undefined : attempt(() => page?.localStorage);
  const read = (from: IntentionStorage | undefined): unknown => JSON.parse(from?.getItem(item) ?? '');

  const deviceSeats = () => attempt(() => (read(device) as Seat[]).filter(isSeat)) ?? [];
  function replace(token: string, seats: readonly Seat[]): void {
    const all = [...seats, ...deviceSeats().filter((each) => each.token !== token)];
    attempt(() => device?.setItem(item, JSON.stringify(all.slice(0, mostSeats))));
  }

  return {
    load: (): Kept =>
      attempt(() => {
        const { link, seat, calls } = read(tab) as Kept;
        return { link, seat: isSeat(seat) ? seat : undefined, calls: calls.filter((call) => call.requestId) };
      }) ?? { calls: [] },
    /** Gives whether it was kept. */
    save: (kept: Kept) =>
      attempt(() => {
        tab?.setItem(item, JSON.stringify(kept));
        return tab !== undefined;
      }),
    /** Newest first. */
    deviceSeats,
    remember: (seat: Seat) => replace(seat.token, [seat]),
    forget: (seat: Seat) => replace(seat.token, []),
  };
}

import { needs } from '#api/access/needs.ts';
import type { Permit } from '#api/access/permit.ts';
import type { Caller } from '#api/caller.ts';
import { connection, type Page, type Paging } from '#api/graphql/paging.ts';
import type { Delivery, Source } from '#api/live/source.ts';
import { splitStreamName } from '#engine/journal.ts';
import type { ServedGame, Sight } from '../game/served.ts';
import type { Shown } from '../game/types.ts';
import { gameTables } from './rows.ts';
import { statusOf, type Status } from './status.ts';
import { seatingOf } from './types.ts';

export interface Listing extends Paging {
  readonly status?: Status | null;
}

type Show = (sight: Sight) => Shown;

const live: readonly Status[] = ['OPEN', 'PLAYING'];

/** A list is made again no more often than the first of these, and no less than the second. */
const [gapMs, staleMs] = [500, 5000];

/** The tables in play are a lobby, which members share. Those that have ended are other people's past. */
export const listNeed = (permit: Permit, { status }: Listing) =>
  (!status || live.includes(status) ? needs.clubList('live') : needs.list('history'))(permit);

/** A page of the listed tables, as the public sees them. It is for a caller who has met `listNeed`. */
export function listTables(served: ServedGame, caller: Caller, listing: Listing, show: Show) {
  const [{ game, kind }, { status, first, after }] = [served, listing];
  const wanted = status ? [status] : live;
  const where = { game: game.name, listed: true, status: { $in: wanted } };
  const page = gameTables(game).page({ index: 'byStatus', where, first, after });
  return connection(caller.query(page), async ({ id }) => {
    const current = await caller.trusted.load(kind, splitStreamName(id).id);
    const isListed = () =>
      wanted.includes(statusOf(game, current.state)) && game.listed?.(current.state.own) !== false;
    const shown = () => (isListed() ? show({ current, seat: undefined }) : null);
    return (await served.unlessBroken(caller, current, shown)) ?? null;
  });
}

/** The same page, whenever it has changed. */
export class TableListSource implements Source<Page<Shown>> {
  readonly restartable = true;
  /** Undefined once it may be out of date. */
  private latest: Delivery<Page<Shown>> | Promise<Delivery<Page<Shown>>> | undefined;
  private shown = { text: '', tick: 0 };
  private gap: NodeJS.Timeout | undefined;
  private stop: (() => void) | undefined;

  constructor(
    private readonly served: ServedGame,
    private readonly caller: Caller,
    private readonly listing: Listing,
    private readonly show: Show,
  ) {}

  open(changed: () => void): void {
    const touched = () => {
      this.gap ??= setTimeout(() => {
        this.gap = this.latest = undefined;
        changed();
      }, gapMs);
    };
    // The timer makes up for events that went unheard, and shows who has come and gone.
    const clock = setInterval(touched, staleMs);
    const { feed } = this.caller.trusted.powers.engine;
    const unwatch = feed.watchKind(this.served.kind.name, { touched, recheck: () => Promise.resolve() });
    this.stop = () => {
      clearInterval(clock);
      clearTimeout(this.gap);
      unwatch();
    };
  }

  refresh(): Promise<void> {
    this.latest = undefined;
    return Promise.resolve();
  }

  next(cursor: number | undefined) {
    const due = (delivery: Delivery<Page<Shown>>) => (delivery.cursor === cursor ? undefined : delivery);
    if (this.latest && !(this.latest instanceof Promise)) return due(this.latest);
    const reading = this.latest ?? this.read();
    this.latest = reading;
    const settle = (delivery?: Delivery<Page<Shown>>) => {
      if (this.latest === reading) this.latest = delivery;
    };
    reading.then(settle, () => settle());
    return reading.then(due);
  }

  close(): void {
    this.stop?.();
  }

  private async read(): Promise<Delivery<Page<Shown>>> {
    // One caller may read only so much, and a subscription has no end.
    const page = await listTables(this.served, this.caller.anyone(), this.listing, this.show);
    const tables = page.nodes.map(({ $: sight }) => [
      sight.current.id,
      sight.current.version,
      seatingOf(this.served, sight),
    ]);
    const text = JSON.stringify([page.pageInfo, tables]);
    if (text !== this.shown.text) this.shown = { text, tick: this.shown.tick + 1 };
    const { tick } = this.shown;
    return { values: [page], cursor: tick, key: String(tick) };
  }
}

import type { Caller } from '#api/caller.ts';
import { connection, type Page, type Paging } from '#api/graphql/paging.ts';
import { afterCursor, pageOf, pageSize, type Order, type RowPage } from '#database/row-pages.ts';
import { splitStreamName } from '#engine/journal.ts';
import type { GameKind } from '../../game/kind.ts';
import { gameTables } from '../../table/rows.ts';
import { statuses, type Status } from '../../table/status.ts';
import type { GameRecord } from './types.ts';

const byId: Order = { direction: 1, keys: /^[\w-]{1,64}$/ };
const select = ['status', 'listed'] as const;

/** A stream's name, with its row's fields where it is a table. */
interface Found {
  readonly id: string;
  readonly status?: string;
  readonly listed?: boolean;
}

function newestTables({ game }: GameKind, caller: Caller, paging: Paging): Promise<RowPage<Found>> {
  // With every value named, the index gives the rows in order.
  const where = { game: game.name, listed: { $in: [true, false] }, status: { $in: statuses } };
  return caller.query(gameTables(game).page({ index: 'byStatus', where, select, ...paging }));
}

/** Only the journal knows of a game that has no table and is in no list. */
async function everyStream(
  { game }: GameKind,
  caller: Caller,
  { first, after }: Paging,
): Promise<RowPage<Found>> {
  const { stored } = caller.trusted.powers.engine;
  const [size, passed] = [pageSize(first), afterCursor(after, byId)?.$gt];
  const streams = await caller.query(() => stored.streams(game.name, passed, size + 1));
  const where = { id: { $in: streams } };
  const tables = game.table ? await caller.query(gameTables(game).find({ where, select })) : [];
  const rows = streams.map((id) => ({
    ...tables.find((row) => row.id === id),
    id,
    sortKey: splitStreamName(id).id,
  }));
  return pageOf(rows, size);
}

/** A page of a game's stored games. No rules run, so one that cannot be read is listed too. */
export function recordsOf(
  kind: GameKind,
  caller: Caller,
  paging: Paging,
  inOrderOfIds: boolean,
): Promise<Page<GameRecord>> {
  const { stored } = caller.trusted.powers.engine;
  const page = (inOrderOfIds || !kind.game.table ? everyStream : newestTables)(kind, caller, paging);
  return connection(page, async ({ id: stream, status, listed }) => {
    const { id } = splitStreamName(stream);
    const last = await caller.query(() => stored.last(kind.name, id));
    if (!last) return null;
    const table = { status: status as Status | undefined, unlisted: listed === false };
    return { id, version: last.version, at: new Date(last.at), ...table };
  });
}

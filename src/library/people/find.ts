import type { Caller, NodeFacts, Reader } from '#api/caller.ts';
import { connection, type Page, type Paging } from '#api/graphql/paging.ts';
import type { Versioned } from '#contract/kind.ts';
import { pageSize } from '#database/row-pages.ts';
import { splitStreamName } from '#engine/journal.ts';
import { changesIn } from '#people/ratings/find.ts';
import type { Changes } from '#people/ratings/rules.ts';
import type { Checked } from '../game/check.ts';
import type { GameKind } from '../game/kind.ts';
import type { State } from '../game/state.ts';
import { loadedKinds } from '../game/loaded.ts';
import { gameTables } from '../table/rows.ts';
import { seated, statusOf } from '../table/status.ts';
import { placeOf } from './places.ts';
import { receiptOf } from './rating.ts';
import type { PersonTable } from './types.ts';

/** The games with tables that this node serves. */
export const tableKinds = (node: NodeFacts): GameKind[] => loadedKinds(node).filter(({ game }) => game.table);

/** It is made from who sat where alone, so nothing of the game's own state can come this way. */
function viewTable(
  game: Checked,
  { id, state }: Versioned<State>,
  ids: readonly string[],
  changes: Changes = {},
): Readonly<PersonTable> | null {
  const sitters = seated(game, state);
  const own = sitters.find(({ person = '' }) => ids.includes(person));
  if (!state.table || !own) return null;
  const { openedAt, endedAt } = state.table;
  return {
    game: game.name,
    id,
    status: statusOf(game, state),
    createdAt: new Date(openedAt),
    endedAt: endedAt === undefined ? null : new Date(endedAt),
    seat: own.seat,
    place: placeOf(state, own) ?? null,
    players: sitters.map((each) => ({
      seat: each.seat,
      name: each.name,
      bot: each.bot ?? false,
      left: each.quit ?? false,
      place: placeOf(state, each) ?? null,
    })),
    ratingChange: changes[own.seat] ?? null,
    page: game.pages && endedAt === undefined && !own.left ? `/${game.name}/?table=${id}` : null,
  };
}

interface Search extends Paging {
  /** Leaves the unlisted out of the query itself, since a page's cursor has its last table's code in it. */
  readonly listedOnly?: boolean;
}

/** A page of the tables of a person with these ids, the newest first. It checks no access of its own. */
export function tablesOf(
  caller: Caller,
  ids: readonly string[],
  { listedOnly, first, after }: Search,
  reader: Reader = caller.trusted,
): Promise<Page<Readonly<PersonTable>>> {
  const kinds = tableKinds(caller.node);
  const games = kinds.map(({ name }) => name);
  const where = { people: { $in: ids }, game: { $in: games }, ...(listedOnly && { listed: true }) };
  const page = { index: 'byPerson', where, first: pageSize(first), after } as const;
  // All games share one table of rows, so any game's declaration of it will do.
  const rows = kinds[0]
    ? caller.query(gameTables(kinds[0].game).page(page))
    : Promise.resolve({ rows: [], endCursor: undefined, next: undefined });
  return connection(rows, async ({ id: stream }) => {
    const { kind: name, id } = splitStreamName(stream);
    const kind = kinds.find((each) => each.name === name);
    if (!kind) return null;
    const current = await reader.read(kind, id);
    const changes = current.state.places && (await changesIn(reader, receiptOf(stream)));
    return viewTable(kind.game, current, ids, changes);
  });
}

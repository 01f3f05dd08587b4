// placar/client. Node is given node.ts in its place.
import type { AnyGame } from '#library/game/definition.ts';
import { clientOver, type Client, type ClientOptions } from './client.ts';
import { tableOver } from './table/connect.ts';
import type { Table, TableOptions } from './table/types.ts';

export type { Client, ClientOptions };
export type { Intention } from './intention.ts';
export type { Operation, Subscriber } from './operation.ts';
export { Refusal } from './refusal.ts';
export type { ListedTable, Seating, Table, TableOptions, TableSnapshot, ViewOf } from './table/types.ts';

export const createClient = (options: ClientOptions): Client => clientOver(undefined, options);

/** A seat at a game of your own, typed by the game: `connect<typeof eights>()`. */
export const connect = <Game extends AnyGame = AnyGame>(options: TableOptions = {}): Table<Game> =>
  tableOver(undefined, options);

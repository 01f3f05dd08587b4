import type { z } from 'zod';
import type { AnyGame, Frozen } from '#library/game/definition.ts';
import type { IntentionStorage } from '../intention.ts';
import type { Refusal } from '../refusal.ts';

export interface TableOptions {
  /** The game's name. In a page it is the first segment of the path unless given. */
  readonly game?: string | undefined;
  /** The server's address. In a page it is the page's origin unless given. */
  readonly url?: string | undefined;
  /** An invitation, a personal link or a game's token. In a page it is the `#token=` of the address unless given. */
  readonly token?: string | undefined;
  /** The table to show from the start, or the id of a game that has no tables. */
  readonly id?: string | undefined;
  /** For a TV. It never has a seat, shows the page's `?table=`, and follows a rematch. */
  readonly watch?: boolean | undefined;
  /** Where the seat and unanswered calls are kept, in place of the browser's own storage. */
  readonly storage?: IntentionStorage | undefined;
}

/** OPEN takes another player. PLAYING is full or closed. */
export type TableStatus = 'OPEN' | 'PLAYING' | 'OVER' | 'ABANDONED';

export interface Sitter {
  readonly seat: string;
  readonly name: string;
  readonly bot: boolean;
  /** Whether they left after the table had closed. */
  readonly left: boolean;
  /** Whether they are following the table now. A bot never is. */
  readonly connected: boolean;
  /** Whether they have asked for a rematch. */
  readonly rematch: boolean;
}

export interface Seating {
  readonly status: TableStatus;
  readonly min: number;
  readonly max: number;
  /** Whose view this is, or null for the public's. */
  readonly seat: string | null;
  readonly sitters: readonly Sitter[];
  /** Once it is over: the seats from first to last. Those in one list have tied. */
  readonly places: readonly (readonly string[])[] | null;
  /** The code of the rematch's table. */
  readonly next: string | null;
  /** At an open rematch: how many of the last game's players have yet to come. */
  readonly awaited: number;
  readonly unlisted: boolean;
  /** Whether the game has a bot to add. */
  readonly hasBot: boolean;
}

/** What a game shows of itself: its `view`, or else its state. */
export type ViewOf<Game> = Game extends { readonly show?: (...given: never[]) => infer View }
  ? View
  : unknown;

/** A table's token gives the seat. The type of a game does not say whether it has tables, so `seat` is optional. */
type Fields<Input> =
  Input extends Record<string, never>
    ? Record<string, never>
    : Frozen<Omit<Input, 'seat'> & Partial<Pick<Input, 'seat' & keyof Input>>>;

type Move<Given> =
  Record<string, never> extends Given ? (fields?: Given) => Promise<void> : (fields: Given) => Promise<void>;

/** A function for each command. */
export type MovesOf<Game> = Game extends { readonly commands: infer Commands }
  ? { readonly [Name in keyof Commands]: Move<Fields<z.input<Commands[Name]>>> }
  : Readonly<Record<string, Move<object>>>;

/** All that a page draws. It is never changed: each change makes a new one. */
export interface TableSnapshot<Game = AnyGame> {
  /** The code of the table that is shown. */
  readonly id: string | null;
  /** Null until it has come. Instants are milliseconds. It never goes backwards, unless a backup is restored. */
  readonly view: ViewOf<Game> | null;
  readonly version: number;
  /** The seat whose view it is. */
  readonly seat: string | null;
  /** Null in a game that has no tables. */
  readonly seating: Seating | null;
  /**
   * The code in the page's `?table=`, until it has been joined or has turned a join down. A seat at another table is
   * kept meanwhile, but not shown.
   */
  readonly invited: string | null;
  /** The name of the person whose personal link the client has, once the server has told it. They need give none to join. */
  readonly person: string | null;
  /** A view, or a seat that was kept, is on its way. */
  readonly loading: boolean;
  /** False from a lost connection until the next answer. */
  readonly online: boolean;
  /** A call is unanswered. */
  readonly busy: boolean;
  /** Why the last call or the view was refused. The next call clears it. RATE_LIMITED stays only while its call waits. */
  readonly refusal: Refusal | null;
}

export interface ListedTable<Game = AnyGame> {
  readonly id: string;
  /** The public's. */
  readonly view: ViewOf<Game>;
  readonly seating: Seating;
}

export interface JoinOptions {
  /** A personal link brings its own. */
  readonly name?: string | undefined;
  /** A table's code. Left out, it is `invited`. With neither, or with null, it is any open table. */
  readonly id?: string | null | undefined;
  /** Makes a new table, which only those who have its code can find. */
  readonly unlisted?: boolean | undefined;
}

/** A call resolves once the snapshot shows what it did. It rejects with a `Refusal`, and need not be awaited. */
export interface TableActions<Game = AnyGame> {
  readonly moves: MovesOf<Game>;
  /**
   * Sits down, and then gives up any seat at another table. At a table that is open or playing, it does nothing unless
   * it asks for another.
   */
  readonly join: (options?: JoinOptions) => Promise<void>;
  readonly leave: () => Promise<void>;
  readonly addBot: () => Promise<void>;
  readonly removeBot: (seat: string) => Promise<void>;
  /** Once the game is over, goes to a new table for the same players. */
  readonly rematch: () => Promise<void>;
  /** Shows a table without sitting down at it. With null, it shows the client's own again, or none. */
  readonly watch: (id: string | null) => void;
  /** Follows the listed tables, which are those OPEN or PLAYING unless told. Gives the way to stop. */
  readonly list: (
    listener: (tables: readonly ListedTable<Game>[]) => void,
    options?: { readonly status?: TableStatus | undefined },
  ) => () => void;
  /** The address of the game's page, which invites to the table that is shown. */
  readonly link: () => string;
  /** The address of an SVG picture with that link as a QR code. It is empty while no table is shown. */
  readonly qr: () => string;
  /** The server's time, in milliseconds since 1970. */
  readonly time: () => number;
}

export interface Table<Game = AnyGame> extends TableActions<Game> {
  readonly now: TableSnapshot<Game>;
  /** Calls the listener at once and at each change. Gives the way to stop. */
  readonly subscribe: (listener: (now: TableSnapshot<Game>) => void) => () => void;
  /** Closes the connection for good. The seat and any unanswered calls stay in storage. */
  readonly close: () => void;
}

/** The snapshot before anything is known. */
export const blank: TableSnapshot<never> = {
  id: null,
  view: null,
  version: 0,
  seat: null,
  seating: null,
  invited: null,
  person: null,
  loading: true,
  online: true,
  busy: false,
  refusal: null,
};

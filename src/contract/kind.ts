import type { z } from 'zod';
import type { CommandTable, Typed } from './commands.ts';
import type { Eraser, NamesErased } from './erasure.ts';
import type { Refusal } from './refusal.ts';
import type { Result } from './result.ts';

export type { Typed };

/** A command as a caller gives it: nothing but its type is trusted. */
export type Unchecked<Command extends Typed> = {
  readonly type: Command['type'];
  readonly [field: string]: unknown;
};

/** Plain data that is never changed in place. */
type Frozen<T> = T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T;

/** The data that a schema describes. */
export type Stored<Schema extends z.ZodType> = Frozen<z.output<Schema>>;

/** For each type of event, the schema of its other fields. */
export type EventSchemas = Readonly<Record<string, z.ZodType>>;

/** The events that these schemas describe. */
export type EventOf<Schemas extends EventSchemas> = {
  [Type in keyof Schemas]: Frozen<{ type: Type } & z.output<Schemas[Type]>>;
}[keyof Schemas];

/** What rules need from the world in order to decide. */
export interface Moment {
  /** Game time, in milliseconds since 1970. It never runs backwards within a stream. */
  readonly at: number;
  /** How many events the stream has so far. */
  readonly version: number;
  /** Whether the command has a request id, and so may come again. */
  readonly repeatable?: boolean | undefined;
  /** A UUID. */
  readonly newId: () => string;
  /** The venue's. Left out, it is UTC. */
  readonly timeZone?: string | undefined;
  /** How much of the time from `since` to `at` was an outage. It is given where outages are recorded. */
  readonly outageMs?: ((since: number) => number) | undefined;
}

/** Where an event stands in its stream. */
export interface Stamp {
  readonly version: number;
  readonly at: number;
}

/**
 * The pure rules of one kind of stream. States and events are plain JSON data, since both are stored as JSON text, and
 * are never changed in place.
 */
export interface Rules<State, Command extends Typed, Event extends Typed> {
  initial(id: string): State;
  /** Checks and normalises a command as it arrives, before any state is known. */
  check(command: Typed): Command | Refusal;
  /** An event that records the outcome, null for no change, or a refusal. Takes a checked command. */
  decide(state: State, command: Command, moment: Moment): Event | null | Refusal;
  /**
   * For a command that changes several streams at once, of which the first is of this kind. It gives an event for each, in
   * their order, or null for one that stays as it is. Where the first stays, all do.
   */
  decideTogether?(
    streams: readonly Versioned<unknown>[],
    command: Command,
    moment: Moment,
  ): readonly (Typed | null)[] | Refusal;
  /** Applies an outcome. It holds no rule, so that mending one never changes a stored game. */
  evolve(state: State, event: Event, stamp: Stamp): State;
}

/** Replaces one row of a table that serves lists, or deletes it where `row` is null. */
export interface RowChange {
  readonly table: string;
  readonly id: string;
  readonly row: object | null;
}

/** One event with the states on either side of it. */
export interface Step<State, Event> extends Stamp {
  readonly id: string;
  readonly before: State;
  readonly after: State;
  readonly event: Event;
}

export interface Index {
  readonly key: Readonly<Record<string, 1 | -1>>;
  readonly unique?: boolean;
  readonly expireAfterSeconds?: number;
  readonly partialFilterExpression?: object;
}

/** Rows that serve lists. `defineTable` makes one. */
export interface Table<State = unknown, Event = Typed> {
  /** Its Prisma model, which names its collection. */
  readonly model: string;
  readonly indexes: readonly Index[];
  /** Other kinds have rows in it too. The id of each is its stream's name. */
  readonly shared?: true;
  /** The rows that change with an event, in its transaction. Most events should change none. */
  rows(step: Step<State, Event>): readonly RowChange[];
}

/** Leaves a task in place of any that the stream has under this key, or cancels that one where `task` is null. */
export interface TaskChange {
  /** Up to 200 characters. */
  readonly key: string;
  readonly task: {
    /** Names the handler. It is stored, so it never changes. */
    readonly type: string;
    /** Game time. Left out, it is the event's. */
    readonly dueAt?: number;
    /** JSON data for the handler. */
    readonly data?: object;
  } | null;
}

/** An event as clients see it. */
export interface PublicEvent {
  readonly type: string;
  readonly data: object;
}

/** All that the engine needs to make one kind of stream durable, safe to retry and live. */
export interface StreamKind<
  State = unknown,
  Command extends Typed = Typed,
  Event extends Typed = Typed,
> extends Rules<State, Command, Event> {
  /** Lower case. It is stored in the journal, so it never changes. */
  readonly name: string;
  /** Raise it whenever the shape of `State` changes: snapshots of another format are ignored. */
  readonly snapshotFormat: number;
  /** Every type of event that it has ever stored. Any other event stops its stream. */
  readonly events: Readonly<Record<Event['type'], z.ZodType>>;
  /** The one spelling of a lane's, match's or arena's id. It has only ASCII letters, digits, - and _. */
  streamId(given: string): string | Refusal;
  /** What callers may ask of it. Any other command is the operator's alone. */
  readonly commands?: CommandTable;
  readonly tables?: readonly Table<State, Event>[];
  /** The tasks that an event leaves or cancels, in its transaction. */
  tasks?(step: Step<State, Event | NamesErased>): readonly TaskChange[];
  /** What an event has decided. Each reaches the server's feed by a task. */
  results?(step: Step<State, Event>): readonly Result[];
  /** Whether time runs against someone in this state. With it, outages are recorded and `decide` is told of them. */
  timed?(state: State): boolean;
  publish(event: Event): PublicEvent;
  /** The event with every name in it passed through `eraser`. A kind that stores no names gives the event back. */
  erase(event: Event, eraser: Eraser, id: string): Event;
  /** Roughly how many kilobytes a state takes in the cache, where that can be far more than one. */
  weigh?(state: State): number;
}

/** A stream's state at one version. */
export interface Versioned<State> extends Stamp {
  readonly id: string;
  readonly state: State;
}

/** What came of a command. For a repeated request, the event is the first call's and the state is current. */
export interface Outcome<State, Event> extends Versioned<State> {
  /** Null when the command changed nothing. */
  readonly event: Event | null;
  /** The version just after the command. Only for a repeated request can it be below `version`. */
  readonly firstVersion: number;
  /**
   * Finds something in the state. Where a repeated request no longer finds it, it is taken from the state
   * just after the first call.
   */
  pick<T>(find: (from: Versioned<State>) => T | null | undefined): Promise<T>;
}

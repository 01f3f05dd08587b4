import { z } from 'zod';
import type { Refusal, SharedCode } from '#contract/refusal.ts';
import { longestName, tidyName } from '#contract/names.ts';

// All that a game's author writes against. It is released, so it only ever grows.

/** Plain data that is never changed in place. */
export type Frozen<T> = T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T;

/** A schema for each command or event, by its name. */
export type Schemas = Readonly<Record<string, z.ZodObject>>;

/** An event: its name as `type`, beside its fields. */
export type EventOf<Events extends Schemas> = {
  [Type in keyof Events]: Frozen<{ type: Type } & Fields<z.input<Events[Type]>>>;
}[keyof Events];

/** Zod gives an object with no fields a type that allows none, not even `type`. */
type Fields<T> = T extends Record<string, never> ? unknown : T;

/** Chance. Called, it gives a number from 0 up to 1. */
export interface Random {
  (): number;
  /** A copy of the list, in any order. */
  readonly shuffle: <T>(items: readonly T[]) => T[];
  /** A whole number from 1 to `sides`, which is 6 unless given. */
  readonly die: (sides?: number) => number;
  /** One of the items. It throws where there is none. */
  readonly pick: <T>(items: readonly T[]) => T;
}

/** Whoever has a seat at a table. */
export interface Sitter {
  readonly seat: string;
  readonly name: string;
  /** Whether the game's bot plays this seat, as it also does for someone who has left. */
  readonly bot: boolean;
  /** Whether they left after the table had closed. */
  readonly left: boolean;
}

/** The seats, from first to last. Those in one list have tied. */
export type Places = readonly (readonly string[])[];

interface TableRules<State> {
  /** No seat moves until so many are seated. */
  readonly min: number;
  readonly max: number;
  /** Who may sit down, on a server with a key. `link`, the default, takes an invitation or a personal link. */
  readonly join?: 'anyone' | 'link';
  /** Whether it still takes players. Left out, it does until the game is over, or until a rated one has its first event. */
  readonly open?: (state: State) => boolean;
  /** It is abandoned after so long with no move by a human: 1,800 unless given. */
  readonly idleSeconds?: number;
  /**
   * How long after an event the bots are asked: 700 unless given, and up to 250 more. Later events do not put that off.
   */
  readonly botPauseMs?: number;
  /** As `evolve`, for a state that keeps who sits where. */
  readonly sat?: (state: State, sitter: Sitter, stamp: { readonly at: number }) => State;
  readonly left?: (state: State, sitter: Sitter, stamp: { readonly at: number }) => State;
}

/** The commands that have a `seat`, each with its other fields. */
export type SeatCommands<Commands extends Schemas> = {
  [Name in keyof Commands as 'seat' extends keyof Commands[Name]['shape'] ? Name : never]: Omit<
    z.input<Commands[Name]>,
    'seat'
  >;
};

/** A command's name, and its fields but for `seat`. */
export type Move<Commands extends Schemas> = {
  [Name in keyof SeatCommands<Commands>]: object extends SeatCommands<Commands>[Name]
    ? readonly [Name, Frozen<SeatCommands<Commands>[Name]>?]
    : readonly [Name, Frozen<SeatCommands<Commands>[Name]>];
}[keyof SeatCommands<Commands>];

/** All that rules are told of the world. */
export interface Moment<Code extends string = never> {
  /** The server's time, in milliseconds since 1970. */
  readonly at: number;
  /** Put what comes of it in the event. */
  readonly random: Random;
  /** Who sits at the table, in the order of their seats. A game with no `table` has none. */
  readonly sitters: readonly Sitter[];
  /** Return this to turn the command down. `details` are the values that the message names. */
  readonly refuse: (code: Code | SharedCode, message: string, details?: Record<string, unknown>) => Refusal;
}

export interface Timer<State, Event> {
  /** When it is due in this state, in milliseconds since 1970, or null while it is not running. */
  readonly due: (state: State) => number | null | undefined;
  /**
   * What happens then. It may come a moment late, so where that matters, compare `at` with the deadline in `decide`
   * too.
   */
  readonly fire: (state: State, moment: Omit<Moment, 'refuse'>) => Event | null;
}

/** An entry of the server's feed of results. The feed adds the game's id to its data, as `id`. */
export interface GameResult {
  readonly type: string;
  readonly data: Readonly<Record<string, unknown>>;
}

interface Shapes<State, Commands, Events, Code, View> {
  /** Lower-case letters and digits. It is stored with every event, so it never changes. */
  readonly name: string;
  readonly state: z.ZodType<State>;
  /**
   * One that has a field `seat` is that seat's to give. Any other takes a token for the whole game. With a `table`,
   * none can be called join, leave, addBot or rematch.
   */
  readonly commands: Commands;
  /** They are stored for good. A later version may add events and optional fields. Any other change needs `upgrade`. */
  readonly events: Events;
  /** The game's own refusal codes, such as NOT_YOUR_TURN. */
  readonly refusals?: readonly Code[];
  /** What clients see in place of the state. With it, the game has secrets, and needs `show`. */
  readonly view?: z.ZodType<View>;
  /** Raise it when a function that `evolve` calls has changed, so that every state is worked out again. */
  readonly revision?: number;
  /**
   * A folder whose files are served at /NAME/, as `new URL('../public', import.meta.url)`. A server does not start
   * without it, or where that path is one of Placar's. No other command needs it.
   */
  readonly pages?: { readonly href: string };
  /** With a `table` and an `outcome`: registered people get a rating, and the game a ladder. */
  readonly rated?: boolean;
  /**
   * For a stored event that no longer fits its schema: its fields as they are now, with a `type` if that has changed.
   * If it throws, or gives an event that does not fit, that game cannot be read.
   */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- its schema is gone
  readonly upgrade?: Readonly<Record<string, (stored: any) => object>>;
}

interface Rules<State, Commands extends Schemas, Events extends Schemas, Code extends string, View> {
  /** The state of a game that nobody has played. Deal any cards in a command. */
  readonly initial: State;
  /** For each command: an event, a refusal, or null where nothing changes. */
  readonly decide: {
    readonly [Name in keyof Commands]: (
      state: State,
      command: z.output<Commands[Name]>,
      moment: Moment<Code>,
    ) => EventOf<Events> | Refusal | null;
  };
  /** For each event: the next state. It holds no rule, so that mending one never changes a stored game. */
  readonly evolve: {
    readonly [Type in keyof Events]: (
      state: State,
      event: Frozen<z.output<Events[Type]>>,
      stamp: { readonly at: number },
    ) => State;
  };
  /** Lets people and bots sit down, each with a token of their own. */
  readonly table?: TableRules<State>;
  /**
   * The move of a seat that no human plays, or null where it has none to make. The move goes through `decide`. A bot
   * that throws is logged and tried again, and holds up neither the other bots nor a timer.
   */
  readonly bot?: (
    view: View,
    moment: Omit<Moment, 'refuse'> & { readonly seat: string },
  ) => Move<Commands> | null | undefined;
  /** How the game has ended, or null while it goes on. It ends a table. */
  readonly outcome?: (state: State) => { readonly places: Places } | null | undefined;
  /**
   * The seats that tokens can be granted for. They are ids, and not people's names. A table's are P1, P2 and so on. A
   * list for a table has `max` of them. A command or a grant for any other seat is NOT_FOUND.
   */
  readonly seats?: readonly string[] | ((state: State) => readonly string[]);
  /** The view of one seat, or the public's where `seat` is undefined. A field that `view` lacks is dropped. */
  readonly show?: (state: State, seat: string | undefined) => View;
  /** What anyone may read of each event. With a `view`, an event that is left out shows only as `Hidden`. */
  readonly publish?: { readonly [Type in keyof Events]?: (event: Frozen<z.output<Events[Type]>>) => object };
  readonly timers?: Readonly<Record<string, Timer<State, EventOf<Events>>>>;
  /**
   * With it, the game has a paged list of those in such a state. The last to join the list comes first. At a table, it
   * leaves more out of the list.
   */
  readonly listed?: (state: State) => boolean;
  /** What an event has decided, given the state after it and the one before. */
  readonly results?: (
    state: State,
    event: EventOf<Events>,
    before: State,
  ) => GameResult | readonly GameResult[] | null | undefined;
}

export type GameDefinition<
  State,
  Commands extends Schemas,
  Events extends Schemas,
  Code extends string,
  View,
> = Shapes<State, Commands, Events, Code, View> &
  NoInfer<Rules<Frozen<State>, Commands, Events, Code, Frozen<View>>>;

/** Any game that `defineGame` has made. */
export interface AnyGame {
  readonly name: string;
  readonly placarGame: 1;
}

export type Game<
  State,
  Commands extends Schemas,
  Events extends Schemas,
  Code extends string,
  View,
> = AnyGame & GameDefinition<State, Commands, Events, Code, View>;

/** Makes a game, for `createPlacar` or `placar --load`. Those check it, and say what is wrong with it. */
export function defineGame<
  State,
  Commands extends Schemas,
  Events extends Schemas,
  const Code extends string = never,
  View = State,
>(
  definition: GameDefinition<State, Commands, Events, Code, View>,
): Game<State, Commands, Events, Code, View> {
  return { ...definition, placarGame: 1 };
}

/**
 * The schema of someone's name. Erasing a name takes it out of every field of an event that has this schema. It also
 * goes from any text in the game's results that is exactly that name. The game's events then end with a NamesErased,
 * which raises its version and never reaches `evolve`.
 */
export const playerName = z
  .string()
  .overwrite((given) => tidyName(given) ?? given)
  .refine(
    (given) => tidyName(given) !== undefined,
    `expected 1 to ${longestName} characters with no control characters`,
  )
  .meta({ placar: 'name' });

/** The schema of an instant. Rules have it in milliseconds since 1970, and clients as a `DateTime`. */
export const instant = z.int().meta({ placar: 'instant' });

/** The schema of a seat. At a table, Placar fills in the `seat` of a command. */
export const seat = z.string().min(1);

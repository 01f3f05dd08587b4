import { randomInt } from 'node:crypto';
import { inspect, isDeepStrictEqual } from 'node:util';
import type { Rules, Typed } from '#contract/kind.ts';
import { Refusal, sharedCodes, staleVersion } from '#contract/refusal.ts';
import { name, parse, quote } from '#contract/fields.ts';
import { faultIn, type Checked } from './check.ts';
import type { Moment } from './definition.ts';
import { plainCopy } from './plain-data.ts';
import { mapParts, shapeOf, type Shape } from '#contract/shape.ts';

export const limits = { command: 16_000, event: 64_000, state: 1_000_000 };

/** A client's command, or else a timer's, whose type no command can have. */
export type Command = Typed & {
  readonly fields?: { readonly seat?: string };
  readonly ifVersion?: number | undefined;
  readonly timer?: string;
};

export const timerCommand = (timer: string): Command => ({ type: 'timer fired', timer });

export const seatsIn = ({ seats = [] }: Checked, state: unknown) =>
  typeof seats === 'function' ? seats(freeze(state)) : seats;

export function noSeat(game: Checked, state: unknown, seat: string | undefined): Refusal | undefined {
  if (seat === undefined || seatsIn(game, state).includes(seat)) return undefined;
  return new Refusal('NOT_FOUND', `This game has no seat ${quote(seat)}.`, {
    field: 'seat',
    reason: 'no-seat',
  });
}

/** What a seat sees, or the public. A field that the view's schema lacks is dropped. */
export function viewOf({ view, show }: Checked, state: unknown, seat: string | undefined): object {
  if (!view || !show) return state as object;
  const { data, error } = view.safeParse(show(freeze(state), seat));
  if (error) throw new Error(`show() does not fit the schema of the view (${faultIn(error)}).`);
  return data as object;
}

export function dueOf({ timers = {} }: Checked, timer: string, state: unknown): number | undefined {
  const due = Object.hasOwn(timers, timer) ? timers[timer]?.due(state) : undefined;
  if (due == null) return undefined;
  if (!(due >= 0 && due < 8e15))
    throw new Error(`timers.${timer}.due must give milliseconds since 1970, not ${quote(due)}.`);
  return Math.ceil(due);
}

/** States are shared by all who read them, so rules that change one in place must fail. */
function freeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

function tooLarge(what: keyof typeof limits, value: unknown): Refusal | undefined {
  const limit = limits[what];
  if (JSON.stringify(value).length <= limit) return undefined;
  return new Refusal('LIMIT_EXCEEDED', `A game's ${what} may have ${limit} characters as JSON.`, {
    reason: what,
    limit,
  });
}

/** `playerName` is in stored events too, so it takes more than a command may bring. */
function illegibleName(shape: Shape, fields: object): Refusal | undefined {
  let refusal: Refusal | undefined;
  mapParts(shape, fields, (part, { placar }) => {
    const checked = placar === 'name' && typeof part === 'string' ? parse(name, part, 'A name') : part;
    if (checked instanceof Refusal) refusal ??= checked;
    return part;
  });
  return refusal;
}

const secureRandom = () => randomInt(2 ** 47) / 2 ** 47;

/** A definition as the engine takes it. What its functions give is checked before anything is stored. */
export function rulesOf(game: Checked, random = secureRandom): Rules<unknown, Command, Typed> {
  const codes: readonly string[] = [...sharedCodes, ...(game.refusals ?? [])];
  const shapes = new Map(
    Object.entries(game.commands).map(([type, schema]) => [type, shapeOf(schema, 'input')]),
  );
  const refuse: Moment<string>['refuse'] = (code, message, details) => {
    if (!codes.includes(code)) throw new Error(`The code ${code} is not among the refusals of ${game.name}.`);
    return new Refusal<string>(code, message, details);
  };

  function evolve(state: unknown, { type, ...fields }: Typed, { at }: { at: number }): unknown {
    // Parsing gives an older event the defaults of fields that were added since.
    const next = game.evolve[type]?.(freeze(state), game.events[type]?.parse(fields) ?? {}, { at });
    // A state must not show whether it has been through a snapshot.
    return plainCopy(next, `The state from evolve.${type}`);
  }

  /** The event as it will be stored, once the game has shown that it can go on from it. */
  function vetted(state: unknown, given: unknown, at: number, by: string): Typed | Refusal {
    const { type = '', ...fields } = (given ?? {}) as Partial<Typed>;
    const schema = Object.hasOwn(game.events, type) ? game.events[type] : undefined;
    if (!schema)
      throw new Error(
        `${by} must give one event of ${game.name}, a refusal or null, but gave ${inspect(given, { depth: 0 })}.`,
      );
    const { data, error } = schema.safeParse(fields);
    if (error) throw new Error(`The ${type} from ${by} does not fit its schema (${faultIn(error)}).`);
    const event = plainCopy({ type, ...data }, `The ${type} from ${by}`);
    const next = evolve(state, event, { at });
    if (!isDeepStrictEqual(next, evolve(state, event, { at })))
      throw new Error(
        `evolve.${type} gave two different states for one event. Take chance and time in decide, and put them in the event.`,
      );
    const unfit = game.state.safeParse(next).error;
    if (unfit) throw new Error(`evolve.${type} does not fit the schema of the state (${faultIn(unfit)}).`);
    for (const seat of game.show ? [undefined, ...seatsIn(game, next)] : []) viewOf(game, next, seat);
    game.publish?.[type]?.(data);
    return tooLarge('event', event) ?? tooLarge('state', next) ?? event;
  }

  return {
    initial: () => plainCopy(game.initial, 'initial'),
    check({ type, fields = {}, ifVersion }: Command) {
      const schema = Object.hasOwn(game.commands, type) ? game.commands[type] : undefined;
      if (!schema) return new Refusal('BAD_USER_INPUT', `${game.name} has no command ${quote(type)}.`);
      const large = tooLarge('command', fields);
      if (large) return large;
      const { data, error } = schema.safeParse(fields);
      // The seat is kept as it was given, since that is the one whose view the caller gets.
      if (!error)
        return (
          illegibleName(shapes.get(type) ?? {}, fields) ?? {
            type,
            fields: { ...data, ...('seat' in data && { seat: fields.seat }) },
            ifVersion,
          }
        );
      return new Refusal('BAD_USER_INPUT', `${faultIn(error)}.`, { field: error.issues[0]?.path.join('.') });
    },
    decide(given, { type, fields = {}, ifVersion, timer }, { at, version }) {
      const state = freeze(given);
      const refusal = staleVersion(ifVersion, version) ?? noSeat(game, state, fields.seat);
      if (refusal) return refusal;
      if (timer !== undefined && (dueOf(game, timer, state) ?? Infinity) > at) return null;
      const decision =
        timer === undefined
          ? game.decide[type]?.(state, fields, { at, random, refuse })
          : game.timers?.[timer]?.fire(state, { at, random });
      if (decision === null || decision instanceof Refusal) return decision;
      return vetted(state, decision, at, timer === undefined ? `decide.${type}` : `timers.${timer}.fire`);
    },
    evolve,
  };
}

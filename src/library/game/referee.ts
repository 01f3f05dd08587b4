import { inspect } from 'node:util';
import { name, parse } from '#contract/fields.ts';
import type { Typed } from '#contract/kind.ts';
import { Refusal, sharedCodes } from '#contract/refusal.ts';
import { mapParts, shapeOf, type Shape } from '#contract/shape.ts';
import { refuse } from '../table/refusals.ts';
import { faultIn, type Checked } from './check.ts';
import type { Moment, Random, Sitter } from './definition.ts';
import { freeze, plainCopy } from './plain-data.ts';
import type { Command } from './state.ts';
import { viewOf } from './views.ts';

export const limits = { command: 16_000, event: 64_000, state: 1_000_000 };

export function tooLarge(what: keyof typeof limits, json: string): Refusal | undefined {
  const limit = limits[what];
  if (json.length <= limit) return undefined;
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

export const hasSeat = ({ commands }: Checked, type: string) =>
  Object.hasOwn(commands, type) && 'seat' in (commands[type]?.shape ?? {});

export type Decision = Typed | Refusal | null;

/** What the developer's functions are told, besides chance. */
export interface Scene {
  readonly at: number;
  readonly sitters: readonly Sitter[];
}

/** Calls the functions of a definition that decide, and holds what they give to its schemas. */
export class Referee {
  private readonly shapes: ReadonlyMap<string, Shape>;
  private readonly refuse: Moment<string>['refuse'];

  constructor(
    readonly game: Checked,
    private readonly random: Random,
  ) {
    const codes: readonly string[] = [...sharedCodes, ...(game.refusals ?? [])];
    this.shapes = new Map(Object.entries(game.commands).map(([type, own]) => [type, shapeOf(own, 'input')]));
    this.refuse = (code, message, details) => {
      if (!codes.includes(code))
        throw new Error(`The code ${code} is not among the refusals of ${game.name}.`);
      return new Refusal<string>(code, message, details);
    };
  }

  /** Refuses a command that the game does not have, or that is too large to look into. */
  glance({ type, fields = {} }: Command): Refusal | undefined {
    if (this.shapes.has(type)) return tooLarge('command', JSON.stringify(fields));
    return refuse.noCommand(this.game.name, type);
  }

  check(command: Command): Command | Refusal {
    const { type, fields = {}, ifVersion } = command;
    const refusal = this.glance(command);
    if (refusal) return refusal;
    const { data = {}, error } = this.game.commands[type]?.safeParse(fields) ?? {};
    if (error)
      return new Refusal('BAD_USER_INPUT', `${faultIn(error)}.`, { field: error.issues[0]?.path.join('.') });
    // The seat is kept as it was given, since that is the one whose view the caller gets.
    const checked = 'seat' in data ? { ...data, seat: fields.seat } : data;
    return illegibleName(this.shapes.get(type) ?? {}, fields) ?? { type, fields: checked, ifVersion };
  }

  /** Takes a checked command. */
  decide(own: unknown, { type, fields = {} }: Command, { at, sitters }: Scene): Decision {
    const moment = { at, random: this.random, refuse: this.refuse, sitters };
    const given = this.game.decide[type]?.(freeze(own), fields, moment);
    return this.eventIn(given, `decide.${type}`);
  }

  fire(own: unknown, timer: string, scene: Scene): Decision {
    const given = this.game.timers?.[timer]?.fire(freeze(own), { ...scene, random: this.random });
    return this.eventIn(given, `timers.${timer}.fire`);
  }

  /** The checked command that the bot would give for a seat, if any. */
  askBot(own: unknown, seat: string, scene: Scene): Command | undefined {
    const { game, random } = this;
    const move: unknown = game.bot?.(viewOf(game, own, seat), { ...scene, random, seat });
    if (!move) return undefined;
    const [type, fields] = Array.isArray(move) ? (move as [string, object?]) : [''];
    if (!hasSeat(game, type))
      throw new Error(
        `bot must give [command, fields] for a command with a seat, or null, but gave ${inspect(move)}.`,
      );
    const command = this.check({ type, fields: { ...fields, seat } });
    if (command instanceof Refusal)
      throw new Error(`The ${type} from bot does not fit its schema: ${command.message}`);
    return command;
  }

  private eventIn(given: unknown, by: string): Decision {
    if (given === null || given instanceof Refusal) return given;
    const { name: game, events } = this.game;
    const { type = '', ...fields } = (given ?? {}) as Partial<Typed>;
    const schema = Object.hasOwn(events, type) ? events[type] : undefined;
    if (!schema)
      throw new Error(
        `${by} must give one event of ${game}, a refusal or null, but gave ${inspect(given, { depth: 0 })}.`,
      );
    const { data, error } = schema.safeParse(fields);
    if (error) throw new Error(`The ${type} from ${by} does not fit its schema (${faultIn(error)}).`);
    this.game.publish?.[type]?.(data);
    return plainCopy({ type, ...data }, `The ${type} from ${by}`);
  }
}

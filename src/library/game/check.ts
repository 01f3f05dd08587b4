import { z } from 'zod';
import { StartupError } from '#startup-error.ts';
import { tableEvents } from '../table/events.ts';
import type { AnyGame, GameDefinition, Schemas } from './definition.ts';
import { plainCopy } from './plain-data.ts';
import { shapeOf, type Shape } from '#contract/shape.ts';

/** A definition that has been checked, with its own types forgotten. */
export type Checked = GameDefinition<unknown, Schemas, Schemas, string, unknown>;

export const isGame = (value: unknown): value is AnyGame =>
  typeof value === 'object' && value !== null && 'placarGame' in value;

const aFunction = z.custom<unknown>((value) => typeof value === 'function', 'must be a function');
const anObjectSchema = z.custom<unknown>(
  (value) => value instanceof z.ZodObject,
  'must be a z.object({ … })',
);
const aSchema = z.custom<unknown>((value) => value instanceof z.ZodType, 'must be a Zod schema');
const named = (value: z.ZodType) => z.record(z.string(), value, 'must be an object');
const text = (pattern: RegExp, rule: string) => z.string(rule).regex(pattern, rule);
const whole = (min: number, max: number) =>
  z.int(`must be a whole number from ${min} to ${max}`).min(min).max(max);

const mostSeats = 100;

const form = z.strictObject({
  placarGame: z.literal(1, 'is of a newer Placar than this one'),
  name: text(
    /^[a-z][a-z\d]{0,31}$/,
    'must be up to 32 lower-case letters and digits, starting with a letter',
  ),
  state: aSchema,
  commands: named(anObjectSchema),
  events: named(anObjectSchema),
  refusals: z
    .array(text(/^[A-Z][A-Z\d_]*$/, 'must be a code such as NOT_YOUR_TURN'), 'must be a list')
    .optional(),
  view: anObjectSchema.optional(),
  revision: z.int('must be a whole number').optional(),
  initial: z.custom<unknown>(
    (value) => value !== undefined && typeof value !== 'function',
    'must be the first state itself',
  ),
  decide: named(aFunction),
  evolve: named(aFunction),
  seats: z
    .union([z.array(z.string().min(1)), aFunction], 'must be a list of ids, or a function that gives one')
    .optional(),
  show: aFunction.optional(),
  publish: named(aFunction).optional(),
  timers: named(z.strictObject({ due: aFunction, fire: aFunction })).optional(),
  listed: aFunction.optional(),
  results: aFunction.optional(),
  table: z
    .strictObject(
      {
        min: whole(1, mostSeats),
        max: whole(1, mostSeats),
        join: z.enum(['anyone', 'link'], "must be 'anyone' or 'link'").optional(),
        open: aFunction.optional(),
        idleSeconds: whole(1, 366 * 24 * 3600).optional(),
        botPauseMs: whole(0, 60_000).optional(),
        sat: aFunction.optional(),
        left: aFunction.optional(),
      },
      'must be an object such as { min: 2, max: 4 }',
    )
    .optional(),
  bot: aFunction.optional(),
  outcome: aFunction.optional(),
  rated: z.boolean('must be true or false').optional(),
  upgrade: named(aFunction).optional(),
  pages: z
    .custom(
      (value) => (value as Partial<URL> | null)?.protocol === 'file:',
      "must be a folder's URL, such as new URL('../public', import.meta.url)",
    )
    .optional(),
});

class Mistake extends Error {}

function insist(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Mistake(otherwise);
}

/** The first thing that is wrong with a value, in a few words. */
export function faultIn({ issues: [issue] }: z.ZodError): string {
  return [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ');
}

function checkForm(game: unknown): Checked {
  const issue = form.safeParse(game).error?.issues[0];
  if (!issue) return game as Checked;
  const where = issue.path.join('.');
  throw new Mistake(
    issue.code === 'unrecognized_keys'
      ? `${[...issue.path, issue.keys[0]].join('.')} is nothing that defineGame knows`
      : `${where} ${issue.message}`,
  );
}

function withSeats(game: Checked): Checked {
  if (!game.table || game.seats) return game;
  return { ...game, seats: Array.from({ length: game.table.max }, (_, index) => `P${index + 1}`) };
}

function checkSchema(
  where: string,
  schema: z.ZodType,
  io: 'input' | 'output',
  reserved: readonly string[],
): Shape {
  let shape: Shape;
  try {
    shape = shapeOf(schema, io);
  } catch (error) {
    throw new Mistake(
      `${where} must be plain JSON data that does not contain itself (${(error as Error).message.split('\n')[0] ?? ''})`,
    );
  }
  const taken = reserved.find((name) => shape.properties && name in shape.properties);
  insist(
    taken === undefined,
    `${where} has a field called ${taken ?? ''}, which is Placar's own. Give it another name`,
  );
  return shape;
}

/** `parts` must each be one of `all` and, where they are `needed`, leave none of them out. */
function checkParts(
  game: Checked,
  parts: 'decide' | 'evolve' | 'publish',
  all: 'commands' | 'events',
  needed: boolean,
): void {
  const [given, known] = [Object.keys(game[parts] ?? {}), Object.keys(game[all])];
  for (const name of given) insist(known.includes(name), `${parts}.${name} is not among the ${all}`);
  for (const name of needed ? known : [])
    insist(given.includes(name), `${all}.${name} has no ${parts}.${name}`);
}

function checkStart({ initial, state, view, show, table, outcome }: Checked): void {
  const tried = <T>(what: string, work: () => T): T => {
    try {
      return work();
    } catch (error) {
      throw new Mistake(`${what} throws: ${String(error)}`);
    }
  };
  const { error } = state.safeParse(initial);
  insist(!error, `initial does not fit the schema of the state (${error ? faultIn(error) : ''})`);
  try {
    plainCopy(initial, 'initial');
  } catch (fault) {
    throw new Mistake((fault as Error).message);
  }
  insist(
    !tried('outcome() of the initial state', () => outcome?.(initial)),
    'outcome() must give null for the initial state',
  );
  insist(
    tried('table.open() of the initial state', () => table?.open?.(initial) ?? true),
    'table.open() must give true for the initial state',
  );
  const unfit =
    show && view?.safeParse(tried('show() of the initial state', () => show(initial, undefined))).error;
  insist(!unfit, `show() does not fit the schema of the view (${unfit ? faultIn(unfit) : ''})`);
}

function checkTable({ table, seats, bot, rated, outcome, commands, events }: Checked): void {
  insist(table ?? !bot, 'bot needs a table');
  insist(!rated || (table && outcome), 'rated needs a table and an outcome');
  if (!table) return;
  insist(table.min <= table.max, 'table.min is more than table.max');
  insist(
    Array.isArray(seats) && new Set(seats).size === table.max && seats.length === table.max,
    `seats must be a list of ${table.max} different ids, as table.max says. Leave it out for P1, P2 and so on`,
  );
  for (const [name, { shape }] of Object.entries(commands)) {
    insist(
      !['join', 'leave', 'addBot', 'rematch'].includes(name),
      `commands.${name} is the table's own. Give it another name`,
    );
    const schema = shape.seat as z.ZodType | undefined;
    const unfit = (seats as string[]).find((seat) => schema?.safeParse(seat).error);
    insist(unfit === undefined, `commands.${name}.seat does not take the seat ${unfit ?? ''}`);
  }
  for (const name of Object.keys(tableEvents))
    insist(!(name in events), `events.${name} is the table's own. Give it another name`);
  insist(
    Object.values(commands).some(({ shape }) => 'seat' in shape),
    'no command has a field called seat, so nobody at the table could move. Add one, as in z.object({ seat, card })',
  );
}

function checkSense(game: Checked): void {
  const { commands, events, view, show, state, seats } = game;
  insist(Object.keys(commands).length > 0, 'commands is empty');
  for (const [name, schema] of Object.entries(commands)) {
    insist(/^[a-z][A-Za-z\d]*$/.test(name), `commands.${name} must be named as playCard is`);
    const { properties = {}, required = [] } = checkSchema(`commands.${name}`, schema, 'input', [
      'id',
      'requestId',
      'ifVersion',
    ]);
    if (!('seat' in properties)) continue;
    insist(seats, `commands.${name} has a seat, but the game has no seats`);
    insist(
      properties.seat.type === 'string' && required.includes('seat'),
      `commands.${name}.seat must be a z.enum or a z.string that is not optional`,
    );
  }
  for (const [name, schema] of Object.entries(events)) {
    insist(/^[A-Z][A-Za-z\d]*$/.test(name), `events.${name} must be named as CardPlayed is`);
    insist(
      !['NamesErased', 'Hidden', 'DamagedDocument'].includes(name),
      `events.${name} is a name of Placar's own`,
    );
    checkSchema(`events.${name}`, schema, 'output', ['type', '$']);
  }
  for (const name of Object.keys(game.timers ?? {}))
    insist(/^\w{1,64}$/.test(name), `timers.${name} must be named with letters and digits`);
  checkParts(game, 'decide', 'commands', true);
  checkParts(game, 'evolve', 'events', true);
  checkParts(game, 'publish', 'events', false);
  insist(!view === !show, 'view and show go together, and one is missing');
  insist(view ?? state instanceof z.ZodObject, 'state must be a z.object({ … }), unless there is a view');
  const reserved = ['id', 'version', 'asJson', ...(game.table ? ['seating'] : [])];
  checkSchema('state', state, 'output', view ? [] : reserved);
  if (view) checkSchema('view', view, 'output', reserved);
  for (const name of Object.keys(game.upgrade ?? {}))
    insist(/^[A-Z][A-Za-z\d]*$/.test(name), `upgrade.${name} must be named for an event`);
  checkTable(game);
  checkStart(game);
}

export function mistakeIn(name: unknown, what: string): StartupError {
  return new StartupError(
    `In the game ${typeof name === 'string' ? JSON.stringify(name) : 'with no name'}, ${what}.`,
  );
}

/** Throws a `StartupError` that names the first mistake. */
export function checkGame(given: unknown): Checked {
  if (!isGame(given)) throw new StartupError('A game has to be made with defineGame.');
  try {
    const game = withSeats(checkForm(given));
    checkSense(game);
    return game;
  } catch (error) {
    throw error instanceof Mistake ? mistakeIn(given.name, error.message) : error;
  }
}

import { z } from 'zod';
import { StartupError } from '#startup-error.ts';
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

function checkStart({ initial, state, view, show }: Checked): void {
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
  const unfit =
    show && view?.safeParse(tried('show() of the initial state', () => show(initial, undefined))).error;
  insist(!unfit, `show() does not fit the schema of the view (${unfit ? faultIn(unfit) : ''})`);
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
    checkSchema(`events.${name}`, schema, 'output', ['type']);
  }
  for (const name of Object.keys(game.timers ?? {}))
    insist(/^\w{1,64}$/.test(name), `timers.${name} must be named with letters and digits`);
  checkParts(game, 'decide', 'commands', true);
  checkParts(game, 'evolve', 'events', true);
  checkParts(game, 'publish', 'events', false);
  insist(!view === !show, 'view and show go together, and one is missing');
  insist(view ?? state instanceof z.ZodObject, 'state must be a z.object({ … }), unless there is a view');
  checkSchema('state', state, 'output', view ? [] : ['id', 'version']);
  if (view) checkSchema('view', view, 'output', ['id', 'version']);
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
    const game = checkForm(given);
    checkSense(game);
    return game;
  } catch (error) {
    throw error instanceof Mistake ? mistakeIn(given.name, error.message) : error;
  }
}

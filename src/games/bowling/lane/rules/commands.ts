import { z } from 'zod';
import { Refusal } from '#contract/refusal.ts';
import {
  field,
  identifier,
  name,
  optional,
  parse,
  personId,
  version,
  wholeNumber,
} from '#contract/fields.ts';
import { foldCase } from '#contract/names.ts';
import { framesInGame, pinsInRack, scorings } from './scoring/frame.ts';
import { laneId, type FinishedGame } from './lane.ts';
import { mostBowlers } from './limits.ts';
import type { Card, Pair, Route } from './pair/pair.ts';
import type { Throw } from './throw.ts';

const pin = wholeNumber(1, pinsInRack);
const standing = field(`a list of different pin numbers from 1 to ${pinsInRack}`, (value) => {
  const pins = z.array(pin).safeParse(value).data;
  return pins && new Set(pins).size === pins.length ? pins.sort((a, b) => a - b) : undefined;
});
const ball = {
  pins: optional(wholeNumber(0, pinsInRack)),
  standing: optional(standing),
  foul: optional(z.boolean()).transform((foul) => (foul ? true : undefined)),
};

const score = wholeNumber(0, 300);
const formula = z.object({ average: score, base: score, percent: wholeNumber(0, 100) });
const noTap = wholeNumber(7, 9);
const bowler = z.object({
  name,
  member: optional(name),
  person: optional(personId),
  counts: optional(z.boolean()).transform((counts) => counts ?? true),
  team: optional(name),
  handicap: optional(score),
  handicapFrom: optional(formula),
  noTap: optional(noTap),
});
/** Here null and "left out" differ: null clears. */
const changes = z.object({
  name: name.optional(),
  member: name.nullish(),
  person: personId.nullish(),
  nameLocked: z.boolean().nullish(),
  counts: z.boolean().nullish(),
  team: name.nullish(),
  handicap: score.nullish(),
  handicapFrom: formula.nullish(),
  noTap: noTap.nullish(),
  place: optional(wholeNumber(1, mostBowlers)),
});

const guards = {
  ifVersion: optional(version),
  ifScoreboard: optional(z.string()),
  ifRevisions: optional(z.array(z.string()).max(mostBowlers)),
};
const ballGuards = {
  ifBowler: optional(z.string()),
  ifFrame: optional(wholeNumber(1, framesInGame)),
  ifBall: optional(wholeNumber(1, 3)),
  ifPinsStanding: optional(wholeNumber(1, pinsInRack)),
};
/** For a game that has left the lane, `past` is what the history had once the lane was at `pastAt`. No client gives them. */
const finishedGame = {
  id: z.string(),
  past: z.custom<FinishedGame>().optional(),
  pastAt: version.optional(),
};
const command = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), route: z.custom<Route>().optional(), ...shape });

const commands = z.discriminatedUnion('type', [
  command('roll', { alley: identifier, name, ...ball, ...ballGuards }),
  command('pinfall', ball),
  command('clearLane', guards),
  command('openLane', {
    alley: identifier,
    players: z.array(bowler),
    scoring: z.enum(scorings).default('TRADITIONAL'),
  }),
  command('correctFrame', {
    name,
    frame: wholeNumber(1, framesInGame),
    balls: z.array(z.object(ball)),
    ...guards,
  }),
  command('undoRoll', { name, ...guards }),
  command('reassignBalls', { from: name, to: name, balls: wholeNumber(1, 21), ...guards }),
  command('addBowler', { bowler, ...guards }),
  command('updateBowler', { name, changes, ...guards }),
  command('removeBowler', { name, ...guards }),
  command('skipBowler', { name, skipped: z.boolean().default(true), ...guards }),
  command('nextGame', guards),
  command('transferLane', { to: identifier, toSecond: optional(identifier), ...guards }),
  command('voidGame', finishedGame),
  command('giveGame', { ...finishedGame, person: optional(personId) }),
  /** `person` is whose the game was when the caller's right to it was judged. */
  command('disownGame', { ...finishedGame, person: personId, disowned: z.boolean() }),
]);

/** What a league tells a pair. No client gives these. */
type FromLeague =
  | ({ readonly type: 'seatMeeting'; readonly party: string; readonly gameNumber: number } & Omit<
      Pair,
      'moves' | 'revision'
    >)
  | { readonly type: 'updateMeeting'; readonly party: string; readonly card: Card };

export type Command = z.output<typeof commands> | FromLeague;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
export type Guards = z.output<z.ZodObject<typeof guards>>;
export type BowlerInput = z.output<typeof bowler>;
export type HandicapFormula = z.output<typeof formula>;

/** Made at the first call, so that a page which only imports the rules generates no code. */
let compiled: typeof commands | undefined;

export function check(given: unknown): Command | Refusal {
  const checked = parse((compiled ??= z.compile(commands)), given);
  return checked instanceof Refusal ? checked : (contradiction(checked) ?? checked);
}

/** What is wrong with fields that are each right by themselves. */
function contradiction(checked: Command): Refusal | undefined {
  if (checked.type === 'roll' || checked.type === 'pinfall') return checkThrow(checked, '');
  if (checked.type === 'transferLane' && checked.toSecond && laneId(checked.toSecond) === laneId(checked.to))
    return bad('toSecond', 'to and toSecond are the same lane.');
  if (checked.type === 'correctFrame')
    return checked.balls.map((each, index) => checkThrow(each, `balls.${index}.`)).find(Boolean);
  if (checked.type === 'addBowler') return checkHandicap(checked.bowler);
  if (checked.type === 'updateBowler') return checkHandicap(checked.changes);
  if (checked.type !== 'openLane') return undefined;
  if (checked.players.length === 0) return bad('players', 'players must name at least one bowler.');
  return checked.players.map(checkHandicap).find(Boolean);
}

function checkThrow({ pins, standing, foul }: Throw, path: string): Refusal | undefined {
  if (foul && pins) return bad(`${path}pins`, `A foul scores 0, so ${path}pins cannot be ${pins}.`);
  return pins === undefined && !standing && !foul ? bad(`${path}pins`, `${path}pins is missing.`) : undefined;
}

function checkHandicap({
  handicap,
  handicapFrom,
}: {
  handicap?: unknown;
  handicapFrom?: unknown;
}): Refusal | undefined {
  return handicap != null && handicapFrom != null
    ? bad('handicap', 'Give handicap or handicapFrom, not both.')
    : undefined;
}

function bad(where: string, message: string): Refusal {
  return new Refusal('BAD_USER_INPUT', message, { field: where });
}

/** Two calls are the same whichever way they spell lanes and the bowlers that they refer to. */
export function identity(given: Command): unknown {
  if (given.type === 'seatMeeting' || given.type === 'updateMeeting') return [given.type, given.party];
  if (given.type === 'roll')
    return Object.assign({}, plainFoul(given), {
      route: undefined,
      alley: undefined,
      name: foldCase(given.name),
    });
  const { route, ...checked } = given;
  if (checked.type === 'pinfall') return plainFoul(checked);
  if (checked.type === 'disownGame') return [checked.type, checked.id, checked.disowned];
  if (checked.type === 'voidGame' || checked.type === 'giveGame')
    return { ...checked, past: undefined, pastAt: undefined };
  if (checked.type === 'transferLane')
    return { ...checked, to: laneId(checked.to), toSecond: checked.toSecond && laneId(checked.toSecond) };
  if (checked.type === 'reassignBalls')
    return { ...checked, from: foldCase(checked.from), to: foldCase(checked.to) };
  if (checked.type === 'addBowler') return { ...checked, bowler: folded(checked.bowler) };
  if (checked.type === 'openLane')
    return { ...checked, alley: undefined, players: checked.players.map(folded) };
  if (checked.type === 'correctFrame')
    return { ...checked, name: foldCase(checked.name), balls: checked.balls.map(plainFoul) };
  return 'name' in checked ? { ...checked, name: foldCase(checked.name) } : checked;
}

/** A foul scores 0, whether or not the call says so. */
const plainFoul = (thrown: Throw): Throw => (thrown.foul ? { ...thrown, pins: undefined } : thrown);

function folded(input: BowlerInput): BowlerInput {
  return { ...input, name: foldCase(input.name), team: input.team && foldCase(input.team) };
}

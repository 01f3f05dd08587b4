import { z } from 'zod';
import { Refusal } from '#contract/refusal.ts';
import { field, optional, parse, personId, version } from '#contract/fields.ts';
import type { Arrangement } from './arrangement.ts';
import { results, type End, type Result } from './ending.ts';
import type { RatingChanges } from './events.ts';
import { makeFen, parseFen } from './fen.ts';
import type { GameRecord } from './record.ts';
import { normaliseSquare, type Route } from './moves/route.ts';
import {
  player,
  refusePlayers,
  refuseTags,
  tags,
  timeControl,
  type Player,
  type Tag,
  type TimeControl,
} from './set-up.ts';
import { sides, type Side } from './side.ts';
import { variantNames, variants, type VariantName } from './variant.ts';
import { startPosition } from './position.ts';

export type CreateMatch = {
  readonly type: 'createMatch';
  readonly variant: VariantName;
  /** The variant's start position when left out. */
  readonly fen?: string | undefined;
  /** Makes it the match that is meant when none is named. */
  readonly current?: true | undefined;
  readonly black?: Player | undefined;
  readonly white?: Player | undefined;
  readonly tags?: readonly Tag[] | undefined;
  readonly clock?: TimeControl | undefined;
};

/** What one side does. */
type Action = {
  readonly side: Side;
  readonly ifVersion?: number | undefined;
  /** How many moves had been played in the position that the caller saw. */
  readonly ifPly?: number | undefined;
  /** Only the server's own player sets it. */
  readonly byComputer?: true | undefined;
  /** For a path that serves one variant: a match of any other is not found. */
  readonly only?: VariantName | undefined;
};

export type PlayMove = Action & Readonly<Route> & { readonly type: 'move' };

const gestures = [
  'offerDraw',
  'acceptDraw',
  'declineDraw',
  'resign',
  'offerTakeback',
  'acceptTakeback',
  'declineTakeback',
  'abort',
  'offerRematch',
  'declineRematch',
] as const;

export type Gesture = Action & { readonly type: (typeof gestures)[number] };

export type Adjudicate = { readonly type: 'adjudicate'; readonly result: Result };

export type GiveSide = {
  readonly type: 'giveSide';
  readonly side: Side;
  readonly person?: string | undefined;
};

/** Ends the match if the side to move has run out of time, and otherwise gives back what outages took, if any. */
export type CallFlag = { readonly type: 'callFlag' };

export type ImportMatch = {
  readonly type: 'importMatch';
  readonly record: GameRecord;
  /** A digest of the whole text, so that a request id is good for that text alone. */
  readonly source?: string;
};

export type SetUp = Omit<CreateMatch, 'type'> & Arrangement;

/** What only the server's own tasks say. `check` lets none of them through. */
export type Notice =
  | ({ readonly type: 'arrangeMatch' } & SetUp)
  | { readonly type: 'callOff'; readonly end: End }
  | { readonly type: 'rematchMade' }
  | { readonly type: 'rated'; readonly changes: RatingChanges };

export type Command =
  CreateMatch | ImportMatch | PlayMove | Gesture | Adjudicate | GiveSide | CallFlag | Notice;

export function oneOf<T extends string>(names: readonly T[]) {
  return field(names.join(' or '), (value) =>
    typeof value === 'string' ? names.find((name) => name === value.trim().toUpperCase()) : undefined,
  );
}

export const side = oneOf(sides);

// Whether the text is a square depends on the match's variant, so `decide` settles that.
const square = field('the name of a square', (value) =>
  typeof value === 'string' ? normaliseSquare(value) : undefined,
);

export const variantName = oneOf(variantNames);

const action = {
  side,
  ifVersion: optional(version),
  ifPly: optional(version),
  byComputer: optional(z.literal(true)),
  only: optional(variantName),
};

const commands: z.ZodType<Command> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('createMatch'),
    variant: variantName,
    fen: optional(z.string()),
    current: optional(z.literal(true)),
    black: player,
    white: player,
    tags,
    clock: timeControl,
  }),
  z.object({
    type: z.literal('move'),
    ...action,
    from: square,
    via: optional(z.array(square)),
    to: square,
  }),
  z.object({ type: z.enum(gestures), ...action }),
  z.object({ type: z.literal('adjudicate'), result: oneOf(results) }),
  z.object({ type: z.literal('giveSide'), side, person: optional(personId) }),
  z.object({ type: z.literal('callFlag') }),
]);

export function check(given: Command): Command | Refusal {
  // Only the PDN reader makes a record, and it has replayed every move.
  if (given.type === 'importMatch') return given;
  const command = parse(commands, given);
  if (command instanceof Refusal || command.type !== 'createMatch') return command;
  const bad = refuseTags(command.tags) ?? refusePlayers(command.black, command.white);
  if (bad || command.fen === undefined) return bad ?? command;
  const variant = variants[command.variant];
  const position = parseFen(variant, command.fen);
  if (position instanceof Refusal) return position;
  // Every spelling of one position is the same call, and that includes leaving the start position out.
  const fen = makeFen(variant, position);
  return { ...command, fen: fen === makeFen(variant, startPosition(variant)) ? undefined : fen };
}

import { z } from 'zod';
import { Refusal } from '../../../engine/refusal.ts';
import { field, optional, parse, version } from '../../../input/fields.ts';
import { makeFen, parseFen } from './fen.ts';
import { normaliseSquare, type Route } from './route.ts';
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
};

export type PlayMove = Readonly<Route> & {
  readonly type: 'move';
  readonly side: Side;
  readonly ifVersion?: number | undefined;
};

export type Gesture = {
  readonly type: 'offerDraw' | 'declineDraw' | 'resign';
  readonly side: Side;
};

export type Command = CreateMatch | PlayMove | Gesture;

function oneOf<T extends string>(names: readonly T[]) {
  return field(names.join(' or '), (value) =>
    typeof value === 'string' ? names.find((name) => name === value.trim().toUpperCase()) : undefined,
  );
}

export const side = oneOf(sides);

// Whether the text is a square depends on the match's variant, so `decide` settles that.
const square = field('the name of a square', (value) =>
  typeof value === 'string' ? normaliseSquare(value) : undefined,
);

const commands: z.ZodType<Command> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('createMatch'),
    variant: oneOf(variantNames),
    fen: optional(z.string()),
    current: optional(z.literal(true)),
  }),
  z.object({
    type: z.literal('move'),
    side,
    from: square,
    via: optional(z.array(square)),
    to: square,
    ifVersion: optional(version),
  }),
  z.object({ type: z.enum(['offerDraw', 'declineDraw', 'resign']), side }),
]);

export function check(given: Command): Command | Refusal {
  const command = parse(commands, given);
  if (command instanceof Refusal || command.type !== 'createMatch' || command.fen === undefined)
    return command;
  const variant = variants[command.variant];
  const position = parseFen(variant, command.fen);
  if (position instanceof Refusal) return position;
  // Every spelling of one position is the same call, and that includes leaving the start position out.
  const fen = makeFen(variant, position);
  return { ...command, fen: fen === makeFen(variant, startPosition(variant)) ? undefined : fen };
}

import { numberIn, type Body } from '#api/rest/body.ts';
import { orThrow } from '#contract/refusal.ts';
import { field, optional, parse, version } from '#contract/fields.ts';
import type { Gesture, CommandOf } from '../rules/commands.ts';
import { sides, type Side } from '../rules/side.ts';

const guard = optional(version);

export const keys = { side: 'Turno do jogador', from: 'Movimento de', to: 'Movimento para' } as const;

/** Preto and branco. */
export const letters: Record<Side, string> = { BLACK: 'p', WHITE: 'b' };

const side = field('"p" or "b"', (value) =>
  typeof value === 'string' ? sides.find((each) => letters[each] === value.trim().toLowerCase()) : undefined,
);

const origin = field('a square', (value) => (typeof value === 'string' ? value : undefined));

const destination = field(
  'a square or a list of squares',
  (value): { to: string; via?: string[] } | undefined => {
    if (typeof value === 'string') return { to: value };
    if (!Array.isArray(value) || !value.every((each) => typeof each === 'string')) return undefined;
    const to = value.at(-1);
    return to === undefined ? undefined : { to, via: value.slice(0, -1) };
  },
);

/** The specification's path has the landing squares in its own field. */
const absent = field(`left out, with the landing squares in "${keys.to}"`, (value) =>
  value == null ? {} : undefined,
);

function readSide(body: Body): Side {
  return orThrow(parse(side, body.get(keys.side), 'side'));
}

function readGuards(body: Body) {
  const read = (key: string) => orThrow(parse(guard, numberIn(body.get(key)), key));
  return { ifVersion: read('ifVersion'), ifPly: read('ifPly') };
}

export function readMove(body: Body): CommandOf<'move'> {
  return {
    type: 'move',
    side: readSide(body),
    from: orThrow(parse(origin, body.get(keys.from), 'from')),
    ...orThrow(parse(destination, body.get(keys.to), 'to')),
    ...orThrow(parse(absent, body.get('via'), 'via')),
    ...readGuards(body),
  };
}

export function readDrawOffer(body: Body): Gesture {
  return { type: 'offerDraw', side: readSide(body), ...readGuards(body) };
}

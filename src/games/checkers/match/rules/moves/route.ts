import { z } from 'zod';
import type { Refusal } from '#contract/refusal.ts';
import { field, optional, parse } from '#contract/fields.ts';
import type { Variant } from '../variant.ts';

/** A move as a player names it. With `via`, even an empty one, the path is exactly from, via, to. */
export interface Route {
  readonly from: string;
  readonly to: string;
  readonly via?: readonly string[] | undefined;
}

export function normaliseSquare(text: string): string {
  return text.trim().toLowerCase();
}

/** Every name that the board reads, or only the variant's own. */
type Spelling = 'names' | 'ownNames';

const schemas = {
  names: new WeakMap<Variant, z.ZodType<Route>>(),
  ownNames: new WeakMap<Variant, z.ZodType<Route>>(),
};

/** The route in the variant's own spelling, or BAD_USER_INPUT for text that is no square, dark or light. */
export function readRoute(variant: Variant, route: Route, spelling: Spelling = 'names'): Route | Refusal {
  const schema = schemas[spelling].get(variant) ?? routeSchema(variant, spelling);
  schemas[spelling].set(variant, schema);
  return parse(schema, route);
}

function routeSchema({ name, board }: Variant, spelling: Spelling): z.ZodType<Route> {
  const { sorted, [spelling]: names } = board;
  const square = field(
    `a square of ${name}, from ${sorted[0]?.name ?? ''} to ${sorted.at(-1)?.name ?? ''}`,
    (text) => {
      const given = typeof text === 'string' ? normaliseSquare(text) : '';
      return names.has(given) ? (names.get(given)?.name ?? given) : undefined;
    },
  );
  return z.object({ from: square, via: optional(z.array(square)), to: square });
}

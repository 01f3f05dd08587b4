import { z } from 'zod';
import { quote } from '#contract/fields.ts';
import { Refusal } from '#contract/refusal.ts';
import { faultIn, type Checked } from './check.ts';
import { freeze } from './plain-data.ts';
import type { State } from './state.ts';

const compiled = new WeakMap<z.ZodType, z.ZodType>();

/** Parses with a schema that is used at every move. */
export function fitting(schema: z.ZodType, value: unknown) {
  if (!compiled.has(schema)) compiled.set(schema, z.compile(schema));
  return (compiled.get(schema) ?? schema).safeParse(value);
}

export const seatsIn = ({ seats = [] }: Checked, own: unknown) =>
  typeof seats === 'function' ? seats(freeze(own)) : seats;

export function noSeat(game: Checked, own: unknown, seat: string | undefined): Refusal | undefined {
  if (seat === undefined || seatsIn(game, own).includes(seat)) return undefined;
  return new Refusal('NOT_FOUND', `This game has no seat ${quote(seat)}.`, {
    field: 'seat',
    reason: 'no-seat',
  });
}

/** What a seat sees, or the public. A field that the view's schema lacks is dropped. */
export function viewOf({ view, show }: Checked, own: unknown, seat: string | undefined): object {
  if (!view || !show) return freeze(own) as object;
  const { data, error } = fitting(view, show(freeze(own), seat));
  if (error) throw new Error(`show() does not fit the schema of the view (${faultIn(error)}).`);
  return data as object;
}

/** Throws unless the public and each seat can be shown a state. At a table, only the seats that are taken count. */
export function checkViews(game: Checked, { own, table }: Partial<State>): void {
  const seats = table?.sitters.map(({ seat }) => seat) ?? seatsIn(game, own);
  for (const seat of [undefined, ...seats]) viewOf(game, own, seat);
}

/** What `viewOf` gave, as a client gets it whole. With no view that is the state, but no more of it than its schema has. */
export const viewAsJson = ({ view, state }: Checked, shown: object): unknown =>
  view ? shown : (fitting(state, shown).data ?? null);

import { z } from 'zod';
import type { Bearer, Eraser } from '#contract/erasure.ts';
import type { EventOf, PublicEvent, Stored, Typed } from '#contract/kind.ts';
import { storedFlag, storedId, storedNumber, storedText } from '#contract/stored.ts';
import { storedNotes, storedPlaces, storedSitter } from '../game/state.ts';

const noted = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.object({ ...shape, $: storedNotes.optional() });

/** These are stored for good. A field may be added, if it is optional, and none may change. */
export const tableEvents = {
  TableOpened: noted({
    number: storedNumber(1).optional(),
    previous: storedId.optional(),
    held: z.array(storedText).optional(),
    sitters: z.array(storedSitter),
  }),
  SeatTaken: noted({ sitter: storedSitter }),
  /** A seat that is `kept` is not freed. With `forfeit`, too few are left to play on, and those are the places. */
  SeatLeft: noted({ seat: storedText, kept: storedFlag, forfeit: storedPlaces.optional() }),
  RematchAsked: noted({ seat: storedText, next: storedId }),
  /** A timer has fired, and its `fire` gave nothing. */
  TimerPassed: noted({}),
  TableAbandoned: noted({}),
};

export type TableEvent = EventOf<typeof tableEvents>;

export type Newcomer = Stored<typeof storedSitter>;

export const isTableEvent = (game: { readonly table?: object }, event: Typed): event is TableEvent =>
  game.table !== undefined && Object.hasOwn(tableEvents, event.type);

export const isForfeit = (event: Typed) =>
  event.type === 'SeatLeft' && (event as { forfeit?: unknown }).forfeit !== undefined;

const inPublic = ({ seat, name, bot }: Newcomer) => ({ seat, name, bot: bot ?? false });

export function publishAtTable(event: TableEvent): PublicEvent {
  const { type } = event;
  if (type === 'TableOpened') return { type, data: { sitters: event.sitters.map(inPublic) } };
  if (type === 'SeatTaken') return { type, data: inPublic(event.sitter) };
  if (type === 'SeatLeft') return { type, data: { seat: event.seat } };
  return { type, data: type === 'RematchAsked' ? { seat: event.seat, next: event.next } : {} };
}

export const bearerOf = (stream: string, { id, person }: Newcomer) => ({
  what: 'sitter',
  holder: `${stream} ${id}`,
  person,
});

/** Whose a name is that the rules have copied from a sitter. Of two with one name, it is the registered one's. */
export function sitterCalled({ notes }: Eraser, name: string): Bearer | undefined {
  const bearer = notes.get(`sitter ${name}`);
  return bearer === undefined ? undefined : { ...(JSON.parse(bearer) as Bearer), copied: true };
}

export function eraseAtTable(event: TableEvent, eraser: Eraser, stream: string): TableEvent {
  function erase(sitter: Newcomer): Newcomer {
    if (sitter.bot) return sitter;
    const bearer = bearerOf(stream, sitter);
    if (!sitterCalled(eraser, sitter.name)?.person)
      eraser.notes.set(`sitter ${sitter.name}`, JSON.stringify(bearer));
    // What is written at their own table about someone of their name is about them.
    eraser.belongs(stream, bearer.holder);
    return { ...sitter, name: eraser.name(sitter.name, bearer) };
  }
  if (event.type === 'TableOpened') return { ...event, sitters: event.sitters.map(erase) };
  return event.type === 'SeatTaken' ? { ...event, sitter: erase(event.sitter) } : event;
}

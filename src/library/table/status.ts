import type { Checked } from '../game/check.ts';
import type { Sitter } from '../game/definition.ts';
import { freeze } from '../game/plain-data.ts';
import type { Seated, State } from '../game/state.ts';
import { seatsIn } from '../game/views.ts';

export const statuses = ['OPEN', 'PLAYING', 'OVER', 'ABANDONED'] as const;

export type Status = (typeof statuses)[number];

/** The timer that ends a table. No game's own can have its name. */
export const idleTimer = 'table idle';

/** An open table that everyone has left is kept so long, for whoever has its code. */
const emptyKeptMs = 60_000;

/** Anyone who watched a game can read its rematch's code, so its players get a head start. */
const heldForMs = 120_000;

/** The humans and bots who have not left. */
export const present = ({ table }: State): Seated[] => table?.sitters.filter(({ left }) => !left) ?? [];

export const humans = (state: State) => present(state).filter(({ bot }) => !bot);

export const seatOfSitter = (state: State, sitter: string | undefined) =>
  present(state).find(({ id }) => id === sitter)?.seat;

/** Whether the rules take another player, if a seat is free. */
export function takesPlayers({ table: rules, rated }: Checked, { table, own }: State): boolean {
  if (!table || table.endedAt !== undefined) return false;
  return rules?.open ? rules.open(freeze(own)) : !(rated && table.begun);
}

export const freeSeats = (game: Checked, { table, own }: State) =>
  seatsIn(game, own).filter((seat) => !table?.sitters.some((sitter) => sitter.seat === seat));

export function statusOf(game: Checked, state: State): Status {
  if (state.table?.endedAt !== undefined) return state.places ? 'OVER' : 'ABANDONED';
  return takesPlayers(game, state) && freeSeats(game, state).length > 0 ? 'OPEN' : 'PLAYING';
}

/** A table may open again after someone has left it. Their seat then counts, if the bot plays it. */
export function hasTooFew(game: Checked, state: State): boolean {
  const players = game.bot ? (state.table?.sitters ?? []) : present(state);
  return players.length < (game.table?.min ?? 0) && takesPlayers(game, state);
}

/** The seats that a rematch keeps for players of the last game who have yet to come, and until when. */
export function heldSeats({ table }: State): { seats: string[]; until: number } {
  const seats = table?.held?.filter((held) => !table.sitters.some(({ seat }) => seat === held)) ?? [];
  return { seats, until: (table?.openedAt ?? 0) + heldForMs };
}

export const asSitter = (
  { bot: plays }: Checked,
  { seat, name, bot, left }: Omit<Seated, 'since'>,
): Sitter => ({
  seat,
  name,
  bot: bot ?? Boolean(left && plays),
  left: left ?? false,
});

/** In the order of the seats. */
export function seated(game: Checked, { table, own }: State): Seated[] {
  const seats = seatsIn(game, own);
  return (table?.sitters ?? []).toSorted((a, b) => seats.indexOf(a.seat) - seats.indexOf(b.seat));
}

export const sittersOf = (game: Checked, state: State) =>
  seated(game, state).map((each) => asSitter(game, each));

export const botPauseMs = ({ table }: Checked) => table?.botPauseMs ?? 700;

/** Bots do not play on with no human there. */
export const botsMayMove = (game: Checked, state: State) =>
  game.bot !== undefined &&
  state.table?.endedAt === undefined &&
  Boolean(state.table?.sitters.some(({ bot, left }) => bot ?? left)) &&
  humans(state).length > 0 &&
  !hasTooFew(game, state);

export function idleUntil(game: Checked, state: State): number | undefined {
  if (!state.table) return undefined;
  const idleMs = 1000 * (game.table?.idleSeconds ?? 1800);
  const emptyMs = () => (takesPlayers(game, state) ? Math.min(emptyKeptMs, idleMs) : 0);
  return state.table.activeAt + Math.ceil(humans(state).length > 0 ? idleMs : emptyMs());
}

import type { Stamp } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import type { Checked } from '../game/check.ts';
import type { Seated, State } from '../game/state.ts';
import type { Join } from './commands.ts';
import type { Newcomer, TableEvent } from './events.ts';
import { refuse } from './refusals.ts';
import { freeSeats, heldSeats, humans, present, takesPlayers } from './status.ts';

type Decided = TableEvent | Refusal | null;

export function ended({ table, places }: State): Refusal | undefined {
  if (table?.endedAt === undefined) return undefined;
  return places ? refuse.over() : refuse.abandoned();
}

/** Gives the seat that is `wanted` if that is free, and else the first that is. */
function takeSeat(game: Checked, state: State, who: Omit<Newcomer, 'seat'>, wanted?: string): Decided {
  if (!takesPlayers(game, state)) return ended(state) ?? refuse.closed();
  const free = freeSeats(game, state);
  const seat = free.find((each) => each === wanted) ?? free[0];
  return seat === undefined
    ? refuse.full(game.table?.max ?? 0)
    : { type: 'SeatTaken', sitter: { ...who, seat } };
}

/** The seat that a joiner has already. A person has only one at a table. */
export const seatedAs = (state: State, { who, people }: Pick<Join, 'who' | 'people'>) =>
  present(state).find(({ id, person }) => id === who.id || (person !== undefined && people.includes(person)));

export function join(game: Checked, state: State, { version, at }: Stamp, command: Join): Decided {
  const { who, chosen } = command;
  if (chosen && version === 0) {
    const [seat = ''] = freeSeats(game, state);
    return { type: 'TableOpened', number: chosen.number, sitters: [{ ...who, seat }] };
  }
  if (chosen && (chosen.number === undefined || chosen.number !== state.table?.number))
    return refuse.codeTaken();
  // A finished game's seat would be no answer to someone who has asked for a new one.
  if (seatedAs(state, command)) return (chosen && ended(state)) ?? null;
  const held = heldSeats(state);
  const free = freeSeats(game, state);
  const unheld = free.find((seat) => !held.seats.includes(seat) || at >= held.until);
  const seating = takeSeat(game, state, who, unheld);
  return unheld === undefined && !(seating instanceof Refusal) ? refuse.held() : seating;
}

export function addBot(game: Checked, state: State, id: string): Decided {
  if (!game.bot) return refuse.noBot(game.name);
  let count = 1;
  while (state.table?.sitters.some(({ name }) => name === `Bot ${count}`)) count += 1;
  const held = heldSeats(state).seats;
  const unheld = freeSeats(game, state).find((seat) => !held.includes(seat));
  return takeSeat(game, state, { id, name: `Bot ${count}`, bot: true }, unheld);
}

export function leave(game: Checked, state: State, { seat, bot }: Seated): Decided {
  if (takesPlayers(game, state)) return { type: 'SeatLeft', seat };
  if (bot) return ended(state) ?? refuse.closed();
  const staying = present(state).flatMap((each) => (each.seat === seat ? [] : each.seat));
  const gone = state.table?.sitters.flatMap((each) => (staying.includes(each.seat) ? [] : each.seat)) ?? [];
  const playsOn = game.bot !== undefined || staying.length >= (game.table?.min ?? 0);
  const isForfeit = !playsOn && staying.length > 0 && !ended(state);
  return { type: 'SeatLeft', seat, kept: true, forfeit: isForfeit ? [staying, gone] : undefined };
}

/** What becomes of the `next` table, when a sitter of the table `id` asks for a rematch. */
export function rematch(
  game: Checked,
  old: { readonly id: string; readonly state: State },
  next: { readonly version: number; readonly state: State },
  { id, seat, name, person }: Seated,
): Decided {
  const who = { id, name, person };
  if (next.version === 0) {
    const bots = present(old.state).flatMap(({ since: _since, ...each }) => (each.bot ? each : []));
    const held = humans(old.state).flatMap((each) => (each.id === id ? [] : each.seat));
    return { type: 'TableOpened', previous: old.id, held, sitters: [{ ...who, seat }, ...bots] };
  }
  if (next.state.table?.previous !== old.id) return refuse.codeTaken();
  return seatedAs(next.state, { who, people: person ? [person] : [] })
    ? null
    : takeSeat(game, next.state, who, seat);
}

import type { Checked } from '../game/check.ts';
import { freeze } from '../game/plain-data.ts';
import { accepted, type Event, type Seated, type State, type Table } from '../game/state.ts';
import { isTableEvent, type Newcomer, type TableEvent } from './events.ts';
import { asSitter, botPauseMs } from './status.ts';

const newcomersIn = (event: TableEvent): readonly Newcomer[] =>
  event.type === 'TableOpened' ? event.sitters : event.type === 'SeatTaken' ? [event.sitter] : [];

/** The developer's state, once their rules have heard who came or went. They hear nothing after the end. */
export function tellRules(game: Checked, { own, table }: State, event: TableEvent, at: number): unknown {
  const { sat, left } = game.table ?? {};
  if (table?.endedAt !== undefined) return own;
  const leaver = event.type === 'SeatLeft' && table?.sitters.find(({ seat }) => seat === event.seat);
  if (leaver) return left ? left(own, asSitter(game, { ...leaver, left: event.kept }), { at }) : own;
  if (!sat) return own;
  return newcomersIn(event).reduce((state, each) => sat(freeze(state), asSitter(game, each), { at }), own);
}

function changed(table: Table, event: TableEvent, at: number): Table {
  const { sitters, endedAt } = table;
  const marked = (seat: string, marks: Partial<Seated>) =>
    sitters.map((each) => (each.seat === seat ? { ...each, ...marks } : each));
  switch (event.type) {
    case 'TableOpened':
    case 'SeatTaken': {
      const newcomers = newcomersIn(event);
      return {
        ...table,
        held: table.held?.filter((held) => !newcomers.some(({ seat, bot }) => seat === held && !bot)),
        sitters: [...sitters, ...newcomers.map((each) => ({ ...each, since: at }))],
      };
    }
    case 'SeatLeft':
      if (!event.kept) return { ...table, sitters: sitters.filter(({ seat }) => seat !== event.seat) };
      return {
        ...table,
        sitters: marked(event.seat, { left: true, ...(endedAt === undefined && { quit: true }) }),
        ...(event.forfeit && { cutShort: 'forfeit' }),
      };
    case 'RematchAsked':
      return { ...table, next: event.next, sitters: marked(event.seat, { rematch: true }) };
    case 'TimerPassed':
      return table;
    case 'TableAbandoned':
      return { ...table, cutShort: 'abandoned' };
  }
}

/** Takes a state that has the event in all but its table. A game from before its rules had a table stays without. */
export function evolveTable(game: Checked, state: State, event: Event, at: number): State {
  const own = isTableEvent(game, event) ? event : undefined;
  const was =
    own?.type === 'TableOpened'
      ? {
          number: own.number,
          previous: own.previous,
          held: own.held,
          openedAt: at,
          activeAt: at,
          sitters: [],
        }
      : state.table;
  if (!was) return state;
  const table: Table = own ? changed(was, own, at) : was;
  const places = (own?.type === 'SeatLeft' ? own.forfeit : undefined) ?? state.places;
  const isPlay = !own && event.type !== accepted;
  const times = {
    activeAt: event.$?.auto ? table.activeAt : at,
    botsAt: table.botsAt !== undefined && table.botsAt > at ? table.botsAt : at + botPauseMs(game),
    // A table that has ended stays so, even where changed rules take its outcome away.
    endedAt: table.endedAt ?? ((places ?? table.cutShort) ? at : undefined),
  };
  return { own: state.own, places, table: Object.assign({}, table, times, isPlay && { begun: true }) };
}

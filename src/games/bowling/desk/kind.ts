import type { NamesErased } from '#contract/erasure.ts';
import type { Step, StreamKind, TaskChange } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import { erase } from './erase.ts';
import { reservationTable } from './reservation-table.ts';
import { check, commands, type Command } from './rules/commands.ts';
import { decide } from './rules/decide.ts';
import { theDesk, type Desk } from './rules/desk.ts';
import { events, type Event } from './rules/events.ts';
import { evolve, initial } from './rules/evolve.ts';
import { lapseOf } from './rules/reservations.ts';
import { decideTogether } from './rules/seating.ts';

export const lapseTask = 'bowling.lapse';

function tasks({ before, after, event }: Step<Desk, Event | NamesErased>): TaskChange[] {
  if (!('id' in event)) return [];
  const { id } = event;
  const dueAt = lapseOf(after, id);
  if (dueAt === lapseOf(before, id)) return [];
  return [
    { key: `lapse ${id}`, task: dueAt === undefined ? null : { type: lapseTask, dueAt, data: { id } } },
  ];
}

export const deskKind: StreamKind<Desk, Command, Event> = {
  name: 'front-desk',
  snapshotFormat: 1,
  events,
  streamId: (id) => (id === theDesk ? id : new Refusal('NOT_FOUND', 'A venue has one desk.')),
  initial,
  check,
  commands,
  decide,
  decideTogether,
  evolve,
  // Clients read the desk through its queries, and never its events.
  publish: ({ type }) => ({ type, data: {} }),
  erase,
  tables: [reservationTable],
  tasks,
  weigh: ({ reservations, list }) => (reservations.length + (list?.parties.length ?? 0)) / 4,
};

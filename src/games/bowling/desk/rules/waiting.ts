import { businessDayOf } from '#contract/days.ts';
import type { Moment } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import type { CommandOf } from './commands.ts';
import { listOn, waits, type Desk, type WaitingList, type WaitingParty } from './desk.ts';
import type { Event } from './events.ts';
import { zoneOf } from './holds.ts';
import { mostWaiting } from './limits.ts';
import { refuse } from './refusals.ts';

const today = (desk: Desk, moment: Moment) => listOn(desk, businessDayOf(moment.at, zoneOf(moment)));

const full = ({ parties }: WaitingList) =>
  parties.filter(waits).length >= mostWaiting ? refuse.listFull() : undefined;

export function addWaiting(
  desk: Desk,
  { name, bowlers, lanes }: CommandOf<'addWaiting'>,
  moment: Moment,
): Event | Refusal {
  const list = today(desk, moment);
  const { day, ticket } = list;
  return (
    full(list) ?? { type: 'WaitingAdded', id: moment.newId(), name, bowlers, lanes, day, ticket: ticket + 1 }
  );
}

export function stillWaiting(desk: Desk, id: string, moment: Moment): WaitingParty | Refusal {
  const party = today(desk, moment).parties.find((each) => each.id === id);
  if (party?.seatedOn) return refuse.seatedAlready(party.seatedOn);
  return party && waits(party) ? party : refuse.notWaiting();
}

export function changeWaiting(
  desk: Desk,
  command: CommandOf<'updateWaiting' | 'callWaiting'>,
  moment: Moment,
): Event | null | Refusal {
  const { id } = command;
  const party = stillWaiting(desk, id, moment);
  if (party instanceof Refusal) return party;
  if (command.type === 'callWaiting') {
    const status = command.called ? 'CALLED' : 'WAITING';
    return status === party.status ? null : { type: 'WaitingMarked', id, status };
  }
  const { name = party.name, bowlers = party.bowlers, lanes = party.lanes } = command;
  const same = name === party.name && bowlers === party.bowlers && lanes === party.lanes;
  return same ? null : { type: 'WaitingChanged', id, name, bowlers, lanes };
}

export function removeOrRestore(
  desk: Desk,
  { type, id }: CommandOf<'removeWaiting' | 'restoreWaiting'>,
  moment: Moment,
): Event | null | Refusal {
  const list = today(desk, moment);
  const party = list.parties.find((each) => each.id === id);
  if (!party) return refuse.notWaiting();
  if (type === 'removeWaiting') return waits(party) ? { type: 'WaitingMarked', id, status: 'REMOVED' } : null;
  return waits(party) ? null : (full(list) ?? { type: 'WaitingMarked', id, status: 'WAITING' });
}

import type { Moment } from '#contract/kind.ts';
import type { Refusal } from '#contract/refusal.ts';
import type { Command } from './commands.ts';
import { messagesAt, type Desk } from './desk.ts';
import type { Event } from './events.ts';
import { mostMessages } from './limits.ts';
import { refuse } from './refusals.ts';
import { cancelOrRestore, lapse, reserve, updateReservation } from './reservations.ts';
import { addWaiting, changeWaiting, removeOrRestore } from './waiting.ts';

export function decide(desk: Desk, command: Command, moment: Moment): Event | null | Refusal {
  switch (command.type) {
    case 'addWaiting':
      return addWaiting(desk, command, moment);
    case 'updateWaiting':
    case 'callWaiting':
      return changeWaiting(desk, command, moment);
    case 'removeWaiting':
    case 'restoreWaiting':
      return removeOrRestore(desk, command, moment);
    case 'reserve':
      return reserve(desk, command, moment);
    case 'updateReservation':
      return updateReservation(desk, command, moment);
    case 'cancelReservation':
    case 'restoreReservation':
      return cancelOrRestore(desk, command, moment);
    case 'lapse':
      return lapse(desk, command.id, moment);
    case 'announce': {
      if (messagesAt(desk, moment.at).length >= mostMessages) return refuse.tooManyMessages();
      const { text, lanes, seconds } = command;
      return { type: 'MessageShown', id: moment.newId(), text, lanes, until: moment.at + seconds * 1000 };
    }
    case 'withdrawMessage': {
      const { id } = command;
      return messagesAt(desk, moment.at).some((each) => each.id === id)
        ? { type: 'MessageWithdrawn', id }
        : null;
    }
    case 'seatWaiting':
    case 'seatReservation':
      throw new Error('A party is seated together with its lanes, by decideTogether.');
  }
}

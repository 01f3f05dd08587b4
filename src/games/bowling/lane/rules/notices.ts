import type { Stamp } from '#contract/kind.ts';
import type { CommandOf } from './commands.ts';
import type { Event, NoticeEvent } from './events.ts';
import type { Notices } from './lane.ts';

// These are about one lane, even where it is the second of a pair.

type NoticeCommand = CommandOf<'setOutOfOrder' | 'callDesk' | 'cancelCall' | 'answerCall'>;

export function decideNotice({ outOfOrder: closed, call }: Notices, command: NoticeCommand): Event | null {
  switch (command.type) {
    case 'setOutOfOrder': {
      const { outOfOrder } = command;
      const note = outOfOrder ? command.note : undefined;
      const same = outOfOrder === (closed !== undefined) && note === closed?.note;
      return same ? null : { type: 'OutOfOrderSet', outOfOrder, note };
    }
    case 'callDesk':
      return call?.reason === command.reason ? null : { type: 'DeskCalled', reason: command.reason };
    case 'cancelCall':
    case 'answerCall':
      return call ? { type: 'CallEnded', answered: command.type === 'answerCall' } : null;
  }
}

export function noticesAfter(notices: Notices, event: NoticeEvent, { at }: Stamp): Notices {
  switch (event.type) {
    case 'OutOfOrderSet':
      return { ...notices, outOfOrder: event.outOfOrder ? { note: event.note } : undefined };
    case 'DeskCalled':
      return {
        ...notices,
        call: { reason: event.reason, at: notices.call?.at ?? at },
        answeredAt: undefined,
      };
    case 'CallEnded':
      return { ...notices, call: undefined, answeredAt: event.answered ? at : undefined };
  }
}

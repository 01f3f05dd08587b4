import { z } from 'zod';
import type { Policy } from '../../api/access/policy.ts';
import type { EventOf, StreamKind } from '../../engine/kind.ts';
import { Refusal } from '../../engine/refusal.ts';
import { name, optional, parse, personId } from '../../input/fields.ts';
import { storedId, storedNumber, storedText } from '../../input/stored.ts';

/** There is one stream of this kind, so that erasures run one at a time. */
export const queue = 'queue';
export const erasureTask = 'people.erasure';

const mostWaiting = 1000;
const mostBlocked = 100;
export const mostStreamsNamed = 20;

/** These are stored for good. An erasure's id is the version of its request. */
const events = {
  /** It has a name or a person. `salt` sets its neutral names apart from those of any other. */
  ErasureRequested: z.object({ salt: storedId, name: storedText.optional(), person: storedId.optional() }),
  /** `unreadable` are streams that may still have the name. */
  ErasureEnded: z.object({ id: storedNumber(1), unreadable: z.array(storedText) }),
};

type Event = EventOf<typeof events>;

export type Request = Extract<Event, { type: 'ErasureRequested' }> & {
  readonly id: number;
  readonly at: number;
};

export interface State {
  /** The first is under way. */
  readonly waiting: readonly Request[];
  /** The latest erasures that could not finish. */
  readonly blocked: readonly { readonly id: number; readonly unreadable: readonly string[] }[];
}

const commands = z.discriminatedUnion('type', [
  z.object({ type: z.literal('request'), name: optional(name), person: optional(personId) }),
  z.object({ type: z.literal('end'), id: z.number(), unreadable: z.array(z.string()) }),
]);

type Command = z.output<typeof commands>;

export const erasureKind: StreamKind<State, Command, Event> = {
  name: 'erasure',
  snapshotFormat: 1,
  events,
  streamId: (id) => (id === queue ? id : new Refusal('NOT_FOUND', 'There is one stream of erasures.')),
  initial: () => ({ waiting: [], blocked: [] }),
  check: (given) => parse(commands, given),
  decide({ waiting }, command, { newId }) {
    if (command.type === 'end') {
      const { id, unreadable } = command;
      return waiting[0]?.id === id ? { type: 'ErasureEnded', id, unreadable } : null;
    }
    if (waiting.length >= mostWaiting)
      return new Refusal('LIMIT_EXCEEDED', `${mostWaiting} erasures are waiting already.`, {
        limit: mostWaiting,
      });
    return { type: 'ErasureRequested', salt: newId(), name: command.name, person: command.person };
  },
  evolve({ waiting, blocked }, event, { version, at }) {
    if (event.type === 'ErasureRequested')
      return { waiting: [...waiting, { ...event, id: version, at }], blocked };
    const { id, unreadable } = event;
    return {
      waiting: waiting.filter((each) => each.id !== id),
      blocked: unreadable.length > 0 ? [...blocked, { id, unreadable }].slice(-mostBlocked) : blocked,
    };
  },
  // A request that joins the queue leaves the running task alone: a new one could go to a second node.
  tasks({ before, after }) {
    const [next] = after.waiting;
    if (next?.id === before.waiting[0]?.id) return [];
    return [{ key: 'next', task: next ? { type: erasureTask, data: { id: next.id } } : null }];
  },
  erase: (event, eraser) =>
    event.type === 'ErasureRequested'
      ? { ...event, name: eraser.name(event.name, { what: 'request', holder: event.salt }) }
      : event,
  publish: ({ type }) => ({ type, data: {} }),
};

export const erasurePolicy: Policy<State, Command> = {
  ranks: { request: 'operator', end: 'operator' },
  actsAs: () => false,
};

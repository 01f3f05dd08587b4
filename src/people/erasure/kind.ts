import { z } from 'zod';
import { checkOf, command, type CommandIn } from '#contract/commands.ts';
import { isMentionId } from '#database/erasure/target.ts';
import type { EventOf, StreamKind } from '#contract/kind.ts';
import { anyName, optional, personId, textField } from '#contract/fields.ts';
import { storedId, storedNumber, storedText } from '#contract/stored.ts';
import { refuse } from '../refusals.ts';

/** There is one stream of this kind, so that erasures run one at a time. */
export const queue = 'queue';
export const erasureTask = 'people.erasure';

const mostWaiting = 1000;
const mostBlocked = 100;
const mostReports = 1000;
export const mostStreamsNamed = 20;
export const mostMentions = 1000;

const counts = z.array(z.object({ what: storedText, count: storedNumber(0) }));
const plan = z.object({ names: z.array(storedText), own: z.array(storedText) });
/** `left` counts the mentions that were not ticked and the ids, and `kept` the names of registered namesakes. */
const planned = z.object({ id: storedNumber(1), plan, left: counts, kept: counts });

/** These are stored for good. An erasure's id is the version of its request. */
const events = {
  /** It has a name or a person. `salt` sets its neutral names apart from those of any other, and `also` is what was ticked. */
  ErasureRequested: z.object({
    salt: storedId,
    name: storedText.optional(),
    person: storedId.optional(),
    also: z.array(storedText).optional(),
  }),
  ErasurePlanned: planned.extend({ salt: storedId }),
  /** `unreadable` are streams that may still have the name. */
  ErasureEnded: z.object({ id: storedNumber(1), unreadable: z.array(storedText) }),
};

type Event = EventOf<typeof events>;

type Planned = Extract<Event, { type: 'ErasurePlanned' }>;

export type Request = Extract<Event, { type: 'ErasureRequested' }> & {
  readonly id: number;
  readonly at: number;
  readonly plan?: Planned['plan'];
};

export interface State {
  /** The first is under way. */
  readonly waiting: readonly Request[];
  /** The latest erasures that could not finish. */
  readonly blocked: readonly { readonly id: number; readonly unreadable: readonly string[] }[];
  /** What the latest erasures leave. */
  readonly reports: readonly Pick<Planned, 'id' | 'left' | 'kept'>[];
}

const mention = textField("the id of one of a preview's mentions", (text) =>
  isMentionId(text) ? text : undefined,
);

export const also = optional(z.array(mention.meta({ placar: 'id' })).max(mostMentions))
  .transform((ids) => (ids?.length ? ids : undefined))
  .describe(
    `The ids of up to ${mostMentions} of the preview's mentions, which then go too. One whose text has changed since stays.`,
  );

const commands = {
  request: command({
    input: { name: optional(anyName), person: optional(personId), also },
    needs: 'operator',
  }),
};

type Command =
  | CommandIn<typeof commands>
  | ({ readonly type: 'plan' } & z.output<typeof planned>)
  | { readonly type: 'end'; readonly id: number; readonly unreadable: string[] };

export const erasureKind: StreamKind<State, Command, Event> = {
  name: 'erasure',
  snapshotFormat: 2,
  events,
  streamId: (id) => (id === queue ? id : refuse.oneStream('erasures')),
  initial: () => ({ waiting: [], blocked: [], reports: [] }),
  commands,
  check: checkOf(commands),
  decide({ waiting }, command, { newId }) {
    if (command.type === 'plan') {
      const [request] = waiting;
      return request?.id === command.id && !request.plan
        ? { ...command, type: 'ErasurePlanned', salt: request.salt }
        : null;
    }
    if (command.type === 'end') {
      const { id, unreadable } = command;
      return waiting[0]?.id === id ? { type: 'ErasureEnded', id, unreadable } : null;
    }
    if (waiting.length >= mostWaiting) return refuse.tooManyErasures(mostWaiting);
    return { ...command, type: 'ErasureRequested', salt: newId() };
  },
  evolve(state, event, { version, at }) {
    const { waiting, blocked, reports } = state;
    if (event.type === 'ErasureRequested')
      return { ...state, waiting: [...waiting, { ...event, id: version, at }] };
    if (event.type === 'ErasurePlanned') {
      const { id, left, kept } = event;
      return {
        blocked,
        waiting: waiting.map((each) => (each.id === id ? { ...each, plan: event.plan } : each)),
        reports: [...reports, { id, left, kept }].slice(-mostReports),
      };
    }
    const { id, unreadable } = event;
    return {
      reports,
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
  // A mention's id is a hash of its text, which would confirm a guess. A later request for the same name still needs it.
  erase(event, eraser) {
    if (event.type === 'ErasureEnded' || !eraser.isRunning(event.salt)) return event;
    return event.type === 'ErasurePlanned'
      ? { ...event, plan: { names: [], own: [] } }
      : { ...event, name: undefined, also: undefined };
  },
  publish: ({ type }) => ({ type, data: {} }),
};

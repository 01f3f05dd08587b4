import { hash } from 'node:crypto';
import { z } from 'zod';
import type { EventOf, StreamKind } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import { storedNumber, storedText } from '#contract/stored.ts';

const events = {
  /** The receiver has taken every result up to this number. */
  Delivered: z.object({ number: storedNumber(1) }),
  /** The receiver goes on after this number. `after` is its own setting of that name, which counts once. */
  Placed: z.object({ number: storedNumber(0), after: storedText.optional() }),
  /** In a site's stream: the ids of the receivers that it has. */
  Listed: z.object({ receivers: z.array(storedText) }),
};

type WebhookEvent = EventOf<typeof events>;

export interface Webhook {
  /** Undefined for a receiver that is new. */
  readonly number?: number;
  readonly after?: string | undefined;
  readonly receivers?: readonly string[];
}

/** An address is never stored. */
export const webhookId = (address: string) => hash('sha256', address).slice(0, 32);

/** The scheme, host and port: what stays of an address when a token in its path or query changes. */
export const siteId = (address: string) => webhookId(`site ${new URL(address).origin}`);

function isNews({ number, after, receivers }: Webhook, event: WebhookEvent): boolean {
  switch (event.type) {
    case 'Delivered':
      return event.number > (number ?? 0);
    case 'Placed':
      return number === undefined || event.after !== after;
    case 'Listed':
      return event.receivers.join() !== receivers?.join();
  }
}

/** How far one receiver has got, or which receivers one site has. It is a stream so that a backup has it. */
export const webhookKind: StreamKind<Webhook, WebhookEvent, WebhookEvent> = {
  name: 'webhook',
  snapshotFormat: 2,
  events,
  streamId: (id) => (/^[\da-f]{32}$/.test(id) ? id : new Refusal('NOT_FOUND', 'No webhook has this id.')),
  initial: () => ({}),
  check: (command) => command as WebhookEvent,
  decide: (webhook, event) => (isNews(webhook, event) ? event : null),
  evolve(webhook, event) {
    switch (event.type) {
      case 'Delivered':
        return { ...webhook, number: event.number };
      case 'Placed':
        return { number: event.number, after: event.after };
      case 'Listed':
        return { receivers: event.receivers };
    }
  },
  publish: ({ type, ...data }) => ({ type, data }),
  erase: (event) => event,
};

import { hash } from 'node:crypto';
import { z } from 'zod';
import type { EventOf, StreamKind } from '../../engine/kind.ts';
import { Refusal } from '../../engine/refusal.ts';
import { storedNumber } from '../../input/stored.ts';

/** The receiver has taken every result up to this number. */
const events = { Delivered: z.object({ number: storedNumber(1) }) };

/** An address is never stored. */
export const webhookId = (address: string) => hash('sha256', address).slice(0, 32);

/** How far one receiver has got. It is a stream so that a backup has it. */
export const webhookKind: StreamKind<
  number,
  { type: 'delivered'; number: number },
  EventOf<typeof events>
> = {
  name: 'webhook',
  snapshotFormat: 1,
  events,
  streamId: (id) => (/^[\da-f]{32}$/.test(id) ? id : new Refusal('NOT_FOUND', 'No webhook has this id.')),
  initial: () => 0,
  check: (command) => command as { type: 'delivered'; number: number },
  decide: (last, { number }) => (number > last ? { type: 'Delivered', number } : null),
  evolve: (_last, { number }) => number,
  publish: ({ type, number }) => ({ type, data: { number } }),
  erase: (event) => event,
};

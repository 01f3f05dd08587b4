import { z } from 'zod';
import { isUuid } from '#api/derived-id.ts';
import type { EventOf, StreamKind, Typed } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import { storedId } from '#contract/stored.ts';

const events = { TicketUsed: z.object({ table: storedId }) };

export interface Ticket {
  readonly table?: string;
}

const byHand = () => new Refusal('BAD_USER_INPUT', 'Only a join writes a ticket.');

/**
 * Says which table the server chose for a join that named none. It is written with that table's event, so a repeat
 * cannot sit down at a second one. Its id is the sitter's.
 */
export const ticketKind: StreamKind<Ticket, Typed, EventOf<typeof events>> = {
  name: 'table-ticket',
  snapshotFormat: 1,
  events,
  streamId: (id) => (isUuid(id) ? id : byHand()),
  initial: () => ({}),
  check: byHand,
  decide: byHand,
  evolve: (_state, { table }) => ({ table }),
  publish: ({ type }) => ({ type, data: {} }),
  erase: (event) => event,
};

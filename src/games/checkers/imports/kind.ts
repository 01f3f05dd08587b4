import { z } from 'zod';
import { isUuid } from '#api/derived-id.ts';
import type { Server } from '#api/trusted.ts';
import { textField } from '#contract/fields.ts';
import type { Step, StreamKind } from '#contract/kind.ts';
import { shared } from '#contract/shared-refusals.ts';
import { newestUuidFirst, timeKey } from '#database/row-pages.ts';
import { defineTable } from '#database/table.ts';
import { refuse } from '../match/rules/refusals.ts';

const events = { ImportBegun: z.object({}) };

interface Event {
  readonly type: keyof typeof events;
}

/** Its games are not here: each match names the import that stored it, so that no cut-off can leave the two apart. */
interface State {
  readonly begunAt: number | null;
}

export const importId = textField('a UUID', (text) =>
  isUuid(text.toLowerCase()) ? text.toLowerCase() : undefined,
).meta({ placar: 'id' });

export const importTable = defineTable('Import', {
  indexes: { byTime: { key: { sortKey: 1 } } },
  order: newestUuidFirst,
  rows: ({ id, at }: Step<State, Event>) => [{ id, sortKey: timeKey(at, id) }],
});

export const importKind: StreamKind<State, { readonly type: 'begin' }, Event> = {
  name: 'pdn-import',
  snapshotFormat: 1,
  events,
  streamId: (given) => importId.safeParse(given).data ?? refuse.noImport(given),
  initial: () => ({ begunAt: null }),
  check: () => shared.forbidden('operator'),
  decide: ({ begunAt }) => (begunAt === null ? { type: 'ImportBegun' } : null),
  evolve: (_state, _event, { at }) => ({ begunAt: at }),
  tables: [importTable],
  publish: ({ type }) => ({ type, data: {} }),
  erase: (event) => event,
};

/** Lists an import. It comes before its first game is stored, so that one which is cut off can be found. */
export const beginImport = (server: Server, id: string) => server.execute(importKind, id, { type: 'begin' });

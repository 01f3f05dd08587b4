import { isUuid } from '#api/derived-id.ts';
import type { StreamKind } from '#contract/kind.ts';
import { noticeTask, type Notice } from '../notices/kind.ts';
import { refuse } from '../refusals.ts';
import { erase } from './erase.ts';
import * as rules from './rules.ts';
import type { Command, Event, State } from './rules.ts';
import { personTable, removedTable } from './search.ts';

/** Where a record stands after its last merge or separation, if it has had one. */
export function mergeNotice({ id: drop, person }: State): Notice | undefined {
  const { mergedInto: keep, separations } = person ?? {};
  if (keep !== undefined) return { type: 'PeopleMerged', drop, keep, ...(separations && { separations }) };
  return separations ? { type: 'PeopleSeparated', drop, separations } : undefined;
}

export const personKind: StreamKind<State, Command, Event> = {
  name: 'person',
  snapshotFormat: 2,
  events: rules.events,
  streamId: (given) => (isUuid(given.toLowerCase()) ? given.toLowerCase() : refuse.noPerson(given)),
  initial: (id) => ({ id, person: null }),
  commands: rules.commands,
  check: rules.check,
  decide: rules.decide,
  decideTogether: rules.decideTogether,
  evolve: rules.evolve,
  erase,
  publish: ({ type, ...data }) => ({ type, data }),
  tables: [personTable, removedTable],
  tasks({ event, after }) {
    const leave = (key: string, data: Notice | undefined) =>
      data ? [{ key, task: { type: noticeTask, data } }] : [];
    if (event.type === 'PersonMerged' || event.type === 'PersonSeparated')
      return leave('merge', mergeNotice(after));
    return event.type === 'PersonErased' ? leave('notice', { type: 'PersonErased', person: after.id }) : [];
  },
};

import { isUuid } from '#api/derived-id.ts';
import type { StreamKind } from '#contract/kind.ts';
import { noticeTask, type Notice } from '../notices/kind.ts';
import { refuse } from '../refusals.ts';
import * as rules from './rules.ts';
import type { Command, Event, State } from './rules.ts';
import { personTable } from './search.ts';

export const personKind: StreamKind<State, Command, Event> = {
  name: 'person',
  snapshotFormat: 1,
  events: rules.events,
  streamId: (given) => (isUuid(given.toLowerCase()) ? given.toLowerCase() : refuse.noPerson(given)),
  initial: (id) => ({ id, person: null }),
  commands: rules.commands,
  check: rules.check,
  decide: rules.decide,
  decideTogether: rules.decideTogether,
  evolve: rules.evolve,
  erase: rules.erase,
  publish: ({ type, ...data }) => ({ type, data }),
  tables: [personTable],
  tasks({ id, event }) {
    const leave = (data: Notice) => [{ key: 'notice', task: { type: noticeTask, data } }];
    if (event.type === 'PersonMerged') return leave({ type: 'PeopleMerged', drop: id, keep: event.into });
    return event.type === 'PersonErased' ? leave({ type: 'PersonErased', person: id }) : [];
  },
};

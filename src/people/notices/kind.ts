import { z } from 'zod';
import type { EventOf, StreamKind } from '#contract/kind.ts';
import { storedId, storedNumber } from '#contract/stored.ts';
import type { Engine } from '#engine/engine.ts';
import { refuse } from '../refusals.ts';

/** There is one stream of this kind, and every node reads all of it. */
export const allNotices = 'all';

/** A task of this type has a notice as its data. */
export const noticeTask = 'people.notice';

const events = {
  /** `granted` are grants that it made, and that end with it. */
  GrantRevoked: z.object({ grant: storedId, granted: z.array(storedId).optional() }),
  /** `separations` are those that `drop` has had. They put its notices in order, as one may overtake another. */
  PeopleMerged: z.object({ drop: storedId, keep: storedId, separations: storedNumber(1).optional() }),
  PeopleSeparated: z.object({ drop: storedId, separations: storedNumber(1) }),
  PersonErased: z.object({ person: storedId }),
};

export type Notice = EventOf<typeof events>;

export interface Announce {
  readonly type: 'announce';
  readonly notice: Notice;
}

/** What every node must know in order to check a token without a read. */
export const noticeKind: StreamKind<null, Announce, Notice> = {
  name: 'notice',
  snapshotFormat: 1,
  events,
  streamId: (id) => (id === allNotices ? id : refuse.oneStream('notices')),
  initial: () => null,
  check: (command) => command as Announce,
  decide: (_state, { notice }) => notice,
  evolve: () => null,
  publish: ({ type, ...data }) => ({ type, data }),
  erase: (event) => event,
};

/** A notice about a person applies once, however often it is given. One about a grant goes by `requestId`. */
export function announce(engine: Pick<Engine, 'execute'>, notice: Notice, requestId?: string) {
  const person = 'person' in notice ? notice.person : 'drop' in notice && notice.drop;
  const turn = 'separations' in notice && notice.separations ? ` ${notice.separations}` : '';
  const once = person ? `${notice.type} ${person}${turn}` : requestId;
  return engine.execute(noticeKind, allNotices, { type: 'announce', notice }, { requestId: once });
}

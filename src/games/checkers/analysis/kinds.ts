import type { StreamKind } from '#contract/kind.ts';
import { shared } from '#contract/shared-refusals.ts';
import { readMatchId } from '../match/match-id.ts';
import {
  decide,
  decideTogether,
  events,
  evolve,
  isUnderWay,
  type Command,
  type Event,
  type State,
} from './rules/analysis.ts';
import * as backlog from './rules/backlog.ts';

export const analysisTask = 'checkers.analysis';

const serverOnly = () => shared.forbidden('operator');

/** Neither kind holds a name. A holder is an id. */
const nameless = {
  snapshotFormat: 1,
  check: serverOnly,
  publish: ({ type }: { type: string }) => ({ type, data: {} }),
  erase: <Stored>(event: Stored) => event,
};

/** It is apart from its match, whose version and events it leaves as they are. */
export const analysisKind: StreamKind<State, Command, Event> = {
  ...nameless,
  name: 'match-analysis',
  events,
  streamId: readMatchId,
  initial: () => ({ analysis: null }),
  decide,
  decideTogether,
  evolve,
  // One task lasts for the whole analysis, so that a move is stored by a plain insert.
  tasks: ({ before, after }) =>
    isUnderWay(before) === isUnderWay(after)
      ? []
      : [{ key: 'analysis', task: isUnderWay(after) ? { type: analysisTask } : null }],
  weigh: ({ analysis }) => 1 + (analysis?.reviews.reduce((sum, { mark }) => sum + (mark ? 3 : 0.1), 0) ?? 0),
};

export const backlogKind: StreamKind<backlog.Backlog, never, backlog.Event> = {
  ...nameless,
  name: 'analysis-backlog',
  events: backlog.events,
  streamId: () => 'all',
  initial: () => ({ unfinished: [], asked: [] }),
  decide: serverOnly,
  evolve: backlog.evolve,
  weigh: ({ unfinished, asked }) => 1 + (unfinished.length + asked.length) / 8,
};

/** The option of a command that starts or ends an analysis. */
export const withBacklog = { together: [{ kind: backlogKind, id: 'all' }] };

import { deletedTable } from '#api/graphql/deleted.ts';
import type { Step, Table } from '#contract/kind.ts';
import type { Event, State } from './rules/index.ts';

const deleted = deletedTable('checkers');

/** The matches that were removed by themselves. The thousands of an undone import would bury them, so it lists its own. */
export const removedTable: Table<State, Event> = {
  ...deleted,
  rows: (step: Step<State, Event>) =>
    (step.after.deleted ?? step.before.deleted)?.undone ? [] : deleted.rows(step),
};

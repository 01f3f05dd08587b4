import type { Prisma } from '#prisma';
import type { Index, Step, Table } from '#contract/kind.ts';

type Models = Prisma.TypeMap['model'];
type Model = Exclude<keyof Models, 'Event' | 'Snapshot' | 'Task' | 'Wait'>;

/** A row of a Prisma model, whose defaults are not applied. It replaces any with its id. */
export type Row<M extends Model> = Exclude<
  Models[M]['operations']['createMany']['args']['data'],
  unknown[]
> & { id: string };

/** Takes the row with this id out of its table. */
export class Removal {
  constructor(readonly id: string) {}
}

/** The one declaration of a table: its model, the indexes that its queries need, and how events fill it. */
export function defineTable<M extends Model, State, Event>(
  model: M,
  table: {
    readonly indexes: readonly Index[];
    readonly shared?: true;
    readonly rows: (step: Step<State, Event>) => readonly (Row<M> | Removal)[];
  },
): Table<State, Event> {
  return {
    ...table,
    model,
    rows: (step) =>
      table.rows(step).map((row) => ({ table: model, id: row.id, row: row instanceof Removal ? null : row })),
  };
}

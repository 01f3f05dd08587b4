import type { Operation } from '#client/index.ts';
import { useQuery } from '#web/browser/hooks.ts';
import { explain } from '#web/browser/refusals.ts';
import type { MovedFragment } from '#web/generated/graphql.ts';
import { names, Table, type Columns } from '#web/ui/table.tsx';
import { pointsText } from './points.ts';
import { called, type Tournament } from './view.ts';
import { n, tournamentRefusals as wording } from '../words.ts';

interface Props<Variables> {
  readonly of: Operation<{ tournament?: { changes: readonly MovedFragment[] } | null }, Variables>;
  readonly variables: Variables;
  /** It is asked again whenever this changes. */
  readonly tournament: Tournament;
}

const fromTo = (before: string, after: string) => (before === after ? after : `${before} → ${after}`);

const columns: Columns<MovedFragment> = [
  names(n.entrant, ({ entrant }) => called(entrant)),
  { heading: n.place, cell: ({ placeBefore, place }) => fromTo(String(placeBefore), String(place)) },
  {
    heading: n.points,
    cell: ({ pointsBefore, points }) => fromTo(pointsText(pointsBefore), pointsText(points)),
  },
];

/** Whose points and places a call would change. */
export function Changes<Variables>({ of, variables, tournament }: Props<Variables>) {
  const { data, refusal } = useQuery(of, variables, tournament);
  const changes = data?.tournament?.changes;
  return (
    <div class="changes" aria-live="polite">
      <p>
        {refusal && explain(refusal, wording)}
        {!refusal &&
          (changes ? (changes.length > 0 ? n.willChange(changes.length) : n.nothingChanges) : n.reckoning)}
      </p>
      {changes && changes.length > 0 && (
        <div class="scrolls" tabIndex={0} role="group" aria-label={n.views.table}>
          <Table rows={changes} columns={columns} />
        </div>
      )}
    </div>
  );
}

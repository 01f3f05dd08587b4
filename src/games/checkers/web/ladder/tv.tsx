import { rungColumns } from '#people/web/ratings/ladder.tsx';
import { useQuery, useTick } from '#web/browser/hooks.ts';
import { parts } from '#web/browser/parts.ts';
import { LadderDocument, type LadderQuery, type Variant } from '#web/generated/graphql.ts';
import '#web/styles/tables.css';
import { Page } from '#web/ui/page.tsx';
import { useSlides } from '#web/ui/slides.tsx';
import { Table, type Columns } from '#web/ui/table.tsx';
import { r, t } from '../words.ts';

export const refreshMs = 5000;

const mostRows = 12;

type Placed = LadderQuery['ladder']['nodes'][number] & { readonly place: number };

const columns: Columns<Placed> = [{ heading: '#', cell: ({ place }) => place }, ...rungColumns()];

/** The top of a ladder, a screenful at a time, to be read across a room. */
export function LadderTv({ variant }: { variant: Variant }) {
  const { data, ...source } = useQuery(LadderDocument, { variant, after: null }, useTick(refreshMs));
  const placed = data?.ladder.nodes.map((rung, index) => ({ ...rung, place: index + 1 })) ?? [];
  const { bar, content } = useSlides(
    parts(placed, mostRows).map((rows) => ({
      title: t.variants[variant],
      content: <Table class="standings" {...{ rows, columns }} />,
    })),
  );
  return (
    <Page title={t.ladder} class="slides" forTv {...{ source, bar }}>
      {content ?? (data && <p class="muted">{r.nobody}</p>)}
    </Page>
  );
}

import type { Loaded } from '#web/browser/hooks.ts';
import { parts } from '#web/browser/parts.ts';
import { Page } from '#web/ui/page.tsx';
import { useSlides } from '#web/ui/slides.tsx';
import { Table, type Columns } from '#web/ui/table.tsx';
import { ladderWords as r } from '../words.ts';
import { rungColumns, type Rung } from './ladder.tsx';

const mostRows = 12;

const columns: Columns<Rung & { readonly place: number }> = [
  { heading: '#', cell: ({ place }) => place },
  ...rungColumns(),
];

interface Props {
  readonly loaded: Loaded<{ readonly ladder: { readonly nodes: readonly Rung[] } }>;
  /** What it is a ladder of. */
  readonly title: string;
  /** What is said while nobody is on it. */
  readonly none: string;
}

/** The top of a ladder, a screenful at a time, to be read across a room. */
export function LadderTv({ loaded: { data, ...source }, title, none }: Props) {
  const placed = data?.ladder.nodes.map((rung, index) => ({ ...rung, place: index + 1 })) ?? [];
  const { bar, content } = useSlides(
    parts(placed, mostRows).map((rows) => ({
      title,
      content: <Table class="standings" {...{ rows, columns }} />,
    })),
  );
  return (
    <Page title={r.title} class="slides" forTv {...{ source, bar }}>
      {content ?? (data && <p class="muted">{none}</p>)}
    </Page>
  );
}

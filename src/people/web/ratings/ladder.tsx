import type { ComponentChild } from 'preact';
import { askedNumber } from '#web/browser/asked.ts';
import { linkTo } from '#web/browser/language.ts';
import { isMe, readsHistory, type Server } from '#web/browser/rights.ts';
import type { PagingFragment } from '#web/generated/graphql.ts';
import { names, Table, type Columns } from '#web/ui/table.tsx';
import { common } from '#web/words.ts';
import { personPath } from '../paths.ts';
import { ladderWords as r } from '../words.ts';
import './ladder.css';
import { ratingText, type Figures } from './text.ts';

export const refreshMs = 5000;

export interface Rung {
  readonly person: { readonly id: string; readonly name: string };
  readonly rating: Figures & { readonly games: number };
}

/** With `server`, a name leads to the person's page where the holder may open it. */
export const rungColumns = (server?: Server): Columns<Rung> => [
  names(r.player, ({ person: { id, name } }) =>
    readsHistory(server) || isMe(server, id) ? <a href={linkTo(personPath(id))}>{name}</a> : name,
  ),
  { heading: r.rating, cell: ({ rating }) => ratingText(rating), main: true },
  { heading: r.games, cell: ({ rating }) => rating.games },
];

interface Props {
  readonly ladder: { readonly nodes: readonly Rung[]; readonly pageInfo: PagingFragment };
  readonly server: Server;
  /** What is said while nobody is on it. */
  readonly none: string;
  /** A last column, with what the holder can do about each person. */
  readonly action?: ((rung: Rung) => ComponentChild) | false;
  /** What the address of the next page has to keep. */
  readonly parameters?: Record<string, string>;
}

/** One page of a ladder. The address has its cursor as `after`, and the place of its first row as `from`. */
export function Ladder({ ladder: { nodes, pageInfo }, server, none, action, parameters }: Props) {
  if (nodes.length === 0 && !pageInfo.hasNextPage) return <p class="card muted">{none}</p>;
  const first = askedNumber('from') ?? 1;
  const next = { ...parameters, after: pageInfo.endCursor ?? '', from: String(first + nodes.length) };
  return (
    <div class="card">
      <Table
        class="ladder"
        rows={nodes}
        columns={[
          { heading: '#', cell: (_, index) => first + index },
          ...rungColumns(server),
          action && { cell: action },
        ]}
        keyOf={({ person }) => person.id}
        isOwn={({ person }) => isMe(server, person.id)}
      />
      {nodes.some(({ rating }) => rating.provisional) && <small class="muted">{r.provisional}</small>}
      {pageInfo.hasNextPage && (
        <a class="button" href={linkTo(location.pathname, next)}>
          {common.nextPage}
        </a>
      )}
    </div>
  );
}

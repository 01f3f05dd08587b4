import { RatingCard } from '#people/web/ratings/card.tsx';
import { moment } from '#web/browser/dates.ts';
import { useQuery } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { isMe } from '#web/browser/rights.ts';
import { personalToken } from '#web/browser/secret.ts';
import { PersonTablesDocument, type PersonTablesQuery } from '#web/generated/graphql.ts';
import type { SectionProps } from '#web/module.ts';
import { usePaging } from '#web/ui/paging.tsx';
import './of-person.css';
import { ladderPath } from './paths.ts';
import { played as w } from './words.ts';

type Table = NonNullable<PersonTablesQuery['person']>['tables']['nodes'][number];

function outcomeOf({ status, seat, players }: Table): string {
  const own = players.find((each) => each.seat === seat);
  if (own?.left) return w.left;
  if (!own?.place) return w.statuses[status];
  const tied = players.some((each) => each !== own && each.place === own.place);
  return (tied ? w.tied : w.placed)(own.place, players.length);
}

function changeOf({ before, after }: NonNullable<Table['ratingChange']>): string {
  const change = Math.round(after) - Math.round(before);
  return `${change < 0 ? '−' : '+'}${Math.abs(change)}`;
}

/** The personal link gets its holder their seat there. It stays out of the link itself, which they may copy for a friend. */
function openAs(token: string, event: MouseEvent, page: string): void {
  event.preventDefault();
  location.assign(`${page}#token=${token}`);
}

function TableRow({ table, token }: { table: Table; token: string | undefined }) {
  const { game, id, seat, players, page, ratingChange, createdAt } = table;
  const others = players.filter((each) => each.seat !== seat);
  return (
    <li>
      <p class="wrap">
        <b>{`${outcomeOf(table)} · ${game}`}</b>
        <small class="muted">
          {moment.format(new Date(createdAt))}
          {others.map(({ name }, index) => (
            <>
              {index === 0 ? ` · ${w.against} ` : ', '}
              <bdi>{name}</bdi>
            </>
          ))}
        </small>
      </p>
      {ratingChange && <b title={w.change}>{changeOf(ratingChange)}</b>}
      {page && (
        <a
          class="button"
          href={page}
          onClick={(event) => token && openAs(token, event, page)}
          aria-label={w.openTable(game, id)}
        >
          {w.open}
        </a>
      )}
    </li>
  );
}

/** Most servers have no developer's game, so someone who has sat at no table has no section. */
export default function PersonTables({ person: { id }, server, again }: SectionProps) {
  const { after, buttons } = usePaging();
  const person = useQuery(PersonTablesDocument, { id, after }, again).data?.person;
  if (!person) return null;
  const { nodes, pageInfo } = person.tables;
  const token = isMe(server, id) ? personalToken : undefined;
  return (
    <>
      {person.gameRatings.map((rating) => (
        <RatingCard
          key={rating.game}
          rating={rating}
          of={rating.game}
          ladder={linkTo(ladderPath(rating.game))}
        />
      ))}
      {(nodes.length > 0 || pageInfo.hasNextPage || after) && (
        <section class="card">
          <h2>{w.tables}</h2>
          <ul class="lines own-tables">
            {nodes.map((table) => (
              <TableRow key={`${table.game} ${table.id}`} {...{ table, token }} />
            ))}
          </ul>
          {buttons(pageInfo)}
        </section>
      )}
    </>
  );
}

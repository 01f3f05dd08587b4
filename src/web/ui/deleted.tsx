import { moment } from '../browser/dates.ts';
import { useQuery } from '../browser/hooks.ts';
import { DeletedDocument, type Game } from '../generated/graphql.ts';
import { common } from '../words.ts';
import { usePaging } from './paging.tsx';

interface RowProps {
  readonly name: string;
  readonly about: string;
  readonly onRestore: (() => void) | undefined;
}

/** One thing that can be restored, in a list of the classes `rows` and `with-buttons`. */
export const RestoreRow = ({ name, about, onRestore }: RowProps) => (
  <li>
    <p class="stacked">
      <strong>{name}</strong>
      <span class="muted">{about}</span>
    </p>
    {onRestore && (
      <button aria-label={`${common.restore}: ${name}`} onClick={onRestore}>
        {common.restore}
      </button>
    )}
  </li>
);

interface Props {
  readonly game: Game;
  /** Left out for a holder who only reads. */
  readonly onRestore: ((id: string) => void) | undefined;
  /** The list is read again whenever it changes. */
  readonly again?: unknown;
  /** For what has no address that anyone chose, or could use again. */
  readonly idless?: boolean;
}

/** What has been deleted and can be restored. It is for staff. */
export function DeletedList({ game, onRestore, again, idless }: Props) {
  const { after, buttons } = usePaging();
  const list = useQuery(DeletedDocument, { game, after }, again).data?.deleted;
  if (!list) return null;
  return (
    <>
      <p class="muted">{list.nodes.length === 0 ? common.nothingDeleted : !idless && common.untilIdIsUsed}</p>
      <ul class="rows with-buttons">
        {list.nodes.map(({ id, name, deletedAt }) => (
          <RestoreRow
            key={id}
            name={name}
            about={`${idless ? '' : `${id} · `}${moment.format(new Date(deletedAt))}`}
            onRestore={onRestore && (() => onRestore(id))}
          />
        ))}
      </ul>
      {buttons(list.pageInfo)}
    </>
  );
}

/** Warns staff where something new with this id would end a deleted one's chance of being restored. */
export function DeletedThere({ game, id }: { game: Game; id: string }) {
  const [found] = useQuery(DeletedDocument, { game, id, after: null }).data?.deleted.nodes ?? [];
  return (
    <p class="hint" aria-live="polite">
      {found && common.deletedThere(found.name)}
    </p>
  );
}

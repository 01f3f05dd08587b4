import { useState } from 'preact/hooks';
import { common } from '../words.ts';
import type { PagingFragment } from '../generated/graphql.ts';

/** Where a list has been turned to. It goes back to its first page when `filter` changes. */
export function usePaging(filter?: unknown) {
  const [turned, turn] = useState({ filter, cursors: [] as PagingFragment['endCursor'][] });
  const cursors = turned.filter === filter ? turned.cursors : [];
  return {
    after: cursors[cursors.length - 1] ?? null,
    /** The buttons that turn it, where it has more than one page. */
    buttons: (info: PagingFragment | undefined) =>
      info &&
      (info.hasNextPage || cursors.length > 0) && (
        <div class="buttons">
          <button
            class="turn"
            aria-disabled={cursors.length === 0}
            onClick={() => turn({ filter, cursors: cursors.slice(0, -1) })}
          >
            {common.previousPage}
          </button>
          <button
            class="turn"
            aria-disabled={!info.hasNextPage}
            onClick={() => {
              if (info.hasNextPage && !cursors.includes(info.endCursor))
                turn({ filter, cursors: [...cursors, info.endCursor] });
            }}
          >
            {common.nextPage}
          </button>
        </div>
      ),
  };
}

import { useEffect, useState } from 'preact/hooks';
import type { Refusal } from '#client/index.ts';
import { placar } from '#web/browser/placar.ts';
import { EnteredMovesDocument, type BoardMoveFragment as Move } from '#web/generated/graphql.ts';

export interface SavedMoves {
  /** Empty where the board has had none. */
  readonly match: string;
  readonly moves: readonly Move[];
}

/** The moves of a board's match. The last that it had stay, while the next load and once they have been removed. */
export function useSavedMoves(match: string | null | undefined) {
  const [saved, setSaved] = useState<SavedMoves>();
  const [refusal, setRefusal] = useState<Refusal>();
  useEffect(() => {
    if (!match) {
      setSaved((last) => last ?? { match: '', moves: [] });
      return undefined;
    }
    const withdrawal = new AbortController();
    const { signal } = withdrawal;
    placar.query(EnteredMovesDocument, { match }, { signal }).then(
      (found) => signal.aborted || setSaved({ match, moves: found.match?.moves ?? [] }),
      (why: unknown) => signal.aborted || setRefusal(why as Refusal),
    );
    return () => withdrawal.abort();
  }, [match]);
  return { saved, refusal };
}

import { useEffect, useState } from 'preact/hooks';
import { query } from '#web/browser/placar.ts';
import {
  PositionAtDocument,
  type BoardPieceFragment,
  type LiveMatchFragment,
} from '#web/generated/graphql.ts';

/** Stepping through a match. `shown` stays whole and as it was until the position asked for arrives. */
export function useReview({ id, moves, pieces, fen }: LiveMatchFragment) {
  const [asked, setWanted] = useState<number>();
  // A takeback may have undone the move that was on show.
  const wanted = asked !== undefined && asked < moves.length ? asked : undefined;
  const [earlier, setEarlier] = useState<{
    ply: number;
    fen: string;
    pieces: readonly BoardPieceFragment[];
  }>();
  useEffect(() => {
    if (wanted === undefined) {
      setWanted(undefined);
      setEarlier(undefined);
      return undefined;
    }
    const withdrawal = new AbortController();
    const { signal } = withdrawal;
    query(PositionAtDocument, { id, ply: wanted }, { signal }).then(
      ({ match }) => match?.positionAt && setEarlier({ ply: wanted, ...match.positionAt }),
      () => signal.aborted || setWanted(undefined),
    );
    return () => withdrawal.abort();
  }, [id, wanted]);
  const reviewing = wanted !== undefined;
  return {
    reviewing,
    ply: wanted ?? moves.length,
    shown: reviewing && earlier ? earlier : { ply: moves.length, pieces, fen },
    go: (ply: number) => setWanted(ply < moves.length ? ply : undefined),
  };
}

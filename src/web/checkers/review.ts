import { useEffect, useState } from 'preact/hooks';
import { run } from '../client/operations.ts';
import { PositionAtDocument, type BoardPieceFragment, type LiveMatchFragment } from '../generated/graphql.ts';

/** Stepping through a match. `shown` stays whole and as it was until the position asked for arrives. */
export function useReview({ id, moves, pieces }: LiveMatchFragment) {
  const [wanted, setWanted] = useState<number>();
  const [earlier, setEarlier] = useState<{ ply: number; pieces: readonly BoardPieceFragment[] }>();
  useEffect(() => {
    if (wanted === undefined) {
      setEarlier(undefined);
      return undefined;
    }
    const stop = run(
      PositionAtDocument,
      { id, ply: wanted },
      {
        next({ match }) {
          stop();
          if (match?.positionAt) setEarlier({ ply: wanted, pieces: match.positionAt.pieces });
        },
        refused: () => setWanted(undefined),
      },
    );
    return stop;
  }, [id, wanted]);
  const reviewing = wanted !== undefined;
  return {
    reviewing,
    ply: wanted ?? moves.length,
    shown: reviewing && earlier ? earlier : { ply: moves.length, pieces },
    go: (ply: number) => setWanted(ply < moves.length ? ply : undefined),
  };
}

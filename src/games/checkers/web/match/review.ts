import { useEffect, useState } from 'preact/hooks';
import { run } from '#web/browser/placar.ts';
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
    const stop = run(
      PositionAtDocument,
      { id, ply: wanted },
      {
        next({ match }) {
          stop();
          if (match?.positionAt) setEarlier({ ply: wanted, ...match.positionAt });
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
    shown: reviewing && earlier ? earlier : { ply: moves.length, pieces, fen },
    go: (ply: number) => setWanted(ply < moves.length ? ply : undefined),
  };
}

import { useMemo } from 'preact/hooks';
import { query } from '#web/browser/placar.ts';
import { CheckMoveDocument, type BoardMoveFragment as Move, type Variant } from '#web/generated/graphql.ts';
import { fenOf, type Position } from '../../match/rules/position.ts';
import type { Calls } from '../match/calls.ts';
import { useCaptureChoice } from './capture-choice.tsx';
import { useMoving, type Sent } from './moving.ts';
import { diagramOf, pathsIn } from './positions.ts';

interface Free {
  readonly variant: Variant;
  readonly position: Position;
  /** Changes whenever the board does, so that no piece stays in hand. */
  readonly ply: number;
  readonly onMove: (move: Move) => unknown;
}

/** A board that belongs to no match, on which the side to move may play. */
export function useFreeBoard({ variant, position, ply, onMove }: Free, calls: Calls) {
  const { turn } = position;
  const { pieces, fen, legalPaths } = useMemo(() => {
    const diagram = diagramOf(variant, position);
    return { ...diagram, fen: fenOf(diagram), legalPaths: pathsIn(variant, position) };
  }, [variant, turn, position.cells]);

  async function send({ from, via, to }: Sent): Promise<true> {
    const between = legalPaths.filter((path) => path.from === from && path.to === to);
    const exact = between.find((path) => path.via.join() === via?.join());
    // The server says which rule a wrong move breaks.
    if (!exact) await query(CheckMoveDocument, { variant, fen, from, via, to });
    const move = exact ?? between[0];
    if (move) await onMove(move);
    return true;
  }

  const game = { variant, ply, turn: legalPaths.length > 0 ? turn : null, pieces, legalPaths, send };
  const moving = useMoving(game, [turn], false, calls);
  const { board, preview, choice } = useCaptureChoice(moving, calls.busy);
  return {
    fen,
    legalPaths,
    choice,
    /** For `Board`. */
    shown: { element: board, variant, pieces, moving, preview, objection: calls.objection },
  };
}

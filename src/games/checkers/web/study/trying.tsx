import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { useQuery, useTick, type Action } from '#web/browser/hooks.ts';
import { query } from '#web/browser/placar.ts';
import { MayAskComputerDocument, StudyHintDocument, StudyMoveDocument } from '#web/generated/graphql.ts';
import { Board } from '../board/board.tsx';
import { useCalls } from '../match/calls.ts';
import { useCaptureChoice } from '../board/capture-choice.tsx';
import { MoveList } from '../match/move-list.tsx';
import { useMoving, type Sent } from '../board/moving.ts';
import { ObjectionAlert } from '../match/objection.tsx';
import { dutyToCapture } from '../match/standing.tsx';
import { positionOf, type Line } from './line.ts';
import { s, t } from '../words.ts';
import { opponent } from '../../match/rules/side.ts';
import { variants } from '../../match/rules/variant.ts';

const strongest = 8;

interface Props {
  readonly line: Line;
  readonly change: (line: Line) => Line;
  readonly action: Action;
  /** More buttons. */
  readonly children: ComponentChildren;
}

/** Moves for both sides. A move from an earlier position takes the place of those that followed it. */
export function Trying({ line, change, action, children }: Props) {
  const { variant, steps, ply } = line;
  const position = positionOf(line);
  const { fen, turn, pieces, legalPaths } = position;
  const [flipped, setFlipped] = useState(false);
  const mayAsk = useQuery(MayAskComputerDocument, {}, useTick(30_000)).data?.mayAskComputer;
  const calls = useCalls(action, ply);

  async function send({ from, via, to }: Sent): Promise<Line> {
    const { after } = (await query(StudyMoveDocument, { variant, fen, from, via, to })).position;
    const between = legalPaths.filter((path) => path.from === from && path.to === to);
    const move = between.find((path) => path.via.join() === via?.join()) ?? between[0];
    return move
      ? change({ ...line, steps: [...steps.slice(0, ply), { move, position: after }], ply: ply + 1 })
      : line;
  }
  async function ask(): Promise<void> {
    const { bestMove } = (await query(StudyHintDocument, { variant, fen, level: strongest })).position;
    if (bestMove) await send(bestMove);
  }

  const canMove = legalPaths.length > 0;
  const moving = useMoving(
    { variant, ply, turn: canMove ? turn : null, pieces, legalPaths, send },
    [turn],
    false,
    calls,
  );
  const { board, preview, choice } = useCaptureChoice(moving, calls.busy);
  const { objection } = calls;
  const last = steps[ply - 1]?.move;
  const bottom = flipped ? opponent(variants[variant].bottom) : variants[variant].bottom;
  return (
    <>
      <Board element={board} {...{ variant, bottom, pieces, last, moving, objection, preview }} />
      <div class="card prompt">
        {choice}
        <div class="standing" aria-live="polite" aria-atomic="true">
          <p class="spoken">{last && t.played(t.sides[last.side], last)}</p>
          <h2 class="clip">{(canMove ? t.toMove : s.noMove)(t.sides[turn])}</h2>
          <p>{!objection && (dutyToCapture({ variant, legalPaths }) ?? s.about)}</p>
        </div>
        <ObjectionAlert objection={objection} />
      </div>
      <div class="tools">
        <div class="buttons">
          {mayAsk && (
            <button disabled={!canMove} onClick={() => void calls.send(ask)}>
              {s.ask}
            </button>
          )}
          <button onClick={() => setFlipped(!flipped)}>{t.flip}</button>
          {children}
        </div>
      </div>
      <MoveList
        variant={variant}
        moves={steps.map(({ move }) => move)}
        ply={ply}
        onGo={(to) => {
          calls.object();
          change({ ...line, ply: to });
        }}
      />
    </>
  );
}

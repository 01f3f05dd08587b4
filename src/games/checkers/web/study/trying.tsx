import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { useQuery, useTick, type Action } from '#web/browser/hooks.ts';
import { ownRefusal, query } from '#web/browser/placar.ts';
import {
  MayAskComputerDocument,
  StudyHintDocument,
  type BoardMoveFragment as Move,
} from '#web/generated/graphql.ts';
import { c } from '../analysis/words.ts';
import { Board } from '../board/board.tsx';
import { useFreeBoard } from '../board/free-board.ts';
import { useCalls } from '../match/calls.ts';
import { ObjectionAlert } from '../match/objection.tsx';
import { dutyToCapture } from '../match/standing.tsx';
import { PdnDialog } from '../pdn/dialog.tsx';
import { useLiveScore } from './live-score.tsx';
import { studyPdn } from './pdn.ts';
import { positionOf, type Study } from './study.ts';
import { TreeList } from './tree-list.tsx';
import { isOnMainLine, mostMoves, pathTo, play, promote, prune, root, type Place } from './tree.ts';
import { s, t } from '../words.ts';
import { opponent } from '../../match/rules/side.ts';
import { variants } from '../../match/rules/variant.ts';

const strongest = 8;

interface Props {
  readonly study: Study;
  readonly change: (study: Study) => void;
  /** As `change`, and then says so and offers Undo. */
  readonly replace: (study: Study, text: string) => void;
  readonly action: Action;
  /** More buttons. */
  readonly children: ComponentChildren;
}

/** Moves for both sides. A new move from an earlier position starts a variation. */
export function Trying({ study, change, replace, action, children }: Props) {
  const { variant, tree, at } = study;
  const position = positionOf(study);
  const [flipped, setFlipped] = useState(false);
  const [exporting, setExporting] = useState(false);
  const mayAsk = useQuery(MayAskComputerDocument, {}, useTick(30_000)).data?.mayAskComputer === true;
  const calls = useCalls(action, at);

  function playOn(...moves: readonly Move[]): void {
    const place = moves.reduce<Place | undefined>((from, move) => from && play(from, move), study);
    if (!place) throw ownRefusal(c.full(mostMoves));
    change({ ...study, ...place });
  }
  const { fen, legalPaths, choice, shown } = useFreeBoard(
    { variant, position, ply: at, onMove: playOn },
    calls,
  );
  async function ask(): Promise<void> {
    const { bestMove } = (await query(StudyHintDocument, { variant, fen, level: strongest })).position;
    if (bestMove) playOn(bestMove);
  }

  const canMove = legalPaths.length > 0;
  const { objection } = calls;
  const path = pathTo(tree, at);
  const last = path[path.length - 1]?.move;
  const { panel, best } = useLiveScore(
    { variant, fen, turn: position.turn, ply: path.length, mayAsk, canMove },
    (moves) => calls.take(() => playOn(...moves)),
  );
  const bottom = flipped ? opponent(variants[variant].bottom) : variants[variant].bottom;
  return (
    <>
      <Board {...shown} {...{ bottom, last }} arrows={best && [{ move: best, kind: 'better' }]} />
      <div class="card prompt">
        {choice}
        <div class="standing" aria-live="polite" aria-atomic="true">
          <p class="spoken">{last && t.played(t.sides[last.side], last)}</p>
          <h2 class="clip">{(canMove ? t.toMove : s.noMove)(t.sides[position.turn])}</h2>
          <p>{!objection && (dutyToCapture({ variant, legalPaths }) ?? s.about)}</p>
        </div>
        <ObjectionAlert objection={objection} />
      </div>
      {panel}
      <TreeList
        study={study}
        onGo={(to) => {
          calls.object();
          change({ ...study, at: to });
        }}
      >
        <button
          class="turn"
          aria-disabled={isOnMainLine(tree, at)}
          onClick={() => isOnMainLine(tree, at) || replace({ ...study, ...promote(study) }, c.promoted)}
        >
          {c.promote}
        </button>
        <button
          class="turn"
          aria-disabled={at === root}
          onClick={() => last && replace({ ...study, ...prune(study) }, c.pruned(last.notation))}
        >
          {c.prune}
        </button>
      </TreeList>
      <div class="tools">
        <div class="buttons">
          {mayAsk && (
            <button disabled={!canMove} onClick={() => void calls.send(ask)}>
              {s.ask}
            </button>
          )}
          <button onClick={() => setFlipped(!flipped)}>{t.flip}</button>
          <button onClick={() => setExporting(true)}>PDN</button>
          {children}
        </div>
      </div>
      {exporting && (
        <PdnDialog pdn={studyPdn(study)} names={[t.studyLink]} onClose={() => setExporting(false)} />
      )}
    </>
  );
}

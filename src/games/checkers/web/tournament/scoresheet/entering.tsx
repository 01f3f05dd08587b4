import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Refusal } from '#client/index.ts';
import { linkTo } from '#web/browser/language.ts';
import { leaveTo } from '#web/browser/leave.ts';
import { mutate, ownRefusal } from '#web/browser/placar.ts';
import { keepTokenFor } from '#web/browser/secret.ts';
import {
  EnterMovesDocument,
  RemoveMovesDocument,
  type BoardMoveFragment as Move,
} from '#web/generated/graphql.ts';
import { startPosition } from '../../../match/rules/position.ts';
import { opponent, playerOf } from '../../../match/rules/side.ts';
import { sidesOf, variants } from '../../../match/rules/variant.ts';
import { Board } from '../../board/board.tsx';
import { useFreeBoard } from '../../board/free-board.ts';
import { positionAfter } from '../../board/positions.ts';
import { useScreenHeight } from '../../board/screen-height.ts';
import { useCalls } from '../../match/calls.ts';
import '../../match/match.css';
import { ObjectionAlert } from '../../match/objection.tsx';
import { dutyToCapture } from '../../match/standing.tsx';
import { matchPath } from '../../sides.ts';
import { resultText } from '../points.ts';
import { called, type Board as Paired, type ViewProps } from '../view.ts';
import { textOf, useDraft } from './draft.ts';
import { problemText } from './problem.ts';
import type { SavedMoves } from './saved.ts';
import './scoresheet.css';
import { s, t, w } from '../../words.ts';

export interface Props extends Pick<ViewProps, 'tournament' | 'action'> {
  readonly round: number;
  readonly board: Paired;
  readonly saved: SavedMoves;
  /** Names the draft on this device. */
  readonly item: string;
  /** The round's address. */
  readonly back: string;
}

/** A board and a text, which say the same. */
export function Entering({ tournament: { id, variant }, action, round, board, saved, item, back }: Props) {
  const place = { tournament: id, round, board: board.number };
  const meant = { ...place, ifWhite: board.white.number, ifBlack: board.black.number };
  const draft = useDraft(item, place, saved, board.result);
  const { text, moves } = draft;
  const [flipped, setFlipped] = useState(false);
  const [refused, setRefused] = useState<{ text: string; why: string }>();
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (box.current && box.current !== document.activeElement)
      box.current.scrollTop = box.current.scrollHeight;
  }, [text]);

  // A move on the board would write over what could not be read.
  const locked = !draft.current ? w.stillReading : !draft.whole && w.mendFirst;
  const calls = useCalls(action, moves.length);
  const position = useMemo(() => positionAfter(variant, startPosition(variants[variant]), moves), [moves]);
  function onMove(move: Move): void {
    if (locked) throw ownRefusal(locked);
    draft.play([...moves, move]);
  }
  function undo(): void {
    calls.object(locked ? { text: locked } : undefined);
    if (!locked) draft.play(moves.slice(0, -1));
  }
  const { legalPaths, choice, shown } = useFreeBoard({ variant, position, ply: moves.length, onMove }, calls);

  /** A refusal goes beside the text, which it is about. */
  const explaining = (call: () => Promise<unknown>) => () =>
    void action.act(async () => {
      setRefused(undefined);
      await call().catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        setRefused({ text, why: problemText(error) });
      });
    });
  const enter = async (given: string) =>
    (await mutate(EnterMovesDocument, { ...meant, moves: given })).enterMoves.round?.boards[board.number - 1]
      ?.matchId;
  async function save(): Promise<void> {
    const match = await enter(text);
    draft.forget();
    if (match) keepTokenFor(matchPath(match));
    await leaveTo(match ? linkTo(matchPath(match)) : back);
  }

  /** Unless it has others, this device keeps the moves, so that saving them takes the removal back after Undo has gone. */
  async function remove(): Promise<void> {
    await mutate(RemoveMovesDocument, { ...meant, ifMatch: saved.match });
    draft.type(text || textOf(saved.moves));
    const undo = () =>
      enter(textOf(saved.moves)).catch((refusal: unknown) => {
        throw refusal instanceof Refusal ? ownRefusal(problemText(refusal)) : refusal;
      });
    action.say({ text: w.removed, undo });
  }
  const discard = () =>
    void action.save(
      () => Promise.resolve(draft.discard()),
      (back) => ({ text: w.discarded, undo: () => Promise.resolve().then(back) }),
    );
  function standing(): string {
    if (!board.matchId) return saved.match && (draft.isSaved ? `${w.removed} ${w.bringsBack}` : w.removed);
    if (draft.isSaved) return w.replaces;
    return draft.from === saved.match ? w.unsaved : w.savedSince;
  }

  const last = moves[moves.length - 1];
  const bottom = flipped ? opponent(variants[variant].bottom) : variants[variant].bottom;
  const [first, second] = sidesOf(variant).map((side) => called(playerOf(board, side)));
  const problem = refused?.text === text ? refused.why : draft.current && draft.problem;
  const turn = t.sides[position.turn];
  return (
    <div class="match-table scoresheet" data-playing style={{ '--screen': `${useScreenHeight()}px` }}>
      <p class="game">
        <span class="muted">{w.title(round, board.number)}</span>
        <bdi class="clip">{first}</bdi>
        <b>{board.result ? resultText(variant, board.result) : '–'}</b>
        <bdi class="clip">{second}</bdi>
      </p>
      <Board {...shown} {...{ bottom, last }} />
      <div class="card prompt">
        {choice}
        <div class="standing" aria-live="polite" aria-atomic="true">
          <p class="spoken">{last && t.played(t.sides[last.side], last)}</p>
          <h2 class="clip">
            {legalPaths.length > 0 ? w.moveOf(1 + Math.floor(moves.length / 2), turn) : s.noMove(turn)}
          </h2>
          <p>
            {!calls.objection &&
              (draft.whole ? (dutyToCapture({ variant, legalPaths }) ?? w.how) : w.mendFirst)}
          </p>
        </div>
        <ObjectionAlert objection={calls.objection} />
      </div>
      <div class="tools">
        <div class="buttons">
          <button aria-disabled={moves.length === 0} onClick={undo}>
            {w.undo}
          </button>
          <button onClick={() => setFlipped(!flipped)}>{t.flip}</button>
        </div>
      </div>
      <div class="card written">
        <label class="field">
          <span>{w.text}</span>
          <textarea
            ref={box}
            rows={5}
            value={text}
            spellcheck={false}
            autocapitalize="off"
            autocomplete="off"
            aria-invalid={Boolean(problem)}
            onInput={({ currentTarget }) => draft.type(currentTarget.value)}
          />
        </label>
        <p class="unread" role="alert">
          {problem}
        </p>
        <p class={board.matchId && draft.from !== saved.match ? 'hint' : 'muted'} role="status">
          {standing()}
        </p>
        <div class="buttons">
          <button class="primary" onClick={explaining(save)}>
            {w.save}
          </button>
          <a class="button" href={back}>
            {w.toRound}
          </a>
          {saved.match && !draft.isSaved && (
            <button onClick={discard}>{board.matchId ? w.showSaved : w.showRemoved}</button>
          )}
          {board.matchId && (
            <button class="danger" onClick={explaining(remove)}>
              {w.remove}
            </button>
          )}
        </div>
      </div>
    </div>
  );
}

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Action } from '#web/browser/hooks.ts';
import { query } from '#web/browser/placar.ts';
import {
  TryMoveDocument,
  type BoardMoveFragment as Move,
  type ReviewedFragment,
} from '#web/generated/graphql.ts';
import type { Arrow } from '../board/arrows.tsx';
import { Board } from '../board/board.tsx';
import { useFreeBoard } from '../board/free-board.ts';
import { sameMove } from '../../match/rules/moves/move.ts';
import { diagramOf, positionAfter } from '../board/positions.ts';
import { useCalls } from '../match/calls.ts';
import { ObjectionAlert } from '../match/objection.tsx';
import { dutyToCapture } from '../match/standing.tsx';
import { t } from '../words.ts';
import { inWords } from './analyse.tsx';
import { BetterLine } from './better-line.tsx';
import { inBetterLine, moveText, positionBefore, type Game } from './coached.ts';
import { c } from './words.ts';

interface Props {
  readonly game: Game;
  readonly reviewed: ReviewedFragment;
  readonly title: string;
  /** How they have come to know a better move, if they have. */
  readonly known: 'found' | 'seen' | undefined;
  readonly mayAsk: boolean;
  readonly action: Action;
  readonly onKnown: (how: 'found' | 'seen') => void;
  readonly onNext: () => void;
  /** The way out. */
  readonly children: ComponentChildren;
}

type Verdict = keyof typeof c.verdicts;

/** A side that is half a man down is losing. Any other move that is no better has given a lead away. */
const losingScore = -50;

/** One mistake: the position before it, in which to find a better move. The answer stays off the page until then. */
export function Exercise({ game, reviewed, title, known, mayAsk, action, onKnown, onNext, children }: Props) {
  const { id, variant, moves } = game;
  const { ply, side } = reviewed;
  const [played, best] = [moves[ply - 1], reviewed.better?.[0]];
  const position = positionBefore(game, ply);
  const calls = useCalls(action, ply);
  const [tried, setTried] = useState<{ move: Move; verdict: Verdict }>();
  const [tries, setTries] = useState(0);
  const [depth, setDepth] = useState(0);
  const onward = useRef<HTMLButtonElement>(null);

  async function judge(move: Move): Promise<Verdict> {
    if (best && sameMove(move, best)) return 'best';
    if (played && sameMove(move, played)) return 'played';
    if (!mayAsk) return 'other';
    const { from, via, to } = move;
    const { match } = await query(TryMoveDocument, { id, ply, from, via, to }).catch(inWords);
    const { verdict, score = 0 } = match?.analysis?.tryMove ?? {};
    if (verdict === 'BEST' || verdict === 'AS_GOOD') return 'asGood';
    if (verdict === 'UNCLEAR') return 'other';
    return (side === 'WHITE' ? score : -score) <= losingScore ? 'loses' : 'weak';
  }
  async function onMove(move: Move): Promise<void> {
    setTried(undefined);
    const verdict = await judge(move);
    setTried({ move, verdict });
    setTries(tries + 1);
    if (verdict === 'best') setDepth(1);
    if (verdict === 'best' || verdict === 'asGood') onKnown('found');
  }
  const { legalPaths, choice, shown } = useFreeBoard({ variant, position, ply: tries, onMove }, calls);
  useLayoutEffect(() => {
    const square = shown.element.current?.querySelector<HTMLElement>('[tabindex="0"]');
    (known ? onward.current : square)?.focus({ preventScroll: true });
  }, [known]);

  const own = known && tried?.verdict === 'asGood' && depth === 0 ? tried.move : undefined;
  const scene = own
    ? { pieces: diagramOf(variant, positionAfter(variant, position, [own])).pieces, last: own }
    : depth > 0
      ? inBetterLine(game, reviewed, depth)
      : { pieces: shown.pieces, last: moves[ply - 2] };
  const arrows: Arrow[] = [];
  if (played && depth === 0 && !own) arrows.push({ move: played, kind: 'played' });
  if (best && known && depth === 0) arrows.push({ move: best, kind: 'better' });
  const idle = () => calls.object({ text: c.solved });
  const moving = known
    ? { ...shown.moving, legal: [], hand: undefined, tap: idle, lift: idle }
    : shown.moving;

  const said = tried && c.verdicts[tried.verdict](tried.move.notation, best?.notation ?? '');
  const task = `${c.find(moveText(game, reviewed), t.sides[side])} ${dutyToCapture({ variant, legalPaths }) ?? ''}`;
  function reveal(): void {
    setTried(undefined);
    onKnown('seen');
  }
  return (
    <>
      <Board {...shown} pieces={scene.pieces} last={scene.last} bottom={side} {...{ arrows, moving }} />
      <div class="card prompt">
        {choice}
        <div
          class="standing"
          aria-live="polite"
          aria-atomic="true"
          data-found={known === 'found' || undefined}
        >
          <h2 class="clip">{title}</h2>
          {!known && <p>{task}</p>}
          <p class="verdict">{!calls.objection && (said ?? (known && c.answer(best?.notation ?? '')))}</p>
        </div>
        <ObjectionAlert objection={calls.objection} />
      </div>
      <div class="tools">
        <div class="buttons">
          {!known && <button onClick={() => calls.take(reveal)}>{c.seeAnswer}</button>}
          <button key="onward" ref={onward} class={known ? 'primary' : ''} onClick={() => calls.take(onNext)}>
            {known ? c.next : c.skip}
          </button>
          {children}
        </div>
      </div>
      {known && (
        <div class="card coach">
          <BetterLine {...{ game, reviewed, depth }} onGo={setDepth} />
        </div>
      )}
    </>
  );
}

import { useState } from 'preact/hooks';
import { explain } from '#web/browser/refusals.ts';
import { stored } from '#web/browser/storage.ts';
import type { BoardMoveFragment as Move, Side, Variant } from '#web/generated/graphql.ts';
import { chanceOf } from '../../analysis/rules/judgement.ts';
import { Line } from '../analysis/line.tsx';
import { scoreText } from '../analysis/score.ts';
import { c, coachWording } from '../analysis/words.ts';
import { useScore } from './scores.ts';

const switchItem = 'placar.live-score';

interface Asked {
  readonly variant: Variant;
  readonly fen: string;
  readonly turn: Side;
  /** How many moves led here. */
  readonly ply: number;
  readonly mayAsk: boolean;
  readonly canMove: boolean;
}

/** The computer's score and line with their switch, and the move that it would play. */
export function useLiveScore(
  { variant, fen, turn, ply, mayAsk, canMove }: Asked,
  onPlay: (moves: readonly Move[]) => void,
) {
  const [isOn, setOn] = useState(() => stored('localStorage', switchItem) !== null);
  const wanted = isOn && mayAsk && canMove;
  const { evaluation, refusal } = useScore(variant, fen, wanted);
  const forWhite = evaluation && { ...evaluation, score: (turn === 'WHITE' ? 1 : -1) * evaluation.score };
  function turnOn(on: boolean): void {
    stored('localStorage', switchItem, on ? 'on' : null);
    setOn(on);
  }
  const panel = mayAsk && (
    <div class="card live-score" data-on={isOn || undefined}>
      <div class="heading">
        <label class="tick">
          <input
            type="checkbox"
            role="switch"
            checked={isOn}
            onChange={({ currentTarget }) => turnOn(currentTarget.checked)}
          />
          {c.liveScore}
        </label>
        {evaluation?.endsIn === null && <small class="muted">{c.depth(evaluation.depth)}</small>}
        <output title={c.aboutScore}>{forWhite && scoreText(forWhite)}</output>
      </div>
      {isOn && (
        <div class="advantage" aria-hidden="true">
          {forWhite && <div style={{ '--white': `${50 + 50 * chanceOf(forWhite.score)}%` }} />}
        </div>
      )}
      {refusal ? (
        <p role="alert">{explain(refusal, coachWording)}</p>
      ) : evaluation ? (
        <Line
          label={c.line}
          variant={variant}
          moves={evaluation.line}
          firstPly={ply + 1}
          onGo={(depth) => onPlay(evaluation.line.slice(0, depth))}
        />
      ) : (
        wanted && <p class="muted">{c.thinking}</p>
      )}
    </div>
  );
  return { panel, best: evaluation?.line[0] };
}

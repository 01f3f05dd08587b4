import type { AnalysisFragment } from '#web/generated/graphql.ts';
import { t } from '../words.ts';
import { BetterLine } from './better-line.tsx';
import { moveText, type Game } from './coached.ts';
import { scoreText } from './score.ts';
import { c } from './words.ts';

interface Props {
  readonly game: Game;
  readonly analysis: AnalysisFragment;
  readonly ply: number;
  /** How many moves of the better line are on the board. */
  readonly depth: number;
  readonly onGo: (ply: number) => void;
  readonly onEnter: (depth: number) => void;
}

/** What the analysis says of the move on show. */
export function Remark({ game, analysis, ply, depth, onGo, onEnter }: Props) {
  const { moves, plies, finished } = analysis;
  const reviewed = moves[ply - 1];
  const marked = moves.filter(({ judgement }) => judgement);
  const next = marked.find((move) => move.ply > ply) ?? marked[0];
  const { judgement, better, betterScore, betterEndsIn } = reviewed ?? {};
  const best = better?.[0]?.notation;
  return (
    <>
      <div class="remark">
        <p aria-live="polite" aria-atomic="true">
          <strong>
            {reviewed ? moveText(game, reviewed) : ply === 0 && t.first}{' '}
            {judgement && <span data-judgement={judgement}>{c.judgements[judgement]}</span>}{' '}
            {reviewed && <span title={c.aboutScore}>{`(${scoreText(reviewed)})`}</span>}
          </strong>{' '}
          {best && c.better(best, scoreText({ score: betterScore ?? 0, endsIn: betterEndsIn }))}
        </p>
        {next && (
          <button onClick={() => (depth > 0 ? onEnter(0) : onGo(next.ply))}>
            {depth > 0 ? c.leaveLine : c.nextMark}
          </button>
        )}
      </div>
      {reviewed && best ? (
        <BetterLine {...{ game, reviewed, depth }} onGo={onEnter} />
      ) : finished ? (
        <p class="aside muted">{next ? c.aboutGraph : c.noMarks}</p>
      ) : (
        <label class="aside">
          <progress max={plies} value={moves.length} />
          {moves.length === 0 ? c.waiting : c.progress(Math.floor((100 * moves.length) / plies))}
        </label>
      )}
    </>
  );
}

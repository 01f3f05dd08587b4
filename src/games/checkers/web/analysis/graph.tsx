import type { AnalysisFragment, ReviewedFragment } from '#web/generated/graphql.ts';
import { useSize } from '#web/ui/size.ts';
import { chanceOf } from '../../analysis/rules/judgement.ts';
import { goingBy } from '../match/stepper.tsx';
import { t } from '../words.ts';
import { moveText, type Game } from './coached.ts';
import { scoreText } from './score.ts';
import { c } from './words.ts';

interface Props {
  readonly game: Game;
  readonly analysis: AnalysisFragment;
  readonly ply: number;
  readonly onGo: (ply: number) => void;
}

/** In pixels: the room for a mark at the edge, and how near to one a tap counts as on it. */
const [margin, reach] = [7, 10];

/** A circle, a triangle and a diamond, so that colour is not the only difference. */
const shapes = {
  INACCURACY: 'M-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0',
  MISTAKE: 'M0-5L5 4H-5z',
  BLUNDER: 'M0-6L6 0L0 6L-6 0z',
};

/** The graph in words: where each side stood best. */
function describe(game: Game, moves: readonly ReviewedFragment[]): string {
  const peaks = (['WHITE', 'BLACK'] as const).map((side) => {
    const lead = ({ score }: ReviewedFragment) => (side === 'WHITE' ? score : -score);
    const [best] = moves.filter((move) => lead(move) > 0).sort((a, b) => lead(b) - lead(a));
    return best
      ? c.stoodBest(t.sides[side], moveText(game, best), scoreText(best))
      : c.neverAhead(t.sides[side]);
  });
  return peaks.join(' ');
}

/** White's share of the chances after each move, as the light part. It is a slider over the moves. */
export function Graph({ game, analysis: { moves, plies }, ply, onGo }: Props) {
  const [frame, { width, height }] = useSize<HTMLDivElement>({ width: 300, height: 70 });
  const pitch = (width - 2 * margin) / plies;
  const x = (after: number) => margin + after * pitch;
  const y = (score: number) => height / 2 - chanceOf(score) * (height / 2 - margin);
  const marked = moves.flatMap(({ judgement, ...move }) => (judgement ? { ...move, judgement } : []));
  const [first, last] = [moves[0], moves[moves.length - 1]];
  const edge = moves.length === plies ? width : x(moves.length);
  const curve = first &&
    last && [
      `0,${y(first.betterScore ?? first.score)}`,
      ...moves.map((move) => `${x(move.ply)},${y(move.score)}`),
      `${edge},${y(last.score)}`,
    ];
  const go = (to: number) => onGo(Math.max(0, Math.min(plies, to)));

  function onTap({ clientX }: MouseEvent): void {
    const at = clientX - (frame.current?.getBoundingClientRect().left ?? 0);
    const away = (move: { ply: number }) => Math.abs(x(move.ply) - at);
    const [near] = marked.filter((move) => away(move) <= reach).sort((a, b) => away(a) - away(b));
    go(near?.ply ?? Math.round((at - margin) / pitch));
  }

  const keys = {
    ...{ ArrowLeft: ply - 1, ArrowDown: ply - 1, ArrowRight: ply + 1, ArrowUp: ply + 1, Home: 0, End: plies },
    PageUp: marked.find((move) => move.ply > ply)?.ply,
    PageDown: marked.filter((move) => move.ply < ply).pop()?.ply,
  };
  const shown = moves[ply - 1];
  return (
    <div
      ref={frame}
      class="graph"
      role="slider"
      tabIndex={0}
      aria-label={c.advantage}
      aria-describedby="graph-in-words"
      aria-valuemin={0}
      aria-valuemax={plies}
      aria-valuenow={ply}
      aria-valuetext={shown && `${moveText(game, shown)}, ${scoreText(shown)}`}
      onClick={onTap}
      onKeyDown={goingBy(keys, go)}
    >
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        {curve && <rect class="black" width={edge} height={height} />}
        {curve && <polygon class="white" points={`0,${height} ${curve.join(' ')} ${edge},${height}`} />}
        <path class="level" d={`M0 ${height / 2}H${width}`} />
        <path class="cursor" d={`M${x(ply)} 0V${height}`} />
        {marked.map(({ ply: at, score, judgement }) => (
          <path
            key={at}
            data-judgement={judgement}
            d={shapes[judgement]}
            transform={`translate(${x(at)} ${y(score)}) scale(${pitch < 3 ? 0.7 : 1})`}
          />
        ))}
      </svg>
      <p id="graph-in-words" hidden>
        {describe(game, moves)}
      </p>
    </div>
  );
}

import { pages } from '../../pages.ts';
import type { ReviewedFragment } from '#web/generated/graphql.ts';
import { Carrying } from '../match/carrying.tsx';
import { makeLines } from '../study/study.ts';
import { t } from '../words.ts';
import { inBetterLine, type Game } from './coached.ts';
import { Line } from './line.tsx';
import { c } from './words.ts';

interface Props {
  readonly game: Game;
  readonly reviewed: ReviewedFragment;
  /** How many of its moves are on the board. */
  readonly depth: number;
  readonly onGo: (depth: number) => void;
}

/** The line to step through, and a link that opens it on the study board beside the move that was played. */
export function BetterLine({ game, reviewed, depth, onGo }: Props) {
  const { variant, moves } = game;
  const { ply } = reviewed;
  const better = reviewed.better ?? [];
  const step = (label: string, sign: string, to: number) => (
    <button
      class="turn"
      aria-label={label}
      title={label}
      aria-disabled={to === depth}
      onClick={() => onGo(to)}
    >
      {sign}
    </button>
  );
  const lines = makeLines([better, moves.slice(ply - 1, ply + better.length - 1)]);
  return (
    <div class="better-line">
      <Line label={c.betterLine} moves={better} firstPly={ply} {...{ variant, depth, onGo }} />
      {step(c.lineBack, '‹', Math.max(0, depth - 1))}
      {step(c.lineOn, '›', Math.min(better.length, depth + 1))}
      <Carrying path={pages.study} parameters={{ variant, fen: inBetterLine(game, reviewed, 0).fen, lines }}>
        {t.studyLink}
      </Carrying>
    </div>
  );
}

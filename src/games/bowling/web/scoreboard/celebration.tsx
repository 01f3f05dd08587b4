import { useEffect, useState } from 'preact/hooks';
import { useQuery } from '#web/browser/hooks.ts';
import { LaneEventsDocument, type LaneBoardFragment } from '#web/generated/graphql.ts';
import './celebration.css';
import type { LastBall } from './last-ball.ts';
import { gameOutcome } from './winners.ts';
import { t } from '../words.ts';

/** How long each is shown, and how many pins or streamers fly from it. */
const occasions = {
  strike: { ms: 2000, pieces: 10 },
  spare: { ms: 2000, pieces: 4 },
  game: { ms: 4000, pieces: 14 },
};

interface Props {
  readonly ball: LastBall;
  readonly board: LaneBoardFragment;
}

/** Cheers a ball that has just arrived, if it is worth it and the screen may move. */
export function Celebration({ ball, board }: Props) {
  const occasion = ball.finishes ? 'game' : ball.mark === 'X' ? 'strike' : ball.mark === '/' && 'spare';
  if (!occasion || matchMedia('(prefers-reduced-motion: reduce)').matches) return null;
  return <Flourish key={ball.version} {...{ occasion, ball, board }} />;
}

/**
 * Two boards cannot tell a ball from a correction that adds one, so the lane's events are asked. A screen that may read
 * only the second lane of a pair is refused them, and goes by the boards.
 */
function useWasBowled(alley: string, { since }: LastBall): boolean {
  const { data, refusal } = useQuery(LaneEventsDocument, { alley, after: since });
  return data ? data.events.some(({ type }) => type === 'BallRolled') : refusal !== undefined;
}

function Flourish({ occasion, ball, board }: Props & { occasion: keyof typeof occasions }) {
  const { ms, pieces } = occasions[occasion];
  const bowled = useWasBowled(board.alley, ball);
  const [over, setOver] = useState(false);
  useEffect(() => {
    if (!bowled) return undefined;
    const timer = setTimeout(() => setOver(true), ms);
    return () => clearTimeout(timer);
  }, [bowled]);
  if (!bowled || over) return null;
  return (
    <div class="flourish" data-occasion={occasion} role="status" style={{ '--lasts': `${ms}ms` }}>
      {Array.from({ length: pieces }, (_, index) => (
        <i key={index} style={{ '--side': (2 * index) / (pieces - 1) - 1, '--high': (index * 3) % 5 }} />
      ))}
      <p>
        <strong>{occasion === 'game' ? t.over : t[occasion]}</strong>{' '}
        <span class="clip">{occasion === 'game' ? gameOutcome(board) : ball.bowler.name}</span>
      </p>
    </div>
  );
}

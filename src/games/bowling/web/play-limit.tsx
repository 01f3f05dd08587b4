import type { PlayLeftFragment } from '#web/generated/graphql.ts';
import './play-limit.css';
import { warningMinutes } from '../desk/rules/limits.ts';
import { Countdown, useSecondsUntil } from './practice.tsx';
import { t } from './words.ts';

interface Props {
  readonly board: PlayLeftFragment;
}

/** Whether the party's time has run out, though a last frame may still be bowled. */
export const isTimeUp = ({ lastFrame }: PlayLeftFragment) => typeof lastFrame === 'number';

export const isLimited = ({ endsAt, gamesLeft }: PlayLeftFragment) =>
  Boolean(endsAt) || typeof gamesLeft === 'number';

/** Why nothing more may be bowled. */
export const endOf = ({ endsAt }: PlayLeftFragment) => (endsAt ? t.timeUp : t.noGamesLeft);

/** Undefined while there is time to count down. */
function inWords(board: PlayLeftFragment): string | undefined {
  const { gamesLeft, limitReached, finished } = board;
  if (limitReached) return endOf(board);
  if (isTimeUp(board)) return t.lastFrame;
  if (!gamesLeft) return undefined;
  return gamesLeft === 1 && !finished ? t.lastGame : t.gamesLeft(gamesLeft);
}

/** What a party has left, in a word or two. Without a limit it is nothing. */
export function PlayLeft({ board }: Props) {
  const seconds = useSecondsUntil(board.endsAt);
  if (!isLimited(board)) return null;
  const { endsAt, limitReached } = board;
  return (
    <span
      class="play-left"
      data-ending={limitReached || (endsAt && seconds <= 60 * warningMinutes) || undefined}
    >
      {inWords(board) ?? (
        <>
          <span class="spoken">{t.timeLeft} </span>
          <Countdown {...{ seconds }} />
        </>
      )}
    </span>
  );
}

/** Warns of the last minutes, and then names the last frame. */
export function LimitWarning({ board }: Props) {
  const minutes = Math.ceil(useSecondsUntil(board.endsAt) / 60);
  if (!board.endsAt || board.limitReached || minutes > warningMinutes) return null;
  return (
    <p class="lane-notice warning">
      {board.lastFrame ? t.lastFrameIs(board.lastFrame) : t.minutesLeft(Math.max(1, minutes))}
    </p>
  );
}

import type { DeskBoardFragment } from '#web/generated/graphql.ts';
import { limitText } from '../limit-field.tsx';
import { useClash } from '../seating/clashes.tsx';
import { useShift } from '../shift.ts';
import { limiting, withMoreMinutes, type Step } from './calls.ts';
import { leavesAt } from './stay.ts';

const moreGames = [1, 2].map((games) => ({ games }));
const moreMinutes = [15, 30, 60].map((minutes) => ({ minutes }));

interface Props {
  readonly alley: string;
  readonly board: DeskBoardFragment;
  readonly take: (step: Step) => () => void;
}

/** Buttons that add to a party's limit, with a warning for the smallest that would run into a hold. */
export function Extensions({ alley, board, take }: Props) {
  const { now } = useShift();
  const clashOf = useClash();
  const offers = (board.limit?.games ? moreGames : moreMinutes).map((more) => {
    const limit =
      'games' in more
        ? { games: (board.limit?.games ?? 0) + more.games }
        : withMoreMinutes(board, more.minutes, now);
    return {
      text: `+ ${limitText(more)}`,
      step: limiting(alley, board, limit),
      clash: clashOf({ alley, until: leavesAt(board, limit, now) }),
    };
  });
  const tooLong = offers.find(({ clash }) => clash);
  return (
    <>
      <div class="buttons">
        {offers.map(({ text, step }) => (
          <button key={text} onClick={take(step)}>
            {text}
          </button>
        ))}
      </div>
      <div class="warnings" role="status">
        {tooLong && (
          <p>
            <strong>{tooLong.text}:</strong> {tooLong.clash}
          </p>
        )}
      </div>
    </>
  );
}

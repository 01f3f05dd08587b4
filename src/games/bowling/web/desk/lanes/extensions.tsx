import { d } from '../../words.ts';
import { limitText } from '../limit-field.tsx';
import { useClash } from '../seating/clashes.tsx';
import { useShift } from '../shift.ts';
import { limiting, together, withMoreMinutes, type Step } from './calls.ts';
import type { Taken } from './state.ts';
import { leavesAt } from './stay.ts';

const moreGames = [1, 2].map((games) => ({ games }));
const moreMinutes = [15, 30, 60].map((minutes) => ({ minutes }));

interface Props {
  readonly lanes: readonly Taken[];
  readonly take: (step: Step) => () => void;
}

/** Buttons that add to a party's limit, with a warning for the smallest that would run into a hold. */
export function Extensions({ lanes, take }: Props) {
  const { now } = useShift();
  const clashOf = useClash();
  const byGames = lanes.every(({ board }) => board.limit?.games);
  if (!byGames && !lanes.every(({ board }) => board.limit?.minutes)) return null;
  const offers = (byGames ? moreGames : moreMinutes).map((more) => {
    const text = `+ ${limitText(more)}`;
    const extended = lanes.map(({ alley, board }) => {
      const limit =
        'games' in more
          ? { games: (board.limit?.games ?? 0) + more.games }
          : withMoreMinutes(board, more.minutes, now);
      return {
        step: limiting(alley, board, limit),
        clash: clashOf({ alley, until: leavesAt(board, limit, now) }),
      };
    });
    const said = `${d.lanes(lanes.map(({ alley }) => alley))}: ${text}`;
    return {
      text,
      step: together(
        extended.map(({ step }) => step),
        said,
      ),
      clash: extended.find(({ clash }) => clash)?.clash,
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

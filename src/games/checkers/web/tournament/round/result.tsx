import { mutate } from '#web/browser/placar.ts';
import {
  ClearBoardResultDocument,
  SetBoardResultDocument,
  type BoardResult,
} from '#web/generated/graphql.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { Refused } from '#web/ui/page.tsx';
import type { TaskProps } from '#web/ui/task.tsx';
import { sidesOf } from '../../variants.ts';
import { resultText } from '../points.ts';
import { seatOf, type Board, type Tournament } from '../view.ts';
import { n, t } from '../../words.ts';

interface Props extends TaskProps {
  readonly tournament: Tournament;
  readonly round: number;
  readonly board: Board;
}

/** The organiser's word on one board. */
export function ResultDialog({ tournament: { id, variant }, round, board, action, wording, onClose }: Props) {
  const [first, second] = sidesOf(variant);
  const where = {
    tournament: id,
    round,
    board: board.number,
    ifWhite: board.white.number,
    ifBlack: board.black.number,
  };
  const close = () => {
    action.dismiss();
    onClose();
  };
  const once = (call: () => Promise<unknown>) => () => void action.act(call).then((done) => done && close());
  const choices: [BoardResult, string][] = [
    [`${first}_WON`, n.wins(seatOf(board, first).name)],
    ['DRAW', t.results.DRAW],
    [`${second}_WON`, n.wins(seatOf(board, second).name)],
    [`${first}_BY_FORFEIT`, n.byForfeit(seatOf(board, first).name)],
    [`${second}_BY_FORFEIT`, n.byForfeit(seatOf(board, second).name)],
    ['BOTH_FORFEIT', n.bothForfeit],
  ];
  return (
    <Dialog title={n.resultOn(board.number)} onClose={close}>
      {board.playedResult ? (
        <p>{n.played(resultText(variant, board.playedResult))}</p>
      ) : (
        board.matchId && !board.result && <p>{n.inPlay}</p>
      )}
      <div class="results">
        {choices.map(([result, label]) => (
          <button
            key={result}
            aria-pressed={result === board.result}
            onClick={once(() => mutate(SetBoardResultDocument, { ...where, result }))}
          >
            <span>{resultText(variant, result)}</span> <span class="wrap">{label}</span>
          </button>
        ))}
      </div>
      {board.ruled && (
        <button class="danger" onClick={once(() => mutate(ClearBoardResultDocument, where))}>
          {n.clearResult}
        </button>
      )}
      <Refused action={action} wording={wording} />
    </Dialog>
  );
}

import { mutate } from '#web/browser/placar.ts';
import {
  ClearBoardResultDocument,
  SetBoardResultDocument,
  type BoardResult,
} from '#web/generated/graphql.ts';
import { CallDialog, closingAfter, dismissing, type Calling } from '#web/ui/form-dialog.tsx';
import { resultText } from '../points.ts';
import type { Board, Tournament } from '../view.ts';
import { n, t } from '../../words.ts';
import { playerOf } from '../../../match/rules/side.ts';
import { sidesOf } from '../../../match/rules/variant.ts';

interface Props extends Calling {
  readonly tournament: Tournament;
  readonly round: number;
  readonly board: Board;
}

/** The organiser's word on one board. */
export function ResultDialog({ tournament: { id, variant }, round, board, ...calling }: Props) {
  const [first, second] = sidesOf(variant);
  const where = {
    tournament: id,
    round,
    board: board.number,
    ifWhite: board.white.number,
    ifBlack: board.black.number,
  };
  const once = closingAfter(calling.action, dismissing(calling));
  const choices: [BoardResult, string][] = [
    [`${first}_WON`, n.wins(playerOf(board, first).name)],
    ['DRAW', t.results.DRAW],
    [`${second}_WON`, n.wins(playerOf(board, second).name)],
    [`${first}_BY_FORFEIT`, n.byForfeit(playerOf(board, first).name)],
    [`${second}_BY_FORFEIT`, n.byForfeit(playerOf(board, second).name)],
    ['BOTH_FORFEIT', n.bothForfeit],
  ];
  return (
    <CallDialog title={n.resultOn(board.number)} {...calling}>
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
    </CallDialog>
  );
}

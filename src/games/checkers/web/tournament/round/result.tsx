import { useState } from 'preact/hooks';
import { mutate } from '#web/browser/placar.ts';
import {
  ChangesIfRuledDocument,
  ClearBoardResultDocument,
  SetBoardResultDocument,
  type BoardResult,
} from '#web/generated/graphql.ts';
import { CallDialog, closingAfter, dismissing, FormDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { Changes } from '../changes.tsx';
import { resultText } from '../points.ts';
import { called, type Board, type Tournament } from '../view.ts';
import { n, t, w } from '../../words.ts';
import { playerOf } from '../../../match/rules/side.ts';
import { sidesOf } from '../../../match/rules/variant.ts';

interface Props extends Calling {
  readonly tournament: Tournament;
  readonly round: number;
  /** The round has been rated, over the board. */
  readonly rated: boolean;
  readonly board: Board;
}

/** The organiser's word on one board. Where the table has moved on from its round, what that does is shown first. */
export function ResultDialog({ tournament, round, rated, board, ...calling }: Props) {
  const { id, variant, latest, finished } = tournament;
  const [chosen, choose] = useState<{ result: BoardResult | null; label: string }>();
  const [first, second] = sidesOf(variant);
  const where = {
    tournament: id,
    round,
    board: board.number,
    ifWhite: board.white.number,
    ifBlack: board.black.number,
  };
  const rule = (result: Board['result']) => (): Promise<unknown> =>
    result ? mutate(SetBoardResultDocument, { ...where, result }) : mutate(ClearBoardResultDocument, where);
  const saved = { undo: rule(board.ruled ? board.result : null) };
  if (chosen)
    return (
      <FormDialog
        {...calling}
        title={n.resultOn(board.number)}
        button={n.confirm}
        call={rule(chosen.result)}
        saved={saved}
      >
        <p class="wrap">{`${n.round(round)}: ${chosen.label}`}</p>
        {rated && <p class="hint">{w.ratingsStay}</p>}
        <Changes
          of={ChangesIfRuledDocument}
          variables={{ tournament: id, round, board: board.number, result: chosen.result }}
          tournament={tournament}
        />
      </FormDialog>
    );

  const give = (result: BoardResult | null, label: string) =>
    finished || round !== latest?.number
      ? () => choose({ result, label })
      : closingAfter(calling.action, dismissing(calling))(rule(result), saved);
  const choices: [BoardResult, string][] = [
    [`${first}_WON`, n.wins(called(playerOf(board, first)))],
    ['DRAW', t.results.DRAW],
    [`${second}_WON`, n.wins(called(playerOf(board, second)))],
    [`${first}_BY_FORFEIT`, n.byForfeit(called(playerOf(board, first)))],
    [`${second}_BY_FORFEIT`, n.byForfeit(called(playerOf(board, second)))],
    ['BOTH_FORFEIT', n.bothForfeit],
  ];
  return (
    <CallDialog title={n.resultOn(board.number)} {...calling}>
      {board.playedResult ? (
        <p>{n.played(resultText(variant, board.playedResult))}</p>
      ) : (
        !tournament.overTheBoard && board.matchId && !board.result && <p>{n.inPlay}</p>
      )}
      {rated && <p class="hint">{w.ratingsStay}</p>}
      <div class="results">
        {choices.map(([result, label]) => (
          <button key={result} aria-pressed={result === board.result} onClick={give(result, label)}>
            <span>{resultText(variant, result)}</span> <span class="wrap">{label}</span>
          </button>
        ))}
      </div>
      {board.ruled && (
        <button class="danger" onClick={give(null, n.clearResult)}>
          {n.clearResult}
        </button>
      )}
    </CallDialog>
  );
}

import { day, hour, moment } from '#web/browser/dates.ts';
import { mutate, placar } from '#web/browser/placar.ts';
import { RateRoundDocument, type PairedRoundFragment } from '#web/generated/graphql.ts';
import { FormDialog, useDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { resultText } from '../points.ts';
import type { ViewProps } from '../view.ts';
import { tournamentRefusals as wording, w } from '../../words.ts';

const unbroken = (score: string) => score.replace('–', '–\u2060');

function standingOf({ finished, ratesAt, ratedAt }: PairedRoundFragment): string {
  if (ratedAt) return w.ratedAt(moment.format(new Date(ratedAt)));
  if (!ratesAt) return finished ? w.waitsForEarlier : w.onceComplete;
  const at = new Date(ratesAt);
  return w.ratesAt(hour.format(at), day.format(at) === day.format(placar.now()) ? '' : day.format(at));
}

/** When a round over the board is rated, and where the ratings have another result than the table. */
export function RoundRating({
  tournament,
  organises,
  action,
  round,
}: ViewProps & { round: PairedRoundFragment }) {
  const [dialog, show] = useDialog(action, wording);
  const { number, ratesAt, boards } = round;
  const rateNow = (calling: Calling) => (
    <FormDialog
      {...calling}
      title={w.rateNow}
      button={w.rateNow}
      call={() => mutate(RateRoundDocument, { tournament: tournament.id, round: number })}
      saved={{ text: w.wasRated(number) }}
    >
      <p>{w.rateSure(number)}</p>
    </FormDialog>
  );
  const differing = boards.flatMap(({ number: board, result, ratedResult }) =>
    ratedResult && ratedResult !== result
      ? w.ratedAs(board, unbroken(resultText(tournament.variant, ratedResult)))
      : [],
  );
  return (
    <div class="round-rating off-paper">
      <p class="muted">{standingOf(round)}</p>
      {differing.length > 0 && <p class="hint">{differing.join(' ')}</p>}
      {organises && ratesAt && <button onClick={() => show(rateNow)}>{w.rateNow}</button>}
      {dialog}
    </div>
  );
}

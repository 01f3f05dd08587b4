import { askedNumber } from '#web/browser/asked.ts';
import { explain } from '#web/browser/refusals.ts';
import { hasMoves, mayEnter } from '../rights.ts';
import { viewLink, type ViewProps } from '../view.ts';
import { Entering, type Props } from './entering.tsx';
import { useSavedMoves } from './saved.ts';
import { scoresheetRefusals, tournamentRefusals, w, wording } from '../../words.ts';

function Stopped({ why, back }: { why: string; back: string }) {
  return (
    <section class="card scoresheet-stop">
      <p role="alert">{why}</p>
      <a class="button primary" href={back}>
        {w.toRound}
      </a>
    </section>
  );
}

function Opened(props: Omit<Props, 'saved'>) {
  const { saved, refusal } = useSavedMoves(props.board.matchId);
  if (saved) return <Entering {...props} saved={saved} />;
  return refusal ? <Stopped why={explain(refusal, wording)} back={props.back} /> : null;
}

/** The view in which the moves of one game over the board are entered. */
export function Scoresheet(props: ViewProps) {
  const { tournament, action } = props;
  const round = tournament.asked;
  const board = round?.boards[(askedNumber('board') ?? 0) - 1];
  const back = viewLink('round', round ? { round: String(round.number) } : {});
  if (!round || !board)
    return <Stopped why={round ? w.noBoard : tournamentRefusals['no-round']} back={back} />;
  if (!hasMoves(tournament, board))
    return (
      <Stopped why={scoresheetRefusals[tournament.overTheBoard ? 'not-played' : 'on-screens']} back={back} />
    );
  if (!mayEnter(props, board)) return <Stopped why={w.notYours} back={back} />;
  // A draft is for these two in this tournament, and not for whoever has the board or the address later.
  const item = [
    'placar.moves',
    tournament.id,
    tournament.linksSince,
    round.number,
    board.white.number,
    board.black.number,
  ].join(' ');
  return <Opened key={item} {...{ tournament, action, board, back, item }} round={round.number} />;
}

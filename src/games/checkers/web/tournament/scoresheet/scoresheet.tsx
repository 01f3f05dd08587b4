import { useState } from 'preact/hooks';
import { askedNumber } from '#web/browser/asked.ts';
import { useQuery } from '#web/browser/hooks.ts';
import { explain } from '#web/browser/refusals.ts';
import { EnteredMovesDocument } from '#web/generated/graphql.ts';
import { hasMoves, mayEnter } from '../rights.ts';
import { viewLink, type ViewProps } from '../view.ts';
import { Entering, type Props } from './entering.tsx';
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

/** Begins from the moves that the board had when the page was opened. */
function Opened(props: Omit<Props, 'entered'>) {
  const [match] = useState(props.board.matchId);
  return match ? <Again {...props} match={match} /> : <Entering {...props} entered={[]} />;
}

function Again({ match, ...props }: Omit<Props, 'entered'> & { match: string }) {
  const { data, refusal } = useQuery(EnteredMovesDocument, { match });
  if (refusal) return <Stopped why={explain(refusal, wording)} back={props.back} />;
  return data ? <Entering {...props} entered={data.match?.moves ?? []} /> : null;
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

import { mutate } from '#web/browser/placar.ts';
import { PairRoundDocument, StartRoundDocument, TakeBackRoundDocument } from '#web/generated/graphql.ts';
import { FormDialog, useDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { Tabs } from '#web/ui/links.tsx';
import { Carrying } from '../../match/carrying.tsx';
import { matchPath } from '../../sides.ts';
import { ByHand } from './by-hand.tsx';
import { isOverruled, PairingsTable } from './pairings.tsx';
import { RoundRating } from './rating.tsx';
import { ResultDialog } from './result.tsx';
import { hasMoves, mayEnter } from '../rights.ts';
import { called, entrantsOf, nextRound, viewLink, type Board, type ViewProps } from '../view.ts';
import { n, tournamentRefusals as wording, w } from '../../words.ts';

/** What the organiser does next. */
function Steps({ tournament, action }: ViewProps) {
  const { id, latest, roundCount } = tournament;
  const [dialog, show] = useDialog(action, wording);
  const round = nextRound(tournament);
  const pairs = round <= roundCount && latest?.finished !== false;
  const takeBack = (calling: Calling) => (
    <FormDialog
      {...calling}
      title={n.takeBack}
      button={n.takeBack}
      call={() => mutate(TakeBackRoundDocument, { tournament: id, round: round - 1 })}
      saved={{ text: n.takenBack(round - 1) }}
    >
      <p>{n.takeBackSure}</p>
      {tournament.overTheBoard && latest?.boards.some(({ matchId }) => matchId) && (
        <p class="hint">{w.movesGo}</p>
      )}
      {latest?.ratedAt && <p class="hint">{w.ratedPairsStay}</p>}
    </FormDialog>
  );
  // One button pairs and then starts, so that the focus stays on it.
  const [label, step, saved] = pairs
    ? [
        n.pair(round),
        () => mutate(PairRoundDocument, { tournament: id, round, boards: null }),
        { text: n.paired(round), undo: () => mutate(TakeBackRoundDocument, { tournament: id, round }) },
      ]
    : [
        latest?.awaitsStart && n.start(latest.number),
        () => mutate(StartRoundDocument, { tournament: id, round: round - 1 }),
        { text: n.started(round - 1) },
      ];
  return (
    <div class="buttons off-paper">
      {label && (
        <button class="primary" onClick={() => void action.save<unknown>(step, saved)}>
          {label}
        </button>
      )}
      {pairs && (
        <button onClick={() => show((calling) => <ByHand {...calling} tournament={tournament} />)}>
          {n.byHand}
        </button>
      )}
      {latest?.boards.every(
        ({ ruled, playedResult }) => !ruled && (playedResult ?? 'BOTH_FORFEIT') === 'BOTH_FORFEIT',
      ) && <button onClick={() => show(takeBack)}>{n.takeBack}</button>}
      {dialog}
    </div>
  );
}

export function Round(props: ViewProps) {
  const { tournament, organises, own, action } = props;
  const { variant, asked, latest, roundCount } = tournament;
  const [dialog, show] = useDialog(action, wording, tournament);
  const round = asked ?? latest;
  const steps = organises && round?.number === latest?.number && <Steps {...props} />;
  if (!round || !latest)
    return (
      <section class="card">
        {steps}
        <p class="muted">{n.notPaired}</p>
      </section>
    );

  const { boards, bye } = round;
  const result = (board: Board, text: string) => (
    <button
      aria-label={`${n.resultOn(board.number)}: ${text}`}
      onClick={() =>
        show((calling, live) => (
          <ResultDialog
            {...calling}
            tournament={live}
            board={board}
            round={round.number}
            rated={Boolean((live.asked ?? live.latest)?.ratedAt)}
          />
        ))
      }
    >
      {text}
    </button>
  );
  const enters = (board: Board) => hasMoves(tournament, board) && mayEnter(props, board);
  function link(board: Board) {
    const { number, matchId } = board;
    const label = matchId ? w.change : w.enter;
    return (
      <div class="board-links">
        {matchId && (
          <Carrying path={matchPath(matchId)}>
            <span aria-hidden="true">{n.view}</span>
            <span class="spoken">{n.viewOf(number)}</span>
          </Carrying>
        )}
        {enters(board) && (
          <a
            class="button enter"
            aria-label={w.onBoard(label, number)}
            href={viewLink('moves', { round: String(round?.number), board: String(number) })}
          >
            {label}
          </a>
        )}
      </div>
    );
  }
  const halfPoints = entrantsOf(tournament).filter(({ halfPointByes }) =>
    halfPointByes.includes(round.number),
  );
  const numbers = Array.from({ length: latest.number }, (_, index) => index + 1);
  return (
    <section class="card">
      {steps}
      <h2>{n.roundOf(round.number, roundCount)}</h2>
      <PairingsTable
        {...{ variant, boards, bye, own }}
        result={organises ? result : undefined}
        link={boards.some((board) => board.matchId ?? enters(board)) ? link : undefined}
      />
      {halfPoints.length > 0 && <p class="wrap">{n.halfPoints(halfPoints.map(called).join(', '))}</p>}
      {boards.some(isOverruled) && <small>{n.overruled}</small>}
      {tournament.rated && tournament.overTheBoard && <RoundRating {...props} round={round} />}
      {numbers.length > 1 && (
        <nav class="numbered off-paper" aria-label={n.rounds}>
          <Tabs
            options={numbers.map((each) => [each, each, n.round(each)])}
            current={round.number}
            hrefOf={(each) => viewLink('round', each < latest.number ? { round: String(each) } : {})}
          />
        </nav>
      )}
      {dialog}
    </section>
  );
}

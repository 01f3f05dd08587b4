import { download } from '#web/browser/download.ts';
import { separator } from '#web/browser/language.ts';
import { parts } from '#web/browser/parts.ts';
import type { Column } from '#web/ui/table.tsx';
import { inHalves, pointsText } from './points.ts';
import { StandingsTable } from './standings.tsx';
import {
  nextRound,
  standingsTitle,
  viewLink,
  type Standing,
  type Tournament,
  type ViewProps,
} from './view.ts';
import { n } from '../words.ts';

type Outcome = NonNullable<Standing['rounds']>[number];

function scoreIn({ kind, points, annulled }: Outcome): string {
  // A bye has its points only once its round is over.
  if (kind === 'PENDING' || (kind === 'BYE' && points === 0)) return '';
  const score = pointsText(points) + (kind === 'FORFEIT' ? n.forfeitMark : '');
  return annulled ? `(${score})` : score;
}

function roundCell(outcome: Outcome | undefined): string {
  if (!outcome || outcome.kind === 'MISSED') return outcome?.points ? `${n.out} ${scoreIn(outcome)}` : '–';
  const { opponent, side } = outcome;
  return opponent && side
    ? `${opponent}${n.letters[side]}${scoreIn(outcome)}`
    : `${n.bye} ${scoreIn(outcome)}`;
}

/** A Swiss has a column for each round, and a round robin one for each opponent. */
function columnsOf(tournament: Tournament): Column<Standing>[] {
  const rounds = nextRound(tournament) - 1;
  if (tournament.system === 'SWISS' || rounds === 0)
    return Array.from({ length: rounds }, (_, index) => ({
      heading: `R${index + 1}`,
      cell: (row) => roundCell(row.rounds?.[index]),
    }));
  return tournament.standings.map(({ entrant: { number } }) => ({
    heading: number,
    cell: ({ entrant, rounds: own = [] }) =>
      entrant.number === number
        ? '×'
        : own
            .filter(({ opponent }) => opponent === number)
            .map(scoreIn)
            .join(' '),
  }));
}

export function CrossTable({ tournament, own, action }: ViewProps) {
  const { id, system, standings: rows, tieBreaks, overTheBoard } = tournament;
  // What fits across a sheet of paper. More columns go in further tables, which leave the tie-breaks out.
  const most = { SWISS: 9, ROUND_ROBIN: 16, DOUBLE_ROUND_ROBIN: 11 }[system];
  const all = columnsOf(tournament);
  const beside = all.length + tieBreaks.length <= most + 1;
  const save =
    (file: string, query = '') =>
    () =>
      void action.act(() => download(`/checkers/tournaments/${id}/${file}${query}`, `${id}-${file}`));
  const key = [
    ...tieBreaks.map((name) => `${n.tieBreaks[name].join(': ')}.`),
    system === 'SWISS' && n.swissKey,
    n.forfeitKey,
    rows.some(({ rounds }) => rounds?.some(({ kind, points }) => kind === 'MISSED' && points > 0)) &&
      n.outKey,
    rows.some(({ rounds }) => rounds?.some(({ annulled }) => annulled)) && n.annulledKey,
  ];
  return (
    <section class="card">
      <div class="buttons views">
        <button onClick={save('standings.csv', `?separator=${separator}&win=${inHalves ? 1 : 2}`)}>
          {n.csv}
        </button>
        {!overTheBoard && <button onClick={save('games.pdn')}>{n.pdn}</button>}
        <a class="button" href={viewLink('table', { win: inHalves ? '2' : '1' })}>
          {inHalves ? '2-1-0' : '1-½-0'}
        </a>
      </div>
      <h2>{standingsTitle(tournament)}</h2>
      {[beside ? all : [], ...(beside ? [] : parts(all, most))].map((columns, index) => (
        <div key={index} class="scrolls" tabIndex={0} role="group" aria-label={n.views.table}>
          <StandingsTable {...{ rows, columns, own }} tieBreaks={index === 0 ? tieBreaks : []} />
        </div>
      ))}
      <small class="muted">{key.filter(Boolean).join(' ')}</small>
    </section>
  );
}

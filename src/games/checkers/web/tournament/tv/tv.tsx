import { useLive, useServer } from '#web/browser/hooks.ts';
import { parts } from '#web/browser/parts.ts';
import { FollowTournamentDocument } from '#web/generated/graphql.ts';
import { keepAwake } from '#web/ui/awake.ts';
import { Page } from '#web/ui/page.tsx';
import { useSlides, type Slide } from '#web/ui/slides.tsx';
import '#web/styles/tables.css';
import { PairingsTable } from '../round/pairings.tsx';
import { holderIn } from '../rights.ts';
import { StandingsTable } from '../standings.tsx';
import '../tournament.css';
import './tv.css';
import { isDeleted, standingsTitle, type Tournament } from '../view.ts';
import { Wall } from './wall.tsx';
import { n, t, tournamentRefusals as wording } from '../../words.ts';

keepAwake();

const mostBoards = 20;
const mostRows = 12;

function slidesOf(tournament: Tournament): Slide[] {
  const { variant, latest, roundCount, tieBreaks } = tournament;
  const standings = parts(tournament.standings, mostRows).map((rows) => ({
    title: standingsTitle(tournament),
    content: <StandingsTable rows={rows} tieBreaks={tieBreaks} />,
  }));
  if (!latest)
    return standings.length > 0
      ? standings
      : [{ title: n.notBegun, content: <p class="muted">{n.notPaired}</p> }];

  const title = n.roundOf(latest.number, roundCount);
  const played = latest.boards.filter(({ matchId }) => matchId);
  if (!tournament.overTheBoard && !latest.finished && played.length > 0)
    return parts(played, mostBoards).map((boards) => ({
      title,
      content: <Wall {...{ boards, variant }} />,
    }));
  const pairings = parts(latest.boards, mostRows - 1).map((boards, index, all) => ({
    title,
    content: <PairingsTable {...{ variant, boards }} bye={index === all.length - 1 ? latest.bye : null} />,
  }));
  return latest.finished ? [...standings, ...pairings] : [...pairings, ...standings];
}

/** The boards while a round is played on screens, and otherwise the standings and the pairings. */
export default function TournamentTv({ id }: { id: string }) {
  const { data, ...source } = useLive(FollowTournamentDocument, { id, cross: false, round: 0 });
  const { server } = useServer(source.stale);
  const { bar, content } = useSlides(data ? slidesOf(data.tournament) : []);
  return (
    <Page
      title={data && !source.refusal ? data.tournament.name : t.tournament}
      class="slides tournament-tv"
      forTv
      wayOn={isDeleted(source.refusal) && <p>{n.askToRestore}</p>}
      seat={data && server && holderIn(data.tournament, server)}
      {...{ source, wording, bar }}
    >
      {content}
    </Page>
  );
}

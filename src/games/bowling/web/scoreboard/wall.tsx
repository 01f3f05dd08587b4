import { useMemo } from 'preact/hooks';
import { dayOf, startOfDay } from '#contract/days.ts';
import { timeZone } from '#web/browser/dates.ts';
import { useQuery, useServer, useTick } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { readsHistory, runs } from '#web/browser/rights.ts';
import { HighScoresDocument } from '#web/generated/graphql.ts';
import { keepAwake } from '#web/ui/awake.ts';
import { Page } from '#web/ui/page.tsx';
import { Share } from '#web/ui/share.tsx';
import { useSize } from '#web/ui/size.ts';
import { useLanes, useVenue } from '../live-lanes.ts';
import { bowlerPath, wallPath } from '../paths.ts';
import { Tile } from './tile.tsx';
import './wall.css';
import { gridFor } from './wall-layout.ts';
import { common } from '#web/words.ts';
import { t, wording } from '../words.ts';

keepAwake();

const pageMs = 8000;

/** The front desk's view of every lane. */
export default function Wall() {
  const minute = useTick(60_000);
  const { server } = useServer(minute);
  const { lanes, ...source } = useLanes(useVenue(minute));
  const [tiles, room] = useSize<HTMLUListElement>();
  const { columns, rows, tile } = gridFor(Math.max(2, lanes?.length ?? 0), room);
  const turn = useTick(pageMs);
  const playing = lanes?.flatMap(({ scoreboard }) => scoreboard ?? []) ?? [];
  // A finished game, or a correction of one, may change the high scores.
  const finished = playing.flatMap(({ players }) => players.filter((bowler) => bowler.finished));
  return (
    <Page
      title={t.lanes}
      class="wall"
      source={source}
      wording={wording}
      bar={
        <>
          <p class="count">{t.inPlay(playing.length)}</p>
          {runs(server) && !server?.open && (
            <Share links={[{ label: common.tv, path: wallPath, watches: 'past' }]} about={t.lanes} />
          )}
        </>
      }
    >
      <ul ref={tiles} class="tiles" style={{ '--columns': columns, '--rows': rows }}>
        {lanes?.map((lane) => (
          <Tile key={lane.alley} lane={lane} box={tile} turn={turn} />
        ))}
        {lanes?.length === 0 && <li class="none">{t.noLanes}</li>}
      </ul>
      {(readsHistory(server) || server?.grant?.page === wallPath) && (
        <HighScores linked={readsHistory(server)} again={JSON.stringify([source.stale, finished])} />
      )}
    </Page>
  );
}

function HighScores({ again, linked }: { again: string; linked: boolean }) {
  // No lane tells of a game that is erased, voided or disowned after its party has left.
  const tick = useTick(5000);
  const today = dayOf(Date.now(), timeZone);
  const since = useMemo(() => new Date(startOfDay(today, timeZone)).toISOString(), [today]);
  const games = useQuery(HighScoresDocument, { since }, `${tick} ${again}`).data?.highScores;
  return (
    <aside class="card high-scores" aria-label={t.highScores}>
      <h2>{t.highScores}</h2>
      {games?.length === 0 && <p class="muted">{t.noScores}</p>}
      <ol>
        {games?.map(({ id, bowler }) => (
          <li key={id}>
            <a class="clip" href={linked ? linkTo(bowlerPath(bowler)) : undefined}>
              {bowler.name}
            </a>
            <strong>{bowler.total}</strong>
          </li>
        ))}
      </ol>
    </aside>
  );
}

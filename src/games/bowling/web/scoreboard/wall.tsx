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
import { rivalsOn, useLanes, useVenue, type LaneSummary } from '../live-lanes.ts';
import { bowlerPath, keypadPath, wallPath } from '../paths.ts';
import './wall.css';
import { common } from '#web/words.ts';
import { t, wording } from '../words.ts';

keepAwake();

/** The front desk's view of every lane. */
export default function Wall() {
  const minute = useTick(60_000);
  const { server } = useServer(minute);
  const { lanes, ...source } = useLanes(useVenue(minute));
  const count = Math.max(4, lanes?.length ?? 0);
  const columns = Math.round(Math.sqrt(count * 1.55));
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
      <ul class="tiles" style={{ '--columns': columns, '--rows': Math.ceil(count / columns) }}>
        {lanes?.map((lane) => (
          <Tile key={lane.alley} lane={lane} most={count > 30 ? 4 : 6} />
        ))}
        {lanes?.length === 0 && <li class="none">{t.noLanes}</li>}
      </ul>
      {(readsHistory(server) || server?.grant?.page === wallPath) && (
        <HighScores linked={readsHistory(server)} again={JSON.stringify([source.stale, finished])} />
      )}
    </Page>
  );
}

function Tile({ lane: { alley, scoreboard: board }, most }: { lane: LaneSummary; most: number }) {
  const players = board ? rivalsOn(board) : [];
  const shown = players.length > most ? players.slice(0, most - 1) : players;
  const frame = board?.finished ? 10 : (board?.up?.frames.length ?? 0);
  return (
    <li class="tile" data-idle={!board || undefined} style={{ '--lines': most }}>
      <a href={linkTo(keypadPath(alley))}>
        <h2>
          <span class="spoken">{t.lane('')}</span>
          <span class="clip">{alley}</span>
          <small>{board ? (board.finished ? t.over : t.game(board.gameNumber)) : t.free}</small>
        </h2>
        <ul>
          {shown.map(({ id, name, totalWithHandicap }) => (
            <li key={id} data-up={id === board?.up?.id || undefined}>
              <span class="clip">{name}</span> <strong>{totalWithHandicap}</strong>
            </li>
          ))}
          {board?.meeting && (
            <li class="muted">
              <span class="clip">{board.meeting.leagueName}</span>
            </li>
          )}
          {shown !== players && <li class="muted">+{players.length - shown.length}</li>}
        </ul>
        {board && <span class="progress" style={{ width: `${frame * 10}%` }} />}
      </a>
    </li>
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

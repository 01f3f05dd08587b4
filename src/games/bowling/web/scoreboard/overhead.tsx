import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLive, useServer, useServerTime } from '#web/browser/hooks.ts';
import { LaneDocument, type LaneBoardFragment } from '#web/generated/graphql.ts';
import { keepAwake } from '#web/ui/awake.ts';
import { Page } from '#web/ui/page.tsx';
import { QrCode } from '#web/ui/qr-code.tsx';
import { useSize } from '#web/ui/size.ts';
import { Celebration } from './celebration.tsx';
import { frameColumns, frameNumbers } from '../frame-columns.ts';
import { DeskNotices, isReservedSoon, useNotices, type Notices } from '../lane-notices.tsx';
import { useLastBall, type LastBall } from './last-ball.ts';
import { turnOn } from '../live-lanes.ts';
import { MeetingSheets } from './meeting-sheets.tsx';
import './overhead.css';
import { keypadPath } from '../paths.ts';
import { endOf, LimitWarning, PlayLeft } from '../play-limit.tsx';
import { Countdown, usePractice } from '../practice.tsx';
import { Sheet, Teams } from './sheet.tsx';
import { useTransfer } from './transfer.ts';
import { seriesOutcome } from './winners.ts';
import { t, wording } from '../words.ts';

keepAwake();

const mostRows = 8;
/** Fewer bowlers get no larger type than this many, as the frames are no wider. */
const fewestRows = 5.8;
const pageMs = 8000;

/** The screen above a lane. */
export default function Overhead({ id }: { id: string }) {
  const lane = useLive(LaneDocument, { alley: id });
  const board = lane.data?.scoreboard;
  const notices = useNotices(id);
  const ball = useLastBall(board);
  const practice = usePractice(board?.meeting);
  const here = board && turnOn(board, id);
  const up = practice > 0 ? undefined : here?.up;
  const beside = board?.lanes.find((each) => each !== here);
  const bar = board && (
    <>
      <p class="turn clip" role="status">
        {up && <span class="muted">{t.up} </span>}
        {up?.name ?? (board.limitReached ? t.finalScores : board.finished && t.over)}
      </p>
      {board.players.find((each) => each.id === up?.id)?.bumpers && <p class="bumpers">{t.bumpers}</p>}
      {beside?.up && practice === 0 && (
        <p class="beside clip muted">
          {t.lane(beside.alley)}: {beside.up.name}
        </p>
      )}
      <p class="game">{t.game(board.gameNumber)}</p>
      {!board.limitReached && <PlayLeft board={board} />}
    </>
  );
  return (
    <Page title={t.lane(here?.alley ?? id)} class="overhead" source={lane} wording={wording} bar={bar}>
      <Stage
        notices={
          <>
            {board && <LimitWarning board={board} />}
            {board?.limitReached && (
              <p class="lane-notice warning ended">
                <span>{endOf(board)}.</span> <span class="clip">{seriesOutcome(board)}</span>
              </p>
            )}
            <DeskNotices notices={notices} inUse={Boolean(board)} />
          </>
        }
      >
        {board && (board.meeting ? <Meeting board={board} /> : <Sheets board={board} ball={ball} />)}
        {practice > 0 && (
          <div class="practice">
            <h2>{t.practice}</h2>
            <Countdown seconds={practice} />
            <p>{t.practiceHint}</p>
          </div>
        )}
        {board === null && <Idle alley={id} stale={lane.stale} notices={notices} />}
      </Stage>
      {board && ball && <Celebration ball={ball} board={board} />}
    </Page>
  );
}

/** Notices cover nothing: they go beneath the sheets, which shrink by as much. */
function Stage({ notices, children }: { notices: ComponentChildren; children: ComponentChildren }) {
  const [strip, { height }] = useSize<HTMLDivElement>({ width: 0, height: 0 });
  return (
    <>
      <div class="stage" style={{ '--taken': `${height}px` }}>
        {children}
      </div>
      <div ref={strip} class="strip" role="status">
        {notices}
      </div>
    </>
  );
}

function Sheets({ board, ball }: { board: LaneBoardFragment; ball: LastBall | undefined }) {
  const pages = Math.max(1, Math.ceil(board.players.length / mostRows));
  const rows = Math.max(1, Math.ceil(board.players.length / pages));
  const [turned, turn] = useState(0);
  const page = turned % pages;
  // A new ball brings its bowler's page up, and that page then gets its full time.
  useEffect(() => {
    const index = board.players.findIndex(({ id }) => id === ball?.bowler.id);
    if (index >= 0) turn(Math.floor(index / rows));
    const timer = setInterval(() => turn((current) => current + 1), pageMs);
    return () => clearInterval(timer);
  }, [ball?.version]);

  return (
    <div
      class="board"
      data-series={board.gameNumber > 1 || undefined}
      data-roomy={rows <= 4 || undefined}
      style={{ '--rows': Math.max(fewestRows, rows + Math.ceil(board.teams.length / 4) * 0.6) }}
    >
      <Numbers board={board} note={pages > 1 ? t.page(page + 1, pages) : ''} />
      {board.players.slice(page * rows, (page + 1) * rows).map((bowler) => (
        <Sheet key={bowler.id} bowler={bowler} board={board} />
      ))}
      <Teams board={board} />
    </div>
  );
}

/** Both teams are always in sight, however many they are. */
function Meeting({ board }: { board: LaneBoardFragment }) {
  const sides = board.meeting?.sides ?? [];
  const rows = sides.flatMap(({ positions }) => positions).length + 0.7 * sides.length;
  return (
    <div
      class="board"
      data-meeting
      data-series={board.gameNumber > 1 || undefined}
      style={{ '--rows': Math.max(fewestRows, rows) }}
    >
      <Numbers board={board} note={board.meeting?.leagueName} />
      <MeetingSheets board={board} />
    </div>
  );
}

function Numbers({ board, note }: { board: LaneBoardFragment; note: string | undefined }) {
  return (
    <div class="numbers" aria-hidden="true">
      <span class="pages clip">{note}</span>
      <ol style={frameColumns(board.frames)}>
        {frameNumbers(board.frames).map((number) => (
          <li key={number} data-last={number === board.lastFrame || undefined}>
            {number}
          </li>
        ))}
      </ol>
      <span>{t.total}</span>
      {board.gameNumber > 1 && <span>{t.series}</span>}
    </div>
  );
}

/**
 * Only an open server gets a code here. With a key, a useful one would put a token on a public screen.
 * Whoever scans it is one of the party, so their keypad follows the party.
 */
function Idle({ alley, stale, notices }: { alley: string; stale: boolean; notices: Notices | undefined }) {
  const closed = notices?.outOfOrder;
  const reserved = isReservedSoon(notices, useServerTime(1000));
  const { server } = useServer(stale);
  const movedTo = useTransfer(alley)?.to;
  const keypad = (server?.publicUrl ?? location.origin) + keypadPath(alley);
  const scans = server?.open && !closed;
  return (
    <div class="idle" data-closed={closed || undefined}>
      {scans && <QrCode text={`${keypad}#party`} />}
      <div>
        {movedTo !== undefined && (
          <p class="moved" role="status">
            {t.moved(movedTo)}
          </p>
        )}
        <h2>{closed ? t.laneClosed : reserved ? t.laneReserved : t.laneFree}</h2>
        {server && <p>{closed ? t.askAnotherLane : scans ? t.scan : t.askDesk}</p>}
        {scans && <a href={keypad}>{keypad.replace(/^https?:\/\//, '')}</a>}
      </div>
    </div>
  );
}

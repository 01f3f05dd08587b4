import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { framesInGame } from '../../lane/rules/scoring/frame.ts';
import type { Action } from '#web/browser/hooks.ts';
import { isMe, runs, type Server } from '#web/browser/rights.ts';
import type { BowlerHistoryQuery } from '#web/generated/graphql.ts';
import './bowler.css';
import { GameDialog, type Game } from './game-dialog.tsx';
import { Plot } from './plot.tsx';
import { Figures, Leaves } from './statistics.tsx';
import { frameColumns } from '../frame-columns.ts';
import { b, t } from '../words.ts';
import { briefMoment } from './formats.ts';

interface Props {
  readonly data: Omit<BowlerHistoryQuery, '__typename'>;
  readonly server: Server | undefined;
  readonly action: Action;
  /** What to say where there is no game. */
  readonly none: string;
  /** Turns the list of games. */
  readonly paging: ComponentChildren;
}

/** The statistics and games of a name, or of a person. */
export function Record({
  data: { bowlerStats: stats, plotted: all, recent },
  server,
  action,
  none,
  paging,
}: Props) {
  const plotted = all.nodes.filter(({ counts }) => counts).reverse();
  return (
    <div class={stats ? 'record with-figures' : 'record'}>
      {!stats && <p class="card nothing">{all.nodes.length > 0 ? b.noneCounts : none}</p>}
      {stats && <Figures stats={stats} />}
      {stats && plotted.length > 0 && (
        <section class="card progress">
          <h2>{plotted.length < stats.games ? b.latest(plotted.length) : b.plot}</h2>
          <Plot games={plotted} all={stats} />
          <p class="key muted">
            <span>{b.score}</span>
            <span>{b.running}</span>
          </p>
        </section>
      )}
      {all.nodes.length > 0 && (
        <section class="card recent">
          <h2>{b.recent}</h2>
          {recent.nodes.some(({ bowler }) => isMe(server, bowler.person)) && (
            <p class="muted">{b.tapToDisown}</p>
          )}
          <Games games={recent.nodes} {...{ server, action }} />
          {paging}
        </section>
      )}
      {stats && <Leaves leaves={stats.leaves} />}
    </div>
  );
}

export function Games({
  games,
  server,
  action,
}: Pick<Props, 'server' | 'action'> & { games: readonly Game[] }) {
  const [open, show] = useState<Game>();
  const opens = ({ bowler }: Game) => runs(server) || isMe(server, bowler.person);
  return (
    <>
      <ol>
        {games.map((game) => (
          <RecentGame key={game.id} game={game} onOpen={opens(game) ? () => show(game) : undefined} />
        ))}
      </ol>
      {open && server && <GameDialog game={open} {...{ server, action }} onClose={() => show(undefined)} />}
    </>
  );
}

function RecentGame({ game, onOpen }: { game: Game; onOpen: (() => void) | undefined }) {
  const when = briefMoment.format(new Date(game.finishedAt));
  const { frames, total } = game.bowler;
  return (
    <li>
      <small class="clip muted">
        {!game.counts && <strong>{game.voided ? b.voided : b.uncounted} · </strong>}
        {game.frames < framesInGame && `${t.frames(game.frames)} · `}
        {when} · {t.lane(game.alley)}
      </small>
      <p class="past-frames" style={frameColumns(game.frames)}>
        {frames.map(({ marks, deliveries }, frame) => (
          <span key={frame}>
            {marks.map((mark, ball) => (deliveries[ball]?.split ? <mark key={ball}>{mark}</mark> : mark))}
          </span>
        ))}
      </p>
      {onOpen ? (
        <button class="figure" aria-label={b.change(total, when)} onClick={onOpen}>
          {total}
        </button>
      ) : (
        <strong class="figure">{total}</strong>
      )}
    </li>
  );
}

import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Action } from '../../client/hooks.ts';
import { runs, type Server } from '../../client/rights.ts';
import type { BowlerHistoryQuery } from '../../generated/graphql.ts';
import { t } from '../words.ts';
import './bowler.css';
import { GameDialog, type Game } from './game-dialog.tsx';
import { Plot } from './plot.tsx';
import { Figures, Leaves } from './statistics.tsx';
import { b, moment } from './words.ts';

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
  const [open, show] = useState<Game>();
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
          <ol>
            {recent.nodes.map((game) => (
              <RecentGame key={game.id} game={game} onOpen={runs(server) ? () => show(game) : undefined} />
            ))}
          </ol>
          {paging}
        </section>
      )}
      {stats && <Leaves leaves={stats.leaves} />}
      {open && server && <GameDialog game={open} {...{ server, action }} onClose={() => show(undefined)} />}
    </div>
  );
}

function RecentGame({ game, onOpen }: { game: Game; onOpen: (() => void) | undefined }) {
  const when = moment.format(new Date(game.finishedAt));
  const { frames, total } = game.bowler;
  return (
    <li>
      <small class="clip muted">
        {!game.counts && <strong>{game.voided ? b.voided : b.uncounted} · </strong>}
        {when} · {t.lane(game.alley)}
      </small>
      <p class="past-frames">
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

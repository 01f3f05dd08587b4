import { useState } from 'preact/hooks';
import { pages } from '../../pages.ts';
import { pathTo } from '#contract/page-path.ts';
import { asked } from '#web/browser/asked.ts';
import { isSecondTap } from '#web/browser/double-tap.ts';
import { keepInHistory } from '#web/browser/history.ts';
import { useAction, useServer, type Action } from '#web/browser/hooks.ts';
import { isMe, type Server } from '#web/browser/rights.ts';
import type { AnalysisFragment, Side } from '#web/generated/graphql.ts';
import { Page } from '#web/ui/page.tsx';
import { opponent, playerOf, sides } from '../../match/rules/side.ts';
import { sidesOf } from '../../match/rules/variant.ts';
import { useScreenHeight } from '../board/screen-height.ts';
import { Carrying } from '../match/carrying.tsx';
import '../match/match.css';
import { matchPath, nameOf } from '../sides.ts';
import { ToBoard } from '../tournament/to-board.tsx';
import { t } from '../words.ts';
import './coach.css';
import { isToRetry, tooLong, useCoached, type Game } from './coached.ts';
import { Exercise } from './exercise.tsx';
import { c, coachWording } from './words.ts';

/** How far someone has come. The tab's history keeps it through a reload. */
interface Progress {
  readonly side?: Side;
  /** The mistakes up to this ply are behind them. */
  readonly done: number;
  /** The plies at which they found a better move by themselves. */
  readonly found: readonly number[];
  /** Those at which they asked for the answer. */
  readonly seen: readonly number[];
}

const begin = (side: Side | undefined): Progress => ({ side, done: 0, found: [], seen: [] });

/** The button that led here is gone, and the keyboard goes on from this. */
const takeFocus = (element: HTMLElement | null) => element?.focus();

function startOf(game: Game, server: Server): Progress {
  const linked = sides.find((side) => side === asked.get('side')?.toUpperCase());
  const own = sides.find((side) => isMe(server, playerOf(game, side).person));
  return (history.state as Progress | null) ?? begin(linked ?? own);
}

const ToMatch = ({ id }: { id: string }) => <Carrying path={matchPath(id)}>{c.toMatch}</Carrying>;

export default function RetryPage({ id }: { id: string }) {
  const action = useAction();
  const { source, game, analysis, rights } = useCoached(id);
  const { server } = useServer(source.stale);
  return (
    <Page
      title={c.tryAgain}
      class="checkers"
      source={source}
      action={{ ...action, refusal: undefined }}
      wayOn={<ToBoard refusal={source.refusal} server={server} />}
      wording={coachWording}
    >
      {game && server && analysis?.finished && (
        <Retrying {...{ game, analysis, server, action }} mayAsk={rights.mayAskComputer === true} />
      )}
      {game && !analysis?.finished && (
        <div class="card retry-note">
          <p role="status">{analysis ? c.notFinished : (tooLong(game) ?? c.notAnalysed)}</p>
          <ToMatch id={id} />
        </div>
      )}
    </Page>
  );
}

interface Props {
  readonly game: Game;
  readonly analysis: AnalysisFragment;
  readonly server: Server;
  readonly action: Action;
  readonly mayAsk: boolean;
}

function Retrying({ game, analysis, server, action, mayAsk }: Props) {
  const height = useScreenHeight();
  const [progress, setProgress] = useState(() => startOf(game, server));
  const { side, done, found, seen } = progress;
  function change(next: Progress): void {
    setProgress(next);
    keepInHistory(pathTo(pages.retry, game.id), next.side ? { side: next.side } : {}, next);
  }
  const mistakesOf = (mover?: Side) =>
    analysis.moves.filter((move) => move.side === mover && isToRetry(move));
  const mistakes = mistakesOf(side);
  const reviewed = mistakes.find(({ ply }) => ply > done);
  const back = <ToMatch id={game.id} />;

  if (reviewed) {
    const { ply } = reviewed;
    return (
      <div class="match-table retry" data-playing style={{ '--screen': `${height}px` }}>
        <Exercise
          key={ply}
          {...{ game, reviewed, action, mayAsk }}
          title={c.exercise(mistakes.indexOf(reviewed) + 1, mistakes.length)}
          known={found.includes(ply) ? 'found' : seen.includes(ply) ? 'seen' : undefined}
          onKnown={(how) => change({ ...progress, [how]: [...progress[how], ply] })}
          onNext={() => change({ ...progress, done: ply })}
        >
          {back}
        </Exercise>
      </div>
    );
  }

  const hasAny = (each: Side) => mistakesOf(each).length > 0;
  const choices = side ? [side, opponent(side)].filter(hasAny) : sidesOf(game.variant);
  return (
    <div class="card retry-note">
      <h2 key={side} ref={takeFocus} tabIndex={-1}>
        {!side
          ? c.whose
          : hasAny(side)
            ? c.foundOf(found.length, mistakes.length)
            : c.noMistakes(t.sides[side])}
      </h2>
      {choices.map((each) => (
        <button key={each} class={side ? '' : 'primary'} onClick={() => isSecondTap() || change(begin(each))}>
          <span class="wrap">
            {each === side ? c.startAgain : c.mistakesOf(nameOf(game, each), mistakesOf(each).length)}
          </span>
        </button>
      ))}
      {back}
    </div>
  );
}

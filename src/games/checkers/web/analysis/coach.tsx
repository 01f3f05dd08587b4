import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { keepInHistory } from '#web/browser/history.ts';
import { asked } from '#web/browser/asked.ts';
import { watching } from '#web/browser/secret.ts';
import type { AnalysisFragment } from '#web/generated/graphql.ts';
import { signs } from '../../analysis/rules/judgement.ts';
import type { CoachProps } from '../match/overlay.ts';
import { matchPath } from '../sides.ts';
import { Analyse } from './analyse.tsx';
import './coach.css';
import { inBetterLine, tooLong, useCoached, type Game } from './coached.ts';
import { Graph } from './graph.tsx';
import { Remark } from './remark.tsx';
import { Summary } from './summary.tsx';
import { c } from './words.ts';

/** The part of a finished match's page that offers its analysis, or shows it. */
export function Coach(props: CoachProps) {
  const { match, own, action, ply, onGo } = props;
  const { game, analysis, rights } = useCoached(match.id);
  useKeptPly(match.id, ply, match.ply, onGo);
  // Analyse and Discard each make way for the other, and the keyboard goes on from what took their place.
  const pressed = useRef(false);
  const onPress = () => (pressed.current = true);
  const control = analysis ? '.graph' : '.analyse button';
  useLayoutEffect(() => {
    if (pressed.current) document.querySelector<HTMLElement>(control)?.focus({ preventScroll: true });
    pressed.current = false;
  }, [control]);
  if (!game) return null;
  const why = !analysis && rights.mayAskComputer && !watching && tooLong(game);
  if (why) return <p class="analyse muted">{why}</p>;
  if (!analysis) return rights.mayAnalyse && !watching ? <Analyse {...{ game, action, onPress }} /> : null;
  return (
    <>
      <Review {...props} {...{ game, analysis }} />
      <Summary
        {...{ game, analysis, own, action, onPress }}
        mayRemove={rights.mayRemoveAnalysis === true && !watching}
      />
    </>
  );
}

/** The address has the move on show, so that a reload, or the way back from the study board, comes to it. */
function useKeptPly(id: string, ply: number, last: number, onGo: (ply: number) => void): void {
  useLayoutEffect(() => {
    const linked = asked.get('ply') ?? '';
    if (/^\d+$/.test(linked)) onGo(Number(linked));
  }, []);
  useEffect(() => {
    const { ply: kept, ...rest } = Object.fromEntries(new URLSearchParams(location.search));
    if (ply < last || kept !== undefined)
      keepInHistory(matchPath(id), ply < last ? { ...rest, ply: String(ply) } : rest);
  }, [ply]);
}

function Review({
  game,
  analysis,
  ply,
  onGo,
  onShow,
}: CoachProps & { game: Game; analysis: AnalysisFragment }) {
  const [entered, enter] = useState<{ ply: number; depth: number }>();
  const depth = entered?.ply === ply ? entered.depth : 0;
  const reviewed = analysis.moves[ply - 1];

  useLayoutEffect(() => {
    const [better, played] = [reviewed?.better?.[0], game.moves[ply - 1]];
    onShow({
      ply,
      arrows:
        better && played && depth === 0
          ? [
              { move: played, kind: 'played' },
              { move: better, kind: 'better' },
            ]
          : [],
      line: reviewed && depth > 0 ? inBetterLine(game, reviewed, depth) : undefined,
      leaveLine: () => enter(undefined),
      markAt(after) {
        const judgement = analysis.moves[after - 1]?.judgement;
        return (
          judgement && (
            <span class="mark" data-judgement={judgement} role="img" aria-label={c.judgements[judgement]}>
              {signs[judgement]}
            </span>
          )
        );
      },
    });
  }, [analysis, ply, depth]);
  useLayoutEffect(() => () => onShow(undefined), []);

  return (
    <section class="card coach" aria-label={c.analysis}>
      <Graph {...{ game, analysis, ply, onGo }} />
      <Remark {...{ game, analysis, ply, depth, onGo }} onEnter={(to) => enter({ ply, depth: to })} />
    </section>
  );
}

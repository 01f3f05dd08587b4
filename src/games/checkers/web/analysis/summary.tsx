import { useState } from 'preact/hooks';
import { pages } from '../../pages.ts';
import { pathTo } from '#contract/page-path.ts';
import { useQuery, type Action } from '#web/browser/hooks.ts';
import { MarkedPdnDocument, type AnalysisFragment, type Side } from '#web/generated/graphql.ts';
import { judgements, signs } from '../../analysis/rules/judgement.ts';
import { sidesOf } from '../../match/rules/variant.ts';
import { Carrying } from '../match/carrying.tsx';
import { PdnDialog } from '../pdn/dialog.tsx';
import { playersOf } from '../sides.ts';
import { engineWords, t } from '../words.ts';
import { analyse, removeAnalysis } from './analyse.tsx';
import type { Game } from './coached.ts';
import { c } from './words.ts';

interface Props {
  readonly game: Game;
  readonly analysis: AnalysisFragment;
  /** The sides that this page played. */
  readonly own: readonly Side[];
  readonly mayRemove: boolean;
  readonly action: Action;
  readonly onPress: () => void;
}

function MarkedPdn({ game, onClose }: { game: Game; onClose: () => void }) {
  const { data, refusal } = useQuery(MarkedPdnDocument, { id: game.id });
  return (
    <PdnDialog pdn={data?.match?.analysis?.pdn ?? ''} names={playersOf(game)} {...{ refusal, onClose }} />
  );
}

/** Each side's counts, who did the analysis, and what can be done with it. */
export function Summary({ game, analysis, own, mayRemove, action, onPress }: Props) {
  const { id, variant } = game;
  const { moves, finished, engine, engineFailure } = analysis;
  const [side, second] = own;
  const [exporting, setExporting] = useState(false);
  function remove(): void {
    onPress();
    void action.save(() => removeAnalysis(id), { text: c.removed, undo: () => analyse(id, engine) });
  }
  return (
    <div class="card verdicts">
      <table>
        <thead>
          <tr>
            <td />
            {sidesOf(variant).map((each) => (
              <th key={each} scope="col">
                {t.sides[each]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {judgements.map((judgement) => (
            <tr key={judgement}>
              <th scope="row">
                {c.counts[judgement]} <span data-judgement={judgement}>{signs[judgement]}</span>
              </th>
              {sidesOf(variant).map((each) => (
                <td key={each}>
                  {moves.filter((move) => move.side === each && move.judgement === judgement).length}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="buttons">
        {finished && (
          <Carrying
            class="button primary"
            path={pathTo(pages.retry, id)}
            parameters={side && !second ? { side } : {}}
          >
            {c.tryAgain}
          </Carrying>
        )}
        {finished && <button onClick={() => setExporting(true)}>{c.markedPdn}</button>}
        {mayRemove && <button onClick={remove}>{finished ? c.remove : c.stop}</button>}
      </div>
      <p class="muted wrap">{c.engine(engine)}</p>
      {engineFailure && <p class="hint">{engineWords.gaveUp(engineFailure.engine, engineFailure.cause)}</p>}
      {exporting && <MarkedPdn game={game} onClose={() => setExporting(false)} />}
    </div>
  );
}

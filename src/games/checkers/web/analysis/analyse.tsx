import type { Refusal } from '#client/index.ts';
import type { Action } from '#web/browser/hooks.ts';
import { mutate, ownRefusal } from '#web/browser/placar.ts';
import { explain } from '#web/browser/refusals.ts';
import { AnalyseMatchDocument, RemoveAnalysisDocument } from '#web/generated/graphql.ts';
import type { Game } from './coached.ts';
import { c, coachWording } from './words.ts';

/** The match's page shows the refusal, and has no words for the coach's. */
export function inWords(refusal: Refusal): never {
  throw ownRefusal(explain(refusal, coachWording));
}

export const analyse = (id: string) => mutate(AnalyseMatchDocument, { id }).catch(inWords);

export const removeAnalysis = (id: string) => mutate(RemoveAnalysisDocument, { id }).catch(inWords);

interface Props {
  readonly game: Game;
  readonly action: Action;
  readonly onPress: () => void;
}

export function Analyse({ game, action, onPress }: Props) {
  function start(): void {
    onPress();
    void action.act(() => analyse(game.id));
  }
  return (
    <div class="analyse buttons">
      <button class="primary" onClick={start}>
        {c.analyse}
      </button>
    </div>
  );
}

import type { Refusal } from '#client/index.ts';
import type { Action } from '#web/browser/hooks.ts';
import { mutate, ownRefusal } from '#web/browser/placar.ts';
import { explain } from '#web/browser/refusals.ts';
import { AnalyseMatchDocument, RemoveAnalysisDocument } from '#web/generated/graphql.ts';
import { Choice, Form } from '#web/ui/form.tsx';
import { ownEngine } from '../../match/rules/engines.ts';
import { useEngines } from '../computers.ts';
import { engineWords } from '../words.ts';
import type { Game } from './coached.ts';
import { c, coachWording } from './words.ts';

/** The match's page shows the refusal, and has no words for the coach's. */
export function inWords(refusal: Refusal): never {
  throw ownRefusal(explain(refusal, coachWording));
}

export const analyse = (id: string, engine: string) =>
  mutate(AnalyseMatchDocument, { id, engine }).catch(inWords);

export const removeAnalysis = (id: string) => mutate(RemoveAnalysisDocument, { id }).catch(inWords);

interface Props {
  readonly game: Game;
  readonly action: Action;
  readonly onPress: () => void;
}

export function Analyse({ game, action, onPress }: Props) {
  const engines = useEngines(game.variant);
  function start(engine: string): void {
    onPress();
    void action.act(() => analyse(game.id, engine));
  }
  return (
    <Form class="analyse inline" onSend={(value) => start(value('engine') || ownEngine)}>
      {engines.length > 0 && (
        <Choice
          label={engineWords.engine}
          name="engine"
          options={[ownEngine, ...engines].map((name) => [name, name])}
        />
      )}
      <button class="primary">{c.analyse}</button>
    </Form>
  );
}

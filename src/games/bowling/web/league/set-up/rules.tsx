import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useQuery } from '#web/browser/hooks.ts';
import { LeagueRulesDocument, UpdateLeagueDocument } from '#web/generated/graphql.ts';
import { editedIn, onlyEdited } from '#web/ui/edits.ts';
import { Form, Tick } from '#web/ui/form.tsx';
import { change } from '../change.tsx';
import { Delete } from './deletion.tsx';
import { SettingFields } from './setting-fields.tsx';
import { settingsIn, valuesIn, valuesOf } from './settings.ts';
import { rightsIn, type ViewProps } from '../view.ts';
import { common } from '#web/words.ts';
import { l, r } from '../../words.ts';

function changesIn(form: HTMLFormElement) {
  const values = valuesIn(form);
  const { rules, ...season } = { ...settingsIn(values), archived: Boolean(values.archived) };
  return { ...onlyEdited(form, season), ...(editedIn(form).some((name) => !(name in season)) && { rules }) };
}

export function Rules({ league: { id, version }, server, action }: ViewProps) {
  const league = useQuery(LeagueRulesDocument, { id }, version).data?.league;
  /** The version that the last save left, while nothing has been edited since it was sent. */
  const [saved, setSaved] = useState<{ form: HTMLFormElement; version: number }>();
  const inputs = useRef(0);
  const isSaved = Boolean(saved && league && league.version >= saved.version);
  // The fields go back to their defaults, so "Saved" stands beside what was read back.
  useLayoutEffect(() => {
    if (isSaved) saved?.form.reset();
  }, [isSaved]);
  if (!league) return null;

  const { keeps } = rightsIn(server, id);
  const positionRounds = league.weeks.flatMap(({ number, positionRound }) => (positionRound ? [number] : []));
  const save = (form: HTMLFormElement) =>
    action.act(async () => {
      const before = inputs.current;
      const changes = changesIn(form);
      const ifRules = changes.rules && league.rules;
      const changed = await change(UpdateLeagueDocument, { league: id, changes, ifRules });
      if (inputs.current === before) setSaved({ form, version: changed.version });
    });
  function onInput(): void {
    inputs.current++;
    setSaved(undefined);
  }
  return (
    <div class="form" onInput={onInput}>
      <Form onSend={(_, form) => save(form)}>
        <SettingFields initial={valuesOf(league, positionRounds)} disabled={!keeps} />
        {keeps && (
          <div class="card">
            <Tick label={r.archive} name="archived" defaultChecked={league.archived} />
            <div class="tools">
              <p role="status">{isSaved ? l.saved : r.rescored}</p>
              <button class="primary">{common.save}</button>
            </div>
          </div>
        )}
      </Form>
      {keeps && <Delete {...{ league, action }} />}
    </div>
  );
}

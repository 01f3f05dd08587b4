import { useState } from 'preact/hooks';
import { useQuery } from '../../client/hooks.ts';
import { mutate } from '../../client/operations.ts';
import { LeagueScheduleDocument, UpdateLeagueDocument } from '../../generated/graphql.ts';
import { Form } from '../../ui/form.tsx';
import { common } from '../../ui/words.ts';
import { r } from './rule-words.ts';
import { SettingFields } from './setting-fields.tsx';
import { settingsIn, valuesIn, valuesOf, type Values } from './settings.ts';
import { rightsIn, type ViewProps } from './view.ts';
import { l } from './words.ts';

export function Rules(props: ViewProps) {
  const { league } = props;
  const weeks = useQuery(LeagueScheduleDocument, { id: league.id }).data?.league?.weeks;
  const positionRounds = weeks?.flatMap(({ number, positionRound }) => (positionRound ? [number] : []));
  return positionRounds ? <RulesForm {...props} values={valuesOf(league, positionRounds)} /> : null;
}

const changesIn = (values: Values) => ({ ...settingsIn(values), archived: Boolean(values.archived) });

function RulesForm({ league, server, action, values }: ViewProps & { values: Values }) {
  const { keeps } = rightsIn(server, league.id);
  const stored = { ...values, archived: league.archived ? 'on' : '' };
  const [initial] = useState(stored);
  const [last, setLast] = useState<Values>(initial);
  const [saved, setSaved] = useState(false);
  const save = (now: Values) =>
    action.act(async () => {
      // Only what was edited is sent, so that this undoes nobody else's edit.
      const own = Object.keys({ ...last, ...now }).filter((name) => (now[name] ?? '') !== (last[name] ?? ''));
      const before: Record<string, unknown> = changesIn(stored);
      const edited = Object.entries(
        changesIn({ ...stored, ...Object.fromEntries(own.map((name) => [name, now[name]])) }),
      ).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name]));
      await mutate(UpdateLeagueDocument, { league: league.id, changes: Object.fromEntries(edited) });
      setLast(now);
      setSaved(true);
    });
  return (
    <div onInput={() => setSaved(false)}>
      <Form onSend={(_, form) => save(valuesIn(form))}>
        <SettingFields initial={initial} disabled={!keeps} />
        {keeps && (
          <div class="card">
            <label class="tick">
              <input type="checkbox" name="archived" defaultChecked={league.archived} />
              {r.archive}
            </label>
            <div class="tools">
              <p role="status">{saved ? l.saved : r.rescored}</p>
              <button class="primary">{common.save}</button>
            </div>
          </div>
        )}
      </Form>
    </div>
  );
}

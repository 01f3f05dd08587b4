import { useEffect, useRef, useState } from 'preact/hooks';
import { fewestTeams, mostTeams } from '../../../league/rules/limits.ts';
import type { Action } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { leaveTo } from '#web/browser/leave.ts';
import { mutate, placar } from '#web/browser/placar.ts';
import type { Server } from '#web/browser/rights.ts';
import { shortName } from '#web/browser/short-name.ts';
import { stored } from '#web/browser/storage.ts';
import { CreateLeagueDocument } from '#web/generated/graphql.ts';
import { DeletedThere } from '#web/ui/deleted.tsx';
import { FileField, Form } from '#web/ui/form.tsx';
import { LookAlikes } from '#web/ui/look-alike.tsx';
import { leaguePath } from '../../paths.ts';
import { Setting, SettingFields } from './setting-fields.tsx';
import { settingsIn, usualValues, valuesIn, type Values } from './settings.ts';
import { bowlersOf, TeamFields, withRoster, type RosterFile } from './team-fields.tsx';
import { numbersTo } from '../view.ts';
import { l, r } from '../../words.ts';

const item = 'placar.new-league';

const teamCount = ({ teams }: Values) =>
  Math.min(Math.max(Math.trunc(Number(teams)) || 0, fewestTeams), mostTeams);

/** The form for a new league. The tab keeps what is typed until the league is made. */
export function SetUp({ server, action }: { server: Server; action: Action }) {
  const [values, setValues] = useState<Values>(() => ({
    ...usualValues,
    ...(JSON.parse(stored('sessionStorage', item) ?? '{}') as Values),
  }));
  const [start, restart] = useState({ count: 0, values });
  const { values: initial } = start;
  const [ignored, setIgnored] = useState<readonly string[]>([]);
  const box = useRef<HTMLDivElement>(null);
  const made = useRef(false);
  const typed = useRef(values);
  function keep(): Values {
    const form = box.current?.querySelector('form');
    // Typing 10 over the number of teams passes through 1, so the fields that are out of sight are kept too.
    const now = (typed.current = { ...typed.current, ...(form && valuesIn(form)) });
    if (!made.current) stored('sessionStorage', item, JSON.stringify(now));
    return now;
  }
  useEffect(() => {
    addEventListener('pagehide', keep);
    return () => removeEventListener('pagehide', keep);
  }, []);

  const read = (file: File | undefined) =>
    file &&
    action.act(async () => {
      const roster = await placar.intend().upload<RosterFile>('/bowling/roster', await file.arrayBuffer());
      const loaded = withRoster(keep(), roster);
      setIgnored(roster.ignored);
      setValues((typed.current = loaded));
      restart({ count: start.count + 1, values: loaded });
    });
  const create = () =>
    action.act(async () => {
      const now = keep();
      const id = now.id || shortName(now.name);
      const teams = numbersTo(teamCount(now)).map((team) => ({
        name: now[`team ${team}`]?.trim() || l.teamNumber(team),
        bowlers: bowlersOf(now, team),
      }));
      await mutate(CreateLeagueDocument, { ...settingsIn(now), id, teams, substitutes: bowlersOf(now, 0) });
      made.current = true;
      stored('sessionStorage', item, null);
      await leaveTo(linkTo(leaguePath(id), { view: 'schedule' }));
    });

  const teams = [...numbersTo(teamCount(values)), 0];
  return (
    // Enter in one of so many fields is more often a slip than a wish to finish.
    <div
      ref={box}
      onInput={() => setValues(keep())}
      onKeyDown={(event) =>
        event.key === 'Enter' &&
        event.target instanceof HTMLInputElement &&
        event.target.type !== 'file' &&
        event.preventDefault()
      }
    >
      <Form key={start.count} onSend={create}>
        <SettingFields initial={initial}>
          <Setting
            name="id"
            initial={initial}
            placeholder={shortName(values.name)}
            required={!shortName(values.name)}
            pattern="[\w\-]{1,64}"
          />
          <Setting name="teams" initial={initial} required min={fewestTeams} max={mostTeams} />
        </SettingFields>
        <div class="card">
          <h2>{l.views.roster}</h2>
          <p class="muted">
            {r.later} {l.columns.roster}
          </p>
          <FileField label={l.file} onFile={read} />
          {ignored.length > 0 && <p class="wrap">{l.ignored(ignored.join(', '))}</p>}
        </div>
        <div class="columns">
          {teams.map((team) => (
            <TeamFields key={team} {...{ team, values, server }} />
          ))}
        </div>
        <LookAlikes names={numbersTo(teamCount(values)).map((team) => values[`team ${team}`] ?? '')} />
        <LookAlikes names={teams.flatMap((team) => bowlersOf(values, team).map(({ name }) => name))} />
        <DeletedThere game="LEAGUE" id={values.id || shortName(values.name)} />
        <button class="primary">{r.create}</button>
      </Form>
    </div>
  );
}

import { useEffect, useRef, useState } from 'preact/hooks';
import { fewestTeams, mostTeams, perfectGame } from '../../../games/bowling/league/rules/limits.ts';
import type { Action } from '../../client/hooks.ts';
import { linkTo } from '../../client/language.ts';
import { leaveTo } from '../../client/leave.ts';
import { mutate, ownRefusal } from '../../client/operations.ts';
import type { Server } from '../../client/rights.ts';
import { stored } from '../../client/storage.ts';
import { upload } from '../../client/upload.ts';
import {
  CreateLeagueDocument,
  type LeagueBowlerInput,
  type LeagueTeamInput,
} from '../../generated/graphql.ts';
import { NameField } from '../../people/name-field.tsx';
import { Field, Form } from '../../ui/form.tsx';
import { leaguePath } from '../paths.ts';
import { FileField } from './files.tsx';
import { r } from './rule-words.ts';
import { Setting, SettingFields } from './setting-fields.tsx';
import { settingsIn, usualValues, valuesIn, type Values } from './settings.ts';
import { numbersTo } from './view.ts';
import { l } from './words.ts';

// The fields of the roster are "team 1", "bowler 1 2" and "average 1 2". Team 0 is the substitutes.

const item = 'placar.new-league';

const teamCount = ({ teams }: Values) =>
  Math.min(Math.max(Math.trunc(Number(teams)) || 0, fewestTeams), mostTeams);

const placesOf = (values: Values, team: number) =>
  Object.keys(values).flatMap(
    (name) => (values[name]?.trim() && Number(new RegExp(`^bowler ${team} (\\d+)$`).exec(name)?.[1])) || [],
  );

const bowlersOf = (values: Values, team: number) =>
  placesOf(values, team).map((place): LeagueBowlerInput => {
    const average = values[`average ${team} ${place}`];
    const field = `bowler ${team} ${place}`;
    return {
      name: values[field] ?? '',
      person: values[`${field}-person`] || null,
      enteringAverage: average ? Number(average) : null,
    };
  });

const shortName = (name = '') =>
  name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-')
    .slice(0, 64) ?? '';

interface RosterFile {
  readonly teams: readonly (LeagueTeamInput & { bowlers: LeagueBowlerInput[] })[];
  readonly substitutes: LeagueBowlerInput[];
}

function withRoster(values: Values, { teams, substitutes }: RosterFile): Values {
  if (teams.length > mostTeams) throw ownRefusal('too-many-teams', { limit: mostTeams });
  const fields = Object.entries(values).filter(([name]) => !name.includes(' '));
  for (const [team, { name, bowlers }] of [{ name: '', bowlers: substitutes }, ...teams].entries()) {
    fields.push([`team ${team}`, name]);
    for (const [index, bowler] of bowlers.entries())
      fields.push(
        [`bowler ${team} ${index + 1}`, bowler.name],
        [`average ${team} ${index + 1}`, String(bowler.enteringAverage ?? '')],
      );
  }
  return { ...Object.fromEntries(fields), teams: String(Math.max(teams.length, fewestTeams)) };
}

/** The form for a new league. The tab keeps what is typed until the league is made. */
export function SetUp({ server, action }: { server: Server; action: Action }) {
  const [values, setValues] = useState<Values>(() => ({
    ...usualValues,
    ...(JSON.parse(stored('sessionStorage', item) ?? '{}') as Values),
  }));
  const [start, restart] = useState({ count: 0, values });
  const { values: initial } = start;
  const box = useRef<HTMLDivElement>(null);
  const made = useRef(false);
  function keep(): Values {
    const form = box.current?.querySelector('form');
    const now = form ? valuesIn(form) : values;
    if (!made.current) stored('sessionStorage', item, JSON.stringify(now));
    return now;
  }
  useEffect(() => {
    addEventListener('pagehide', keep);
    return () => removeEventListener('pagehide', keep);
  }, []);

  const read = (bytes: Promise<ArrayBuffer>) =>
    action.act(async () => {
      const loaded = withRoster(keep(), await upload<RosterFile>('/bowling/roster', await bytes));
      setValues(loaded);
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

  const roster = (team: number) => {
    const title = team ? l.teamNumber(team) : l.substitutes;
    // There is always one more row than has been filled.
    const rows = Math.max(
      team ? Math.min(Number(values.teamSize) || 1, 8) : 1,
      ...placesOf(values, team).map((place) => place + 1),
    );
    return (
      <div key={team} class="card" role="group" aria-label={title}>
        {team ? (
          <Field
            label={title}
            name={`team ${team}`}
            placeholder={title}
            defaultValue={initial[`team ${team}`]}
          />
        ) : (
          <h3>{title}</h3>
        )}
        {numbersTo(rows).map((place) => {
          const [field, average] = [`bowler ${team} ${place}`, `average ${team} ${place}`];
          const name = initial[field];
          return (
            <div key={place} class="member">
              <NameField
                label={`${l.bowler} ${place}`}
                name={field}
                server={server}
                initial={name ? { name, person: initial[`${field}-person`] || null } : undefined}
              />
              <Field
                label={l.avg}
                name={average}
                type="number"
                min={0}
                max={perfectGame}
                defaultValue={initial[average]}
              />
            </div>
          );
        })}
      </div>
    );
  };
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
          <FileField onFile={read} />
        </div>
        <div class="columns">{[...numbersTo(teamCount(values)), 0].map(roster)}</div>
        <button class="primary">{r.create}</button>
      </Form>
    </div>
  );
}

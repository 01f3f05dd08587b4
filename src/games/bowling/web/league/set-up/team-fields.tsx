import { useState } from 'preact/hooks';
import { fewestTeams, mostPositions, mostTeams, perfectGame } from '../../../league/rules/limits.ts';
import { ownRefusal } from '#web/browser/placar.ts';
import type { Server } from '#web/browser/rights.ts';
import type { LeagueBowlerInput, LeagueTeamInput } from '#web/generated/graphql.ts';
import { NameField } from '#people/web/name-field.tsx';
import { Field } from '#web/ui/form.tsx';
import type { Values } from './settings.ts';
import { numbersTo } from '../view.ts';
import { l, r } from '../../words.ts';

// A new league's roster has the fields "team 1", "bowler 1 2" and "average 1 2". Team 0 is the substitutes.

function placesOf(values: Values, team: number): number[] {
  const start = `bowler ${team} `;
  const filled = Object.keys(values).filter((name) => name.startsWith(start) && values[name]?.trim());
  return filled.flatMap((name) => Number(name.slice(start.length)) || []).sort((a, b) => a - b);
}

export const bowlersOf = (values: Values, team: number) =>
  placesOf(values, team).map((place): LeagueBowlerInput => {
    const average = values[`average ${team} ${place}`];
    const field = `bowler ${team} ${place}`;
    return {
      name: values[field] ?? '',
      person: values[`${field}-person`] || null,
      enteringAverage: average ? Number(average) : null,
    };
  });

export interface RosterFile {
  readonly teams: readonly (LeagueTeamInput & { bowlers: LeagueBowlerInput[] })[];
  readonly substitutes: LeagueBowlerInput[];
  readonly ignored: readonly string[];
}

export function withRoster(values: Values, { teams, substitutes }: RosterFile): Values {
  if (teams.length > mostTeams) throw ownRefusal(r.tooManyTeams(mostTeams));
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

interface Props {
  readonly team: number;
  readonly values: Values;
  readonly server: Server;
}

export function TeamFields({ team, values, server }: Props) {
  const [initial] = useState(values);
  const title = team ? l.teamNumber(team) : l.substitutes;
  const size = team ? Math.min(Number(values.teamSize) || 1, mostPositions) : 1;
  // There is always one more row than has been filled.
  const rows = Math.max(size, ...placesOf(values, team).map((place) => place + 1));
  return (
    <div class="card" role="group" aria-label={title}>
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
      {numbersTo(rows).map((place) => (
        <Member key={place} {...{ team, place, values, server }} />
      ))}
    </div>
  );
}

function Member({ team, place, values, server }: Props & { place: number }) {
  const [initial] = useState(values);
  const [field, average] = [`bowler ${team} ${place}`, `average ${team} ${place}`];
  const name = initial[field];
  return (
    <div class="member">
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
}

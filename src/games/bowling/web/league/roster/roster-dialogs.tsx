import { perfectGame } from '../../../league/rules/limits.ts';
import { mutate } from '#web/browser/placar.ts';
import {
  AddLeagueBowlerDocument,
  AddLeagueTeamDocument,
  RenameLeagueTeamDocument,
  UpdateLeagueBowlerDocument,
  type AveragesFragment,
} from '#web/generated/graphql.ts';
import { NameField } from '#people/web/name-field.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { onlyEdited } from '#web/ui/edits.ts';
import { Choice, Field } from '#web/ui/form.tsx';
import { Shared, yearInSeconds } from '#web/ui/share.tsx';
import { leaguePath } from '../../paths.ts';
import type { Group } from '../averages.tsx';
import { FormDialog, type Calling } from '#web/ui/form-dialog.tsx';
import type { ViewProps } from '../view.ts';
import { common } from '#web/words.ts';
import { l, t } from '../../words.ts';

type Props = ViewProps & Calling & Pick<Group, 'team'>;

/** Adds a team, or renames one. */
export function TeamDialog({ league: { id: league }, team, ...calling }: Props) {
  const call = (name: string) =>
    team
      ? mutate(RenameLeagueTeamDocument, { league, team: team.number, name })
      : mutate(AddLeagueTeamDocument, { league, team: { name, bowlers: [] } });
  return (
    <FormDialog<unknown>
      title={team ? l.renameOf(team.name) : l.addTeam}
      call={(value) => call(value('name'))}
      {...calling}
    >
      <Field label={common.name} name="name" defaultValue={team?.name} required />
      {!team && <p class="muted">{l.addTeamHint}</p>}
    </FormDialog>
  );
}

/** Adds a bowler, or changes one. */
export function BowlerDialog({
  league,
  server,
  team,
  bowler,
  ...calling
}: Props & { bowler?: AveragesFragment }) {
  const place = team && bowler ? team.bowlers.indexOf(bowler.name) + 1 : null;
  function call(value: (name: string) => string, form: HTMLFormElement) {
    const number = (name: string) => (value(name) === '' ? null : Number(value(name)));
    const given = {
      name: value('name'),
      person: value('name-person') || null,
      enteringAverage: number('average'),
    };
    if (!bowler)
      return mutate(AddLeagueBowlerDocument, { league: league.id, bowler: given, team: number('team') });
    const changes = onlyEdited(
      form,
      { ...given, team: number('team'), place: number('team') ? number('place') : undefined },
      { person: /^name-person$/, enteringAverage: /^average$/ },
    );
    return mutate(UpdateLeagueBowlerDocument, { league: league.id, name: bowler.name, changes });
  }
  const teams = league.teams.map(({ number, name }) => [number, name] as const);
  return (
    <FormDialog<unknown> title={bowler ? common.editOf(bowler.name) : t.addBowler} call={call} {...calling}>
      <NameField label={common.name} name="name" server={server} initial={bowler} required />
      <Field
        label={l.entering}
        name="average"
        type="number"
        min={0}
        max={perfectGame}
        defaultValue={String(bowler?.enteringAverage ?? '')}
      />
      <Choice
        label={t.team}
        name="team"
        options={[...teams, ['', l.substitute]]}
        initial={team?.number ?? ''}
      />
      {team && place && (
        <Choice
          label={l.order}
          name="place"
          options={team.bowlers.map((_, index) => [index + 1, String(index + 1)])}
          initial={place}
        />
      )}
    </FormDialog>
  );
}

export function CaptainLink({ league: { id, name }, server, team, onClose }: Props) {
  const label = l.captainOf(team?.name ?? '');
  const grant = { game: 'LEAGUE', id, seat: String(team?.number), expiresInSeconds: yearInSeconds } as const;
  return (
    <Dialog title={label} onClose={onClose}>
      <Shared
        link={{ label, path: `${leaguePath(id)}?view=week`, grant }}
        server={server}
        about={`${label}, ${name}`}
      />
    </Dialog>
  );
}

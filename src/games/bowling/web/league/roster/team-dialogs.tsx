import { useState } from 'preact/hooks';
import { mutate } from '#web/browser/placar.ts';
import {
  AddLeagueTeamDocument,
  RemoveLeagueTeamDocument,
  RenameLeagueTeamDocument,
  RestoreLeagueTeamDocument,
  WithdrawLeagueTeamDocument,
} from '#web/generated/graphql.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { closingAfter, FormDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { Choice } from '#web/ui/form.tsx';
import { NewName } from '#web/ui/look-alike.tsx';
import { Shared, yearInSeconds } from '#web/ui/share.tsx';
import { common } from '#web/words.ts';
import { leaguePath } from '../../paths.ts';
import { l, s } from '../../words.ts';
import type { Group } from '../averages.tsx';
import { change } from '../change.tsx';
import { numbersTo, type ViewProps } from '../view.ts';

type Props = ViewProps & Calling & { readonly team: NonNullable<Group['team']> };

export function AddTeamDialog({ league: { id: league, teams }, ...calling }: ViewProps & Calling) {
  const known = teams.map(({ number }) => number);
  return (
    <FormDialog
      title={l.addTeam}
      call={(value) => change(AddLeagueTeamDocument, { league, team: { name: value('name'), bowlers: [] } })}
      saved={(changed) => {
        const [added, ...others] = changed.teams.filter(({ number }) => !known.includes(number));
        if (!added || others.length > 0) return {};
        return { undo: () => change(RemoveLeagueTeamDocument, { league, team: added.number }) };
      }}
      {...calling}
    >
      <NewName label={common.name} name="name" others={teams.map(({ name }) => name)} />
      <p class="muted">{l.addTeamHint}</p>
    </FormDialog>
  );
}

export function RenameDialog({ league: { id: league, teams }, team, ...calling }: Props) {
  const rename = (name: string) => mutate(RenameLeagueTeamDocument, { league, team: team.number, name });
  const others = teams.filter(({ number }) => number !== team.number).map(({ name }) => name);
  return (
    <FormDialog
      title={l.renameOf(team.name)}
      call={(value) => rename(value('name'))}
      saved={{ undo: () => rename(team.name) }}
      {...calling}
    >
      <NewName label={common.name} name="name" defaultValue={team.name} others={others} />
    </FormDialog>
  );
}

export function WithdrawDialog({ league: { id: league, weekCount, weekToBowl }, team, ...calling }: Props) {
  const withdraw = (fromWeek: number | null) =>
    change(WithdrawLeagueTeamDocument, { league, team: team.number, fromWeek });
  const saved = { undo: () => withdraw(team.withdrawnFrom ?? null) };
  return (
    <FormDialog
      title={s.withdrawOf(team.name)}
      button={s.withdraw}
      call={(value) => withdraw(Number(value('week')))}
      saved={saved}
      {...calling}
    >
      <Choice
        label={s.fromWeek}
        name="week"
        options={numbersTo(weekCount).map((week) => [week, l.weekNumber(week)])}
        initial={team.withdrawnFrom ?? weekToBowl}
      />
      <p class="muted">{s.withdrawHint}</p>
      {team.withdrawnFrom && (
        <button
          type="button"
          onClick={closingAfter(calling.action, calling.onClose)(() => withdraw(null), saved)}
        >
          {s.takeWithdrawalBack}
        </button>
      )}
    </FormDialog>
  );
}

/** A team that turns out to have results can be withdrawn from here. */
export function RemoveTeamDialog(props: Props) {
  const { league, team, ...calling } = props;
  const [withdrawing, setWithdrawing] = useState(false);
  if (withdrawing) return <WithdrawDialog {...props} />;
  const own = { league: league.id, team: team.number };
  return (
    <FormDialog
      title={s.removeOf(team.name)}
      button={common.remove}
      call={() => change(RemoveLeagueTeamDocument, own)}
      saved={{ text: s.removed(team.name), undo: () => change(RestoreLeagueTeamDocument, own) }}
      {...calling}
    >
      <p>{s.removeTeamHint}</p>
      {calling.action.refusal?.code === 'IN_USE' && (
        <button type="button" onClick={() => setWithdrawing(true)}>
          {s.withdrawInstead}
        </button>
      )}
    </FormDialog>
  );
}

export function CaptainLink({ league: { id, name }, server, team, onClose }: Props) {
  const label = l.captainOf(team.name);
  const grant = { game: 'LEAGUE', id, seat: String(team.number), expiresInSeconds: yearInSeconds } as const;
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

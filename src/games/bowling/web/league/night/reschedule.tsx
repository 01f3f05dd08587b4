import { mutate } from '#web/browser/placar.ts';
import { ScheduleWeekDocument, type SeasonFragment } from '#web/generated/graphql.ts';
import { useEdits } from '#web/ui/edits.ts';
import { FormDialog, type Calling } from '#web/ui/form-dialog.tsx';
import type { Week } from '../view.ts';
import { l, t } from '../../words.ts';

interface Props extends Calling {
  readonly league: SeasonFragment;
  readonly week: Week;
}

export function Reschedule({ league, week, ...calling }: Props) {
  const [teams, edit] = useEdits(week.schedule);
  const choose = (lane: number, team: number | null) =>
    edit((all) => {
      const other = all.indexOf(team);
      return all.map((each, at) => (at === lane ? team : at === other ? (all[lane] ?? null) : each));
    });
  const label = (lane: number) =>
    league.lanes[lane] ? t.lane(league.lanes[lane]) : l.meeting(Math.floor(lane / 2) + 1);
  return (
    <FormDialog
      title={l.reschedule}
      call={() =>
        mutate(ScheduleWeekDocument, { league: league.id, week: week.number, teams, ifTeams: week.schedule })
      }
      {...calling}
    >
      <p class="muted">{l.rescheduleHint}</p>
      <div class="two-by-two">
        {teams.map((team, lane) => (
          <label key={lane} class="field">
            <span>{label(lane)}</span>
            <select
              value={team ?? ''}
              onChange={({ currentTarget }) => choose(lane, Number(currentTarget.value) || null)}
            >
              {league.teams.map(({ number, name }) => (
                <option key={number} value={number}>{`${number} ${name}`}</option>
              ))}
              {teams.includes(null) && <option value="">{l.bye}</option>}
            </select>
          </label>
        ))}
      </div>
    </FormDialog>
  );
}

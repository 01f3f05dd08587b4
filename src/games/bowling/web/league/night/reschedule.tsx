import { ScheduleWeekDocument, type SeasonFragment } from '#web/generated/graphql.ts';
import { useEdits } from '#web/ui/edits.ts';
import { FormDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { change } from '../change.tsx';
import { isOutBy, leftOutOf, type Week } from '../view.ts';
import { l, t } from '../../words.ts';

interface Props extends Calling {
  readonly league: SeasonFragment;
  readonly week: Week;
}

export function Reschedule({ league, week, ...calling }: Props) {
  const bowling = league.teams.filter((team) => !isOutBy(team, week));
  // A team that joined after the week began has no meeting in it, and may be given a spare pair.
  const hasSpare =
    leftOutOf(league, week).length > 0 &&
    (league.lanes.length === 0 || week.schedule.length < league.lanes.length);
  const [teams, edit] = useEdits(hasSpare ? [...week.schedule, null, null] : week.schedule);
  const wanted = hasSpare && !teams.slice(-2).some(Boolean) ? teams.slice(0, -2) : teams;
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
        change(ScheduleWeekDocument, {
          league: league.id,
          week: week.number,
          teams: wanted,
          ifTeams: week.schedule,
        })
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
              {bowling.map(({ number, name }) => (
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

import { addDays, isDay } from '#contract/days.ts';
import { longDay } from '#web/browser/dates.ts';
import { useQuery } from '#web/browser/hooks.ts';
import { explain } from '#web/browser/refusals.ts';
import { DeskDayDocument } from '#web/generated/graphql.ts';
import { useShift } from '../shift.ts';
import { d } from '../../words.ts';
import { wording } from '../wording.ts';
import { Holds } from './holds.tsx';
import { Timeline } from './timeline.tsx';

function DayPicker() {
  const { desk, day, showDay } = useShift();
  return (
    <div class="buttons day-picker">
      <button aria-label={d.dayBefore} onClick={() => showDay(addDays(day, -1))}>
        ‹
      </button>
      <input
        type="date"
        aria-label={d.dayShown}
        // A value that is set at every drawing would undo a date that is half typed.
        ref={(input) => {
          if (input && input !== document.activeElement) input.value = day;
        }}
        onChange={({ currentTarget: { value } }) => isDay(value) && showDay(value)}
      />
      <button aria-label={d.dayAfter} onClick={() => showDay(addDays(day, 1))}>
        ›
      </button>
      <button aria-pressed={day === desk.day} onClick={() => showDay(desk.day)}>
        {d.today}
      </button>
    </div>
  );
}

const nothingHeld = { reservations: [], leagueNights: [] };

/** The timeline is drawn before its day has arrived, so that the page keeps its height. */
function Held() {
  const { desk, day } = useShift();
  const { data, refusal } = useQuery(DeskDayDocument, { day }, desk.version);
  return (
    <div class="beside">
      <Timeline key={data === undefined} {...(data ?? nothingHeld)} />
      {refusal && <p role="alert">{explain(refusal, wording)}</p>}
      {data && <Holds {...data} />}
    </div>
  );
}

/** One business day's reservations and league nights, by lane and as a list. */
export function Day() {
  const { day } = useShift();
  return (
    <section class="card day">
      <div class="heading">
        <h2>{`${d.reservations} · ${longDay(day)}`}</h2>
        <DayPicker />
      </div>
      {/* On a slow network, one day's reservations would otherwise stay under the next day's heading. */}
      <Held key={day} />
    </section>
  );
}

import { useState } from 'preact/hooks';
import { largestParty, mostLanesReserved } from '../../../desk/rules/limits.ts';
import { fewestFrames, longestNote, mostMinutes } from '../../../lane/rules/limits.ts';
import { businessDayOf, clockTime, instantAt, isDay, minuteMs } from '#contract/days.ts';
import { longestName } from '#contract/names.ts';
import { timeZone } from '#web/browser/dates.ts';
import type { Saved } from '#web/browser/hooks.ts';
import { mutate, ownRefusal, placar } from '#web/browser/placar.ts';
import {
  CancelReservationDocument,
  ReserveDocument,
  UpdateReservationDocument,
  type DeskReservationFragment,
} from '#web/generated/graphql.ts';
import { onlyEdited } from '#web/ui/edits.ts';
import { FormDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { Field, Tick, Toggles } from '#web/ui/form.tsx';
import { common } from '#web/words.ts';
import { LanePicker } from '../lane-picker.tsx';
import { Obstacles } from '../seating/obstacles.tsx';
import { SeatDialog } from '../seating/seat-dialog.tsx';
import { useShift, type Shift } from '../shift.ts';
import { d, k } from '../../words.ts';
import { useFollowed } from './followed.ts';

const halfHourMs = 30 * minuteMs;

/** The next half hour, or the evening of a later day that the timeline shows. */
const usualStart = ({ desk, day, now }: Shift) =>
  day > desk.day ? instantAt(day, '18:00', timeZone) : (Math.floor(now / halfHourMs) + 1) * halfHourMs;

function startOf(value: (name: string) => string): number {
  if (!isDay(value('date')) || !/^\d\d:\d\d$/.test(value('time'))) throw ownRefusal(d.badStart);
  return instantAt(value('date'), value('time'), timeZone);
}

interface Props extends Calling {
  /** The one to change. */
  readonly reservation?: DeskReservationFragment;
  /** The lane and the time that a new one starts with. */
  readonly alley?: string;
  readonly at?: number;
}

/** Makes a reservation, or changes one. One that starts now goes straight on to its seating. */
export function ReservationForm({ reservation: opened, alley, at, ...calling }: Props) {
  const shift = useShift();
  const reservation = useFollowed(opened);
  const [offered] = useState(at ?? usualStart(shift));
  const start = reservation ? Date.parse(reservation.from) : offered;
  const [when, setWhen] = useState<'now' | 'later'>(at && at <= shift.now ? 'now' : 'later');
  const [picked, pick] = useState<readonly string[]>();
  const lanes = picked ?? reservation?.lanes ?? (alley ? [alley] : []);
  const [date, time] = clockTime(start, timeZone).split(' ');

  function read(value: (name: string) => string) {
    if (lanes.length === 0) throw ownRefusal(d.pickLanes(1));
    return {
      name: value('name'),
      lanes: [...lanes],
      from: new Date(when === 'now' ? placar.now() : startOf(value)).toISOString(),
      minutes: Number(value('minutes')),
      note: value('note') || null,
      bowlers: Number(value('bowlers')) || null,
      bumpers: value('bumpers') !== '',
      frames: Number(value('frames')),
    };
  }
  const showDayOf = ({ from }: DeskReservationFragment) =>
    shift.showDay(businessDayOf(Date.parse(from), timeZone));

  async function reserve(value: (name: string) => string): Promise<Saved> {
    const made = (await mutate(ReserveDocument, read(value))).reservation;
    showDayOf(made);
    if (when === 'now') shift.open((next) => <SeatDialog {...next} reservation={made} />);
    return { text: d.reservedFor(made.name), undo: () => mutate(CancelReservationDocument, { id: made.id }) };
  }

  async function update(
    was: DeskReservationFragment,
    value: (name: string) => string,
    form: HTMLFormElement,
  ) {
    const all = read(value);
    const changes = {
      ...onlyEdited(form, all, { from: /^(date|time)$/ }),
      ...(picked && { lanes: all.lanes }),
    };
    const before = Object.fromEntries(Object.entries(was).filter(([field]) => field in changes));
    const send = async (fields: typeof changes) =>
      showDayOf((await mutate(UpdateReservationDocument, { id: was.id, ...fields })).reservation);
    await send(changes);
    return { undo: () => send(before) };
  }

  return (
    <FormDialog<Saved>
      {...calling}
      title={reservation ? common.editOf(reservation.name) : d.newReservation}
      button={reservation ? common.save : when === 'now' ? d.reserveAndSeat : d.reserve}
      call={(value, form) => (reservation ? update(reservation, value, form) : reserve(value))}
      saved={(saved) => saved}
    >
      <Field
        label={common.name}
        name="name"
        required
        pattern=".*\S.*"
        maxLength={longestName}
        defaultValue={reservation?.name}
      />
      <LanePicker chosen={lanes} most={mostLanesReserved} onChange={pick} />
      {!reservation && (
        <Toggles
          options={['now', 'later']}
          chosen={when}
          textOf={(each) => d.when[each]}
          onChoose={setWhen}
        />
      )}
      <fieldset class="fields" disabled={when === 'now'} hidden={when === 'now'}>
        <Field label={d.date} name="date" type="date" required defaultValue={date} />
        <Field label={d.time} name="time" type="time" required defaultValue={time?.slice(0, 5)} />
      </fieldset>
      <div class="fields">
        <Field
          label={d.minutesField}
          name="minutes"
          type="number"
          required
          min={1}
          max={mostMinutes}
          defaultValue={String(reservation?.minutes ?? 60)}
        />
        <Field
          label={d.bowlersField}
          name="bowlers"
          type="number"
          min={1}
          max={largestParty}
          defaultValue={String(reservation?.bowlers ?? '')}
        />
        <Field
          label={k.frames}
          name="frames"
          type="number"
          required
          min={fewestFrames}
          max={10}
          defaultValue={String(reservation?.frames ?? 10)}
        />
      </div>
      <div class="two">
        <Field label={d.note} name="note" maxLength={longestNote} defaultValue={reservation?.note ?? ''} />
        <Tick label={d.bumpersForAll} name="bumpers" defaultChecked={reservation?.bumpers} />
      </div>
      <Obstacles lanes={when === 'now' ? lanes : []} />
    </FormDialog>
  );
}

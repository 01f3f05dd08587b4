import { useState } from 'preact/hooks';
import { stayMinutes } from '../../../desk/rules/pace.ts';
import { largestParty } from '../../../desk/rules/limits.ts';
import { fewestFrames, mostBowlers } from '../../../lane/rules/limits.ts';
import { minuteMs } from '#contract/days.ts';
import { longestName } from '#contract/names.ts';
import { ownRefusal } from '#web/browser/placar.ts';
import { FormDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { Field } from '#web/ui/form.tsx';
import { d, k, t } from '../../words.ts';
import { CountField } from '../count-field.tsx';
import { useFollowed } from '../day/followed.ts';
import { LanePicker } from '../lane-picker.tsx';
import { isFree, isHeldSoon } from '../lanes/state.ts';
import { LimitField, type Limit } from '../limit-field.tsx';
import { useShift, type Shift } from '../shift.ts';
import { PartyForm } from '../waiting/party-form.tsx';
import { bowlerAt, BowlerFields, placesOf } from './bowlers.tsx';
import { Clashes } from './clashes.tsx';
import { Obstacles } from './obstacles.tsx';
import { PartyCodes } from './party-codes.tsx';
import { seat, unseat, type Guests } from './seat.ts';

const usualLimit = { minutes: 60 };
const usualBowlers = 2;

/** Free lanes to start from: side by side and not reserved soon, as far as that can be had. */
function suggested({ desk: { lanes }, now }: Shift, count: number): string[] {
  const free = lanes.filter(isFree);
  const unheld = free.filter((lane) => !isHeldSoon(lane, now));
  const runs = lanes.map((_, start) => lanes.slice(start, start + count));
  const best =
    runs.find((run) => run.length === count && run.every((lane) => unheld.includes(lane))) ??
    (unheld.length >= count ? unheld : free);
  return best.slice(0, count).map(({ alley }) => alley);
}

function NoneFree({ waits }: { waits: boolean }) {
  const { open } = useShift();
  return (
    <>
      <p class="hint">{k.noneFree}</p>
      {!waits && (
        <button type="button" onClick={() => open((calling) => <PartyForm {...calling} />)}>
          {d.waitInstead}
        </button>
      )}
    </>
  );
}

/** Seats a walk-in, a waiting party or a reservation, and then shows the party's QR code. */
export function SeatDialog({
  alley,
  waiting,
  reservation: opened,
  ...calling
}: Calling & Guests & { alley?: string }) {
  const shift = useShift();
  const reservation = useFollowed(opened);
  const wanted = waiting?.lanes ?? 1;
  const [picked, pick] = useState<readonly string[]>(() => (alley ? [alley] : suggested(shift, wanted)));
  const lanes = reservation?.lanes ?? picked;
  const [count, setCount] = useState(
    String((waiting ?? reservation)?.bowlers ?? usualBowlers * (lanes.length || 1)),
  );
  const [limit, setLimit] = useState<Limit>(usualLimit);
  const [frames, setFrames] = useState('10');
  const [bumpers, setBumpers] = useState<{ all: boolean; own?: Partial<Record<number, boolean>> }>({
    all: reservation?.bumpers ?? false,
  });
  const hasBumpers = (row: number) => bumpers.own?.[row] ?? bumpers.all;
  const spread = lanes.length > 0 ? lanes : [''];
  const most = Math.min(largestParty, mostBowlers * spread.length);
  const places = placesOf(Math.min(most, Math.max(0, Math.floor(Number(count)))), spread);
  const placesOn = (lane: string) => places.filter((place) => place.alley === lane);
  const stays = lanes.map((lane) => ({
    alley: lane,
    until:
      shift.now +
      minuteMs *
        (reservation?.minutes ??
          stayMinutes({ limit, bowlers: placesOn(lane).length, frames: Number(frames) })),
  }));

  async function send(value: (name: string) => string) {
    const [first, ...others] = lanes.map((lane) => ({
      alley: lane,
      players: placesOn(lane).map((place) => bowlerAt(place, value, hasBumpers(place.row))),
    }));
    if (!first) throw ownRefusal(d.pickLanes(1));
    const guests = { waiting, reservation };
    const terms = { limit, frames: Number(frames), label: value('label') || null };
    const seated = await seat(guests, [first, ...others], terms);
    const undo = () => unseat(guests, seated);
    shift.open((next) => <PartyCodes {...next} {...{ seated, undo }} />);
    return { text: d.seatedOn(d.lanes(lanes)), undo };
  }

  const isFull = lanes.length === 0 && shift.venue.length > 0 && !shift.desk.lanes.some(isFree);
  const name = (waiting ?? reservation)?.name;
  return (
    <FormDialog
      {...calling}
      title={name ? d.seatOf(name) : d.seatWalkIn}
      button={d.seat}
      call={send}
      saved={(saved) => saved}
    >
      {reservation ? (
        <p class="wrap">
          <strong>
            {[d.lanes(lanes), d.minutes(reservation.minutes), t.frames(reservation.frames)].join(' · ')}
          </strong>
          <br />
          {reservation.note}
        </p>
      ) : (
        <LanePicker chosen={lanes} most={wanted} mayTake={isFree} folded={Boolean(alley)} onChange={pick} />
      )}
      {isFull && <NoneFree waits={Boolean(waiting)} />}
      <div class="two">
        <CountField label={d.bowlersField} value={count} min={spread.length} max={most} onChange={setCount} />
        {!reservation && (
          <CountField label={k.frames} value={frames} min={fewestFrames} max={10} onChange={setFrames} />
        )}
      </div>
      {!reservation && <LimitField initial={usualLimit} onChange={setLimit} />}
      <div class="two">
        {!name && <Field label={d.label} name="label" maxLength={longestName} />}
        <label class="tick">
          <input
            type="checkbox"
            checked={places.length > 0 ? places.every(({ row }) => hasBumpers(row)) : bumpers.all}
            onChange={({ currentTarget }) => setBumpers({ all: currentTarget.checked })}
          />
          {d.bumpersForAll}
        </label>
      </div>
      <BowlerFields
        {...{ places, hasBumpers }}
        onBumpers={(row, on) => setBumpers({ ...bumpers, own: { ...bumpers.own, [row]: on } })}
      />
      <Obstacles lanes={lanes} />
      <Clashes stays={stays} except={reservation?.id} />
    </FormDialog>
  );
}

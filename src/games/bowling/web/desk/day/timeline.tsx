import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { addDays, instantAt, minuteMs, startOfBusinessDay } from '#contract/days.ts';
import { dateFormat, timeZone } from '#web/browser/dates.ts';
import type { DeskDayQuery } from '#web/generated/graphql.ts';
import { hasLane, laneKey } from '../../../lane/rules/lane-key.ts';
import { naturally } from '../../live-lanes.ts';
import { useShift } from '../shift.ts';
import { endOf, spanText } from '../times.ts';
import { d } from '../../words.ts';
import { nightLink } from './holds.tsx';
import { ReservationForm } from './reservation-form.tsx';

const hourMs = 60 * minuteMs;
const hourOnly = dateFormat({ hour: 'numeric' });

/** From noon to midnight, and as much more of the business day as it takes to show these instants. */
function hoursShown(day: string, instants: readonly number[]): [from: number, until: number] {
  const [start, end] = [startOfBusinessDay(day, timeZone), startOfBusinessDay(addDays(day, 1), timeZone)];
  const usual = [instantAt(day, '12:00', timeZone), instantAt(addDays(day, 1), '00:00', timeZone)];
  const hours = [...usual, ...instants].map((at) => (Math.min(end, Math.max(start, at)) - start) / hourMs);
  return [start + Math.floor(Math.min(...hours)) * hourMs, start + Math.ceil(Math.max(...hours)) * hourMs];
}

/** Lanes that lie side by side share a block. Gives each block's first row, and how many it has. */
function blocksOf(rows: readonly string[], lanes: readonly string[]): [first: number, count: number][] {
  const held = [...rows.map((alley) => hasLane(lanes, alley)), false];
  return rows.flatMap((_, row) =>
    held[row] && !held[row - 1] ? [[row, held.indexOf(false, row) - row]] : [],
  );
}

const percent = (share: number) => `${100 * share}%`;

/** It repeats the list beside it, which is where a keyboard and a screen reader find the same. */
export function Timeline({ reservations, leagueNights }: DeskDayQuery) {
  const { desk, day, now, works, open } = useShift();
  const held = reservations.filter(({ status }) => status === 'BOOKED' || status === 'SEATED');
  const holds = [...held, ...leagueNights];
  const isToday = day === desk.day;
  const named = [...holds.flatMap(({ lanes }) => lanes), ...desk.lanes.map(({ alley }) => alley)];
  const rows = [...new Map(named.map((alley) => [laneKey(alley), alley])).values()].sort(naturally.compare);
  const [from, until] = hoursShown(day, [
    ...holds.flatMap((hold) => [Date.parse(hold.from), endOf(hold)]),
    ...(isToday ? [now, now + 2 * hourMs] : []),
  ]);
  const hours = Array.from({ length: Math.ceil((until - from) / hourMs) }, (_, hour) => from + hour * hourMs);
  const shareAt = (at: number) => Math.min(1, Math.max(0, (at - from) / (until - from)));

  const scroller = useRef<HTMLDivElement>(null);
  const focus = isToday ? now : Math.min(until, ...holds.map((hold) => Date.parse(hold.from)));
  useLayoutEffect(() => {
    if (scroller.current)
      scroller.current.scrollLeft = shareAt(focus - hourMs) * scroller.current.scrollWidth;
  }, [rows.length > 0]);

  function reserveAt({ currentTarget, clientX }: MouseEvent, alley: string): void {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const halfHours = Math.floor((((clientX - left) / width) * (until - from)) / (hourMs / 2));
    const at = from + (halfHours * hourMs) / 2;
    if (works && at + hourMs / 2 > now)
      open((calling) => <ReservationForm {...calling} {...{ alley, at }} />);
  }
  const blocks = (lanes: readonly string[], start: number, end: number, inside: ComponentChildren) =>
    blocksOf(rows, lanes).map(([first, count]) => (
      <div
        key={first}
        class="block"
        style={{
          top: percent(first / rows.length),
          height: percent(count / rows.length),
          left: percent(shareAt(start)),
          width: percent(shareAt(end) - shareAt(start)),
        }}
      >
        {inside}
      </div>
    ));

  if (rows.length === 0) return null;
  return (
    <div
      class="timeline"
      data-many={rows.length > 16 || undefined}
      ref={scroller}
      tabIndex={0}
      role="group"
      aria-label={d.timeline}
    >
      <div aria-hidden style={{ minWidth: `${3 + 5.5 * hours.length}em` }}>
        <div class="alleys">
          {rows.map((alley) => (
            <b key={alley}>{alley}</b>
          ))}
        </div>
        <div class="hours">
          {hours.map((at) => (
            <span key={at}>{hourOnly.format(at)}</span>
          ))}
        </div>
        <div class="tracks" style={{ backgroundSize: `${percent(1 / hours.length)} 100%` }}>
          {rows.map((alley) => (
            <div key={alley} class="track" onClick={(tap) => reserveAt(tap, alley)} />
          ))}
          {isToday &&
            desk.lanes.map(
              ({ alley, freeAt }) =>
                freeAt && blocks([alley], now, Date.parse(freeAt), <i class="in-play" />),
            )}
          {leagueNights.map((night) =>
            blocks(
              night.lanes,
              Date.parse(night.from),
              endOf(night),
              <a
                class="night"
                tabIndex={-1}
                href={nightLink(night)}
                title={`${night.name}, ${spanText(night)}`}
              >
                {night.name}
              </a>,
            ),
          )}
          {held.map((reservation) =>
            blocks(
              reservation.lanes,
              Date.parse(reservation.from),
              endOf(reservation),
              <span
                data-status={reservation.status}
                title={`${reservation.name}, ${spanText(reservation)}`}
                onClick={() =>
                  works &&
                  reservation.status === 'BOOKED' &&
                  open((calling) => <ReservationForm {...calling} {...{ reservation }} />)
                }
              >
                {reservation.status === 'SEATED' && '✓ '}
                {reservation.name}
              </span>,
            ),
          )}
          {isToday && <i class="now" style={{ left: percent(shareAt(now)) }} />}
        </div>
      </div>
    </div>
  );
}

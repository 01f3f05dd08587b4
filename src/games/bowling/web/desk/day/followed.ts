import { businessDayOf } from '#contract/days.ts';
import { timeZone } from '#web/browser/dates.ts';
import { useQuery } from '#web/browser/hooks.ts';
import { DeskDayDocument, type DeskReservationFragment } from '#web/generated/graphql.ts';
import { useShift } from '../shift.ts';

/** A dialog's reservation, with what other desks have changed since the dialog opened. */
export function useFollowed(opened: DeskReservationFragment | undefined) {
  const { desk } = useShift();
  const day = opened ? businessDayOf(Date.parse(opened.from), timeZone) : desk.day;
  const { data } = useQuery(DeskDayDocument, { day }, desk.version);
  return data?.reservations.find(({ id }) => id === opened?.id) ?? opened;
}

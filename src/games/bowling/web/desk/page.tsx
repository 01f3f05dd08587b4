import { useEffect } from 'preact/hooks';
import { useAction, useLive, useQuery, useServer, useServerTime } from '#web/browser/hooks.ts';
import { runs } from '#web/browser/rights.ts';
import { DeskDocument, VenueDocument } from '#web/generated/graphql.ts';
import '#web/styles/office.css';
import { keepAwake } from '#web/ui/awake.ts';
import { useDialog } from '#web/ui/form-dialog.tsx';
import { Page } from '#web/ui/page.tsx';
import { useAskedDay } from './day/asked-day.ts';
import { Day } from './day/day.tsx';
import { ReservationForm } from './day/reservation-form.tsx';
import './desk.css';
import { Lanes } from './lanes/lanes.tsx';
import { MessageDialog, Messages } from './messages.tsx';
import { SeatDialog } from './seating/seat-dialog.tsx';
import { ShiftContext, useShift, type Shift } from './shift.ts';
import { WaitingList } from './waiting/waiting-list.tsx';
import { d } from '../words.ts';
import { wording } from './wording.ts';

function Tools() {
  const { open } = useShift();
  return (
    <div class="tools">
      <div class="buttons">
        <button class="primary" onClick={() => open((calling) => <SeatDialog {...calling} />)}>
          {d.seatWalkIn}
        </button>
        <button onClick={() => open((calling) => <ReservationForm {...calling} />)}>{d.reserve}</button>
        <button onClick={() => open((calling) => <MessageDialog {...calling} />)}>{d.messageAll}</button>
      </div>
    </div>
  );
}

export default function DeskPage() {
  const { data, ...source } = useLive(DeskDocument, {});
  const { server } = useServer(source.stale);
  const venue = useQuery(VenueDocument, {}, source.stale).data?.server.lanes;
  const now = useServerTime(2000);
  const action = useAction();
  const [dialog, openDialog] = useDialog(action, wording);
  const [askedDay, showDay] = useAskedDay(data?.desk.day);
  useEffect(keepAwake, []);
  const open: Shift['open'] = (draw) => {
    action.dismiss();
    openDialog(draw);
  };
  const shift = data &&
    server &&
    venue && {
      ...{ server, venue, now, action, open, showDay },
      desk: data.desk,
      works: runs(server),
      day: askedDay ?? data.desk.day,
    };
  return (
    <Page title={d.title} class="office front-desk" {...{ source, action, wording }}>
      {shift && (
        <ShiftContext.Provider value={shift}>
          {shift.works && <Tools />}
          <div class="beside">
            <Lanes />
            <div class="form">
              <WaitingList />
              <Messages />
            </div>
          </div>
          <Day />
          {dialog}
        </ShiftContext.Provider>
      )}
    </Page>
  );
}

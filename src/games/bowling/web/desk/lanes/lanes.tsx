import { Field, Form } from '#web/ui/form.tsx';
import { d, t } from '../../words.ts';
import { useShift } from '../shift.ts';
import { LaneDialog } from './lane-dialog.tsx';
import { stateOf } from './state.ts';
import { Tile } from './tile.tsx';

function NoVenue() {
  const { works, open } = useShift();
  return (
    <div class="card">
      <p>{d.noVenue}</p>
      {works && (
        <Form
          class="inline"
          onSend={(value) => open((calling) => <LaneDialog {...calling} alley={value('alley')} />)}
        >
          <Field label={t.laneNumber} name="alley" required pattern="[\w\-]{1,64}" />
          <button>{d.showLane}</button>
        </Form>
      )}
    </div>
  );
}

export function Lanes() {
  const { desk, venue, now } = useShift();
  const { lanes } = desk;
  const calling = lanes.filter(({ call }) => call).map(({ alley }) => alley);
  return (
    <section class="form">
      <div class="heading">
        <h2>{t.lanes}</h2>
        <p class="muted">
          {venue.length > 0 &&
            `${d.freeLanes(lanes.filter((lane) => stateOf(lane, now).kind === 'free').length)} · `}
          {t.inPlay(lanes.filter(({ scoreboard }) => scoreboard).length)}
        </p>
        <p class="callers" role="status">
          {calling.length > 0 && `${d.calling}: ${d.lanes(calling)}`}
        </p>
      </div>
      {venue.length === 0 && <NoVenue />}
      <ul class="desk-lanes" data-few={lanes.length <= 12 || undefined}>
        {lanes.map((lane) => (
          <Tile key={lane.alley} lane={lane} />
        ))}
      </ul>
    </section>
  );
}

import { dateFormat } from '#web/browser/dates.ts';
import { explain } from '#web/browser/refusals.ts';
import { InspectedEventsDocument, type InspectedEventsQuery } from '#web/generated/graphql.ts';
import { useLatest } from './inspected.ts';
import { JsonCard } from './json.tsx';
import { w } from './words.ts';

type StoredEvent = InspectedEventsQuery['inspectGame']['events'][number];

const first = 6;
const longestSummary = 200;
const time = { hour: 'numeric', minute: '2-digit', second: '2-digit' } as const;
const [clock, exactly] = [
  dateFormat(time),
  dateFormat({ year: 'numeric', month: 'short', day: 'numeric', ...time }),
];

const causeOf = ({ cause, timer }: StoredEvent) => w.causes[cause] + (timer ? ` “${timer}”` : '');

/** Its own fields, without Placar's notes. */
const summaryOf = ({ data }: StoredEvent) =>
  JSON.stringify(typeof data === 'string' ? data : { ...(data as object), $: undefined }).slice(
    0,
    longestSummary,
  );

interface Props {
  readonly game: string;
  readonly id: string;
  readonly version: number;
  readonly newest: number;
  /** The version that cannot be read, if there is one. */
  readonly stop: number | undefined;
  readonly again: unknown;
  readonly choose: (version: number) => void;
}

/** The few events around a version, and that one in full. */
export function Events({ game, id, version, newest, stop, again, choose }: Props) {
  const after = Math.max(0, Math.min(first * Math.floor((version - 1) / first), newest - first));
  const { data, refusal } = useLatest(InspectedEventsDocument, { game, id, after, first }, [newest, again]);
  const events = data?.inspectGame.events ?? [];
  const chosen = events.find((each) => each.version === version);
  return (
    <div>
      <section class="card">
        <h2>{w.events}</h2>
        {refusal && <p class="fault">{explain(refusal)}</p>}
        {newest === 0 && <p class="muted">{w.noEvents}</p>}
        <ol class="events">
          {events.map((event) => (
            <li key={event.version}>
              <button
                class={event.version === stop ? 'fault' : undefined}
                aria-current={event === chosen}
                onClick={() => choose(event.version)}
              >
                <b>{`${event.version} ${event.type}`}</b>
                <small class="muted">{`${causeOf(event)} · ${clock.format(new Date(event.at))}`}</small>
                <code class="clip">{summaryOf(event)}</code>
              </button>
            </li>
          ))}
        </ol>
        {newest > first && (
          <div class="buttons">
            <button class="turn" aria-disabled={after === 0} onClick={() => after > 0 && choose(after)}>
              {w.earlier}
            </button>
            <button
              class="turn"
              aria-disabled={after + first >= newest}
              onClick={() => choose(after + first + 1)}
            >
              {w.later}
            </button>
          </div>
        )}
      </section>
      {chosen && (
        <JsonCard title={`${w.eventAt(version)} · ${chosen.type}`} value={chosen.data}>
          <p class="muted wrap">
            {`${causeOf(chosen)} · ${exactly.format(new Date(chosen.at))}`}
            {chosen.requestId && ` · ${w.requestId} ${chosen.requestId}`}
          </p>
        </JsonCard>
      )}
    </div>
  );
}

import { useEffect, useState } from 'preact/hooks';
import { useTick } from '../client/hooks.ts';
import { run } from '../client/operations.ts';
import { ServerTimeDocument, type LiveMatchFragment, type Side } from '../generated/graphql.ts';

const lowMs = 20_000;
const longestTripMs = 2000;

/** How far the server's time is ahead of this device's, measured again each minute. */
export function useServerLead(again: unknown): number {
  const [lead, setLead] = useState(0);
  const minute = useTick(60_000);
  useEffect(() => {
    const sent = Date.now();
    const stop = run(
      ServerTimeDocument,
      {},
      {
        next({ now }) {
          stop();
          // A long trip was spent waiting for a connection, and not on the way back.
          setLead(Date.parse(now) + Math.min(Date.now() - sent, longestTripMs) / 2 - Date.now());
        },
        refused: () => undefined,
      },
    );
    return stop;
  }, [again, minute]);
  return lead;
}

function written(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (value: number) => String(value).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

interface Props {
  readonly clock: NonNullable<LiveMatchFragment['clock']>;
  readonly side: Side;
  readonly toMove: boolean;
  readonly lead: number;
}

export function Clock({ clock, side, toMove, lead }: Props) {
  useTick(200);
  const used = toMove && clock.since ? Math.max(0, Date.now() + lead - Date.parse(clock.since)) : 0;
  const left = Math.max(0, (side === 'BLACK' ? clock.blackMs : clock.whiteMs) - used);
  return (
    <span class="time-left" role="timer" data-low={left < lowMs || undefined}>
      {written(left)}
    </span>
  );
}

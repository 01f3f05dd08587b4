import { useServerTime } from '#web/browser/hooks.ts';
import type { LiveMatchFragment, Side } from '#web/generated/graphql.ts';

const lowMs = 20_000;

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
}

export function Clock({ clock, side, toMove }: Props) {
  const now = useServerTime(200);
  const used = toMove && clock.since ? Math.max(0, now - Date.parse(clock.since)) : 0;
  const left = Math.max(0, (side === 'BLACK' ? clock.blackMs : clock.whiteMs) - used);
  return (
    <span class="time-left" role="timer" data-low={left < lowMs || undefined}>
      {written(left)}
    </span>
  );
}

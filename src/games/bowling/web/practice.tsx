import { useEffect, useState } from 'preact/hooks';
import { longestPractice } from '../lane/rules/limits.ts';
import { placar } from '#web/browser/placar.ts';

/** The seconds that are left of a meeting's practice, or 0. No event marks its end, so the component is drawn again until then. */
export function usePractice(meeting: { practiceEndsAt?: string | null } | null | undefined): number {
  const endsAt = meeting?.practiceEndsAt;
  const left = () => (endsAt ? Math.max(0, Math.ceil((Date.parse(endsAt) - placar.now()) / 1000)) : 0);
  const [, show] = useState(0);
  useEffect(() => {
    if (!endsAt) return undefined;
    // It goes on at 0, since this device's own clock, which may be ahead, serves until the server's has been measured.
    const timer = setInterval(() => show(left()), 250);
    return () => clearInterval(timer);
  }, [endsAt]);
  return left();
}

/** The whole minutes that `startPractice` needs to give at least these seconds. */
export const minutesIn = (seconds: number) => Math.min(longestPractice, Math.max(1, Math.ceil(seconds / 60)));

export function Countdown({ seconds }: { seconds: number }) {
  return (
    <strong class="countdown" role="timer">
      {`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`}
    </strong>
  );
}

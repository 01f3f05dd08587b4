import { useEffect, useState } from 'preact/hooks';
import { longestPractice } from '../lane/rules/limits.ts';
import { placar } from '#web/browser/placar.ts';

/** The seconds until an instant, by the server's clock, or 0. The component is drawn again as they fall. */
export function useSecondsUntil(endsAt: string | null | undefined): number {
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

/** The seconds that are left of a meeting's practice, or 0. No event marks its end. */
export const usePractice = (meeting: { practiceEndsAt?: string | null } | null | undefined) =>
  useSecondsUntil(meeting?.practiceEndsAt);

/** The whole minutes that `startPractice` needs to give at least these seconds. */
export const minutesIn = (seconds: number) => Math.min(longestPractice, Math.max(1, Math.ceil(seconds / 60)));

const twoDigits = (value: number) => String(value).padStart(2, '0');

/** Such as 59:30, and above an hour 1:29:30. */
export function Countdown({ seconds }: { seconds: number }) {
  const minutes = Math.floor(seconds / 60);
  const before = seconds > 3600 ? `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}` : minutes;
  return (
    <strong class="countdown" role="timer">
      {`${before}:${twoDigits(seconds % 60)}`}
    </strong>
  );
}

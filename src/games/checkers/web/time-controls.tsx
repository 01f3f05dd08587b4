import type { ClockInput } from '#web/generated/graphql.ts';
import { Choice } from '#web/ui/form.tsx';
import { t } from './words.ts';

type Control = Required<ClockInput>;

/** Seconds for each side, and seconds more for each move. */
const usual = ['60+0', '180+2', '300+3', '600+5', '900+10', '1800+30', '5400+30'];

export function clockIn(value: string): Control | null {
  const [initialSeconds, incrementSeconds = 0] = value.split('+').map(Number);
  return initialSeconds ? { initialSeconds, incrementSeconds } : null;
}

export function clockText(clock: Control | null): string {
  if (!clock) return t.noClock;
  const { initialSeconds: seconds, incrementSeconds } = clock;
  return `${seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`} + ${incrementSeconds} s`;
}

/** The field `clock`, which `clockIn` reads. */
export function ClockChoice({ initial }: { initial?: Control | null }) {
  const own = initial ? `${initial.initialSeconds}+${initial.incrementSeconds}` : '';
  const options = [...new Set(['', ...usual, own])].map(
    (value) => [value, clockText(clockIn(value))] as const,
  );
  return <Choice label={t.clock} name="clock" options={options} initial={own} />;
}

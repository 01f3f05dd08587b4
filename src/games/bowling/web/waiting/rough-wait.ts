/** A wait of up to so many minutes is told in steps of so many. */
const steps = [
  [30, 5],
  [60, 10],
  [120, 15],
  [240, 30],
] as const;

export const mostHours = 4;

/** Whole minutes, as coarse as an estimate that far ahead is. They are rounded up, since an early lane annoys nobody. */
export function roughWait(waitMs: number): number | 'soon' | 'long' {
  const minutes = waitMs / 60_000;
  if (minutes <= 2) return 'soon';
  const step = steps.find(([most]) => minutes <= most)?.[1];
  return step ? Math.ceil(minutes / step) * step : 'long';
}

// The pages import this too.

const weekMs = 7 * 24 * 3600_000;

/** Every seventh day from the first, as YYYY-MM-DD, until so many weeks have been bowled. It has the skipped ones too. */
export function leagueDays(
  { first, skip }: { first: string; skip: readonly string[] },
  weeks: number,
): string[] {
  const days: string[] = [];
  for (let at = Date.parse(first), bowled = 0; bowled < weeks && !Number.isNaN(at); at += weekMs) {
    const day = new Date(at).toISOString().slice(0, 10);
    days.push(day);
    if (!skip.includes(day)) bowled++;
  }
  return days;
}

import type { PastGameFragment } from '#web/generated/graphql.ts';
import { Chart } from '#web/ui/chart.tsx';
import { b } from '../words.ts';
import { briefMoment } from './formats.ts';
import { day, hour } from '#web/browser/dates.ts';

interface Props {
  readonly games: readonly PastGameFragment[];
  /** Of every game that counts. The average starts from those that are too old to be plotted. */
  readonly all: { readonly games: number; readonly totalPins: number };
}

/** Games, oldest first, and the average after each.  */
export function Plot({ games, all }: Props) {
  const older = Math.max(0, all.games - games.length);
  let sum = older && games.reduce((rest, { bowler }) => rest - bowler.total, all.totalPins);
  const finished = games.map(({ finishedAt }) => new Date(finishedAt));
  const dates = day.format(finished[0]) === day.format(finished[finished.length - 1]) ? hour : day;
  const totals = games.map(({ bowler }) => bowler.total);
  const points = totals.map((value, index) => {
    sum += value;
    const at = finished[index];
    return { value, trend: sum / (older + index + 1), when: briefMoment.format(at), tick: dates.format(at) };
  });
  const [first = 0, last = 0] = [points[0], points[points.length - 1]].map(
    (point) => point && Math.floor(point.trend),
  );
  const summary = b.summary(totals.length, Math.min(...totals), Math.max(...totals), first, last);
  return <Chart {...{ summary, points }} step={50} bounds={[0, 300]} />;
}

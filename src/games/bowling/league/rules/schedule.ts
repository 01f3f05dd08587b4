import type { Schedule } from './league.ts';

/** The first lane's team and the second's, numbered from 0. */
type Pairing = readonly [number, number];

/** With fewer pairs than this, no schedule keeps every team moving. */
const fewestPairsToSpread = 4;
const mostVisits = 3;

/**
 * One round for an even number of teams, by the circle method: one team stays put, and the others turn around it. Each
 * of the others starts on either lane once at every distance, so their starts come out even.
 */
function circle(teams: number): Pairing[][] {
  const turning = teams - 1;
  const weeks = Array.from({ length: turning }, (_, week) =>
    Array.from({ length: teams / 2 }, (_, distance): Pairing => {
      const ahead = (week + distance) % turning;
      const behind = distance === 0 ? turning : (week + turning - distance) % turning;
      return (distance === 0 ? week : distance) % 2 === 0 ? [ahead, behind] : [behind, ahead];
    }),
  );
  const firstWeek = weeks[0]?.flat() ?? [];
  return weeks.map((week) => week.map(([a, b]) => [firstWeek.indexOf(a), firstWeek.indexOf(b)]));
}

/** Numbers below a bound, the same ones at every run. */
function dice(): (bound: number) => number {
  let state = 1;
  return (bound) => (state = (state * 48_271) % (2 ** 31 - 1)) % bound;
}

/** Swaps meetings between pairs until no team has a pair twice running or too often. The first week stays. */
function spread(weeks: Pairing[][]): void {
  const pairs = weeks[0]?.length ?? 0;
  const visits = new Int8Array(2 * pairs * pairs);
  const visit = (meeting: Pairing, pair: number, change: number) => {
    for (const team of meeting) visits[team * pairs + pair] = (visits[team * pairs + pair] ?? 0) + change;
  };
  const beside = (week: number, pair: number) => [-1, 1].flatMap((step) => weeks[week + step]?.[pair] ?? []);
  /** Of a meeting that is not counted in `visits`. */
  const faults = (meeting: Pairing, week: number, pair: number) =>
    meeting.filter((team) => (visits[team * pairs + pair] ?? 0) >= mostVisits).length +
    beside(week, pair).filter((team) => meeting.includes(team)).length;
  for (const week of weeks) for (const [pair, meeting] of week.entries()) visit(meeting, pair, 1);

  const roll = dice();
  /** Says whether the meeting was at fault. A swap that is no better is taken too, and now and then a worse one. */
  const mend = (meetings: Pairing[], week: number, pair: number): boolean => {
    const other = (pair + 1 + roll(pairs - 1)) % pairs;
    const [own, theirs] = [meetings[pair], meetings[other]];
    if (!own || !theirs) return false;
    visit(own, pair, -1);
    visit(theirs, other, -1);
    const atFault = faults(own, week, pair);
    const worse = () =>
      faults(own, week, other) + faults(theirs, week, pair) > atFault + faults(theirs, week, other);
    const swaps = atFault > 0 && (!worse() || roll(20) === 0);
    if (swaps) [meetings[pair], meetings[other]] = [theirs, own];
    visit(own, swaps ? other : pair, 1);
    visit(theirs, swaps ? pair : other, 1);
    return atFault > 0;
  };
  for (let mended = true; mended;) {
    mended = false;
    for (const [week, meetings] of weeks.entries())
      for (let pair = 0; week > 0 && pair < pairs; pair++) if (mend(meetings, week, pair)) mended = true;
  }
}

/** An order of the pairs in which `week` can follow `last` with no team on the same pair. */
function orderAfter(last: Pairing[], week: Pairing[], order: number[] = []): number[] | undefined {
  if (order.length === week.length) return order;
  for (const [pair, meeting] of week.entries()) {
    const fits = !order.includes(pair) && !meeting.some((team) => last[order.length]?.includes(team));
    const whole = fits && orderAfter(last, week, [...order, pair]);
    if (whole) return whole;
  }
  return undefined;
}

/** The same meetings, with the lanes of each pair the other way about. */
function nextRound(round: Pairing[][]): Pairing[][] {
  const [first = [], last = []] = [round[0], round.at(-1)];
  const order = orderAfter(last, first) ?? [...first.keys()];
  return round.map((week) =>
    order.map((pair): Pairing => {
      const [one, other] = week[pair] ?? [0, 0];
      return [other, one];
    }),
  );
}

const turned = (week: Pairing[], by: number) => [
  ...week.slice(by % week.length),
  ...week.slice(0, by % week.length),
];

/**
 * So many weeks, in rounds in which every team meets every other. An odd number of teams has the schedule of one more,
 * whose last team is the bye.
 */
export function roundRobin(teams: number, weeks: number): Schedule[] {
  const pairs = Math.ceil(teams / 2);
  let round = circle(2 * pairs);
  if (pairs >= fewestPairsToSpread) spread(round);
  else round = round.map(turned);
  const season: Pairing[][] = [];
  for (; season.length < weeks; round = nextRound(round)) season.push(...round);
  return season.slice(0, weeks).map((week) => week.flat().map((team) => (team < teams ? team + 1 : null)));
}

import { minuteMs } from '#contract/days.ts';
import { sameData } from '#contract/same-data.ts';
import type { Bowler, Party, Play } from '../lane.ts';
import type { Tally } from './visit.ts';

/** What the desk counts. Minutes are of lane time, so those of a pair count twice. */
export interface Figures extends Tally {
  readonly visits: number;
  readonly minutes: number;
}

export const noFigures: Figures = { visits: 0, bowlers: 0, frames: 0, games: 0, minutes: 0 };

export const figureNames = Object.keys(noFigures) as readonly (keyof Figures)[];

const each = (value: (name: keyof Figures) => number) =>
  Object.fromEntries(figureNames.map((name) => [name, value(name)])) as Record<keyof Figures, number>;

export const added = (one: Figures, other: Figures): Figures => each((name) => one[name] + other[name]);

export const onSheets = (bowlers: readonly Bowler[]) => ({
  frames: bowlers.reduce((sum, { sheet }) => sum + sheet.length, 0),
  games: bowlers.filter(({ finish }) => finish).length,
});

/** Of the whole visit so far. */
export function tallyOf({ party: { bowlers }, visit: { gone } }: Play): Tally {
  const { frames, games } = onSheets(bowlers);
  return { bowlers: gone.bowlers + bowlers.length, frames: gone.frames + frames, games: gone.games + games };
}

export const lanesOf = ({ pair }: Party, alley: string) => pair?.lanes ?? [alley];

const minutesHere = ({ party, visit }: Play, at: number) =>
  Math.round(Math.max(0, at - visit.arrivedAt) / minuteMs) * (party.pair ? 2 : 1);

export const minutesOf = (play: Play, at: number) => play.visit.minutes + minutesHere(play, at);

const sharedAmong = (lanes: readonly string[], figures: Figures) =>
  lanes.map((alley, index) => ({
    alley,
    ...each((name) => (index === 0 ? Math.ceil : Math.floor)(figures[name] / lanes.length) + 0),
  }));

/**
 * What a visit has added since it came to its present lanes. It counts where it began, and a pair's two lanes share the rest.
 * What it brought and has since taken back, such as a name that never bowled, comes off the lanes where it began.
 */
export function staysOf(play: Play, alley: string, at: number): (Figures & { alley: string })[] {
  const { brought, firstLanes = [] } = play.visit;
  const whole = { ...tallyOf(play), visits: 1, minutes: minutesHere(play, at) };
  const earlier = { ...noFigures, ...brought, visits: brought ? 1 : 0 };
  const part = (bound: typeof Math.min) => each((name) => bound(0, whole[name] - earlier[name]));
  const [lost, gained] = [part(Math.min), part(Math.max)];
  return [
    ...(sameData(lost, noFigures) ? [] : sharedAmong(firstLanes, lost)),
    ...sharedAmong(lanesOf(play.party, alley), gained),
  ];
}

import type { Bowler, Entry, Party } from './lane.ts';

/** The balls in the order in which they were entered. Where none was stored, it is taken to be the order of play. */
export function entriesOf({ entries, bowlers }: Party): readonly Entry[] {
  return entries ?? bowlers.flatMap(entriesOn).sort((a, b) => a.frame - b.frame);
}

function entriesOn({ id, sheet }: Bowler): Entry[] {
  return sheet.flatMap((balls, index) => balls.map(() => ({ bowler: id, frame: index + 1 })));
}

/**
 * The entries once the sheets have been mended. A ball that is gone loses its entry, one that a correction adds
 * follows the rest of its frame, and one that begins a frame is the newest.
 */
export function entriesMended(entries: readonly Entry[], bowlers: readonly Bowler[]): Entry[] {
  const key = ({ bowler, frame }: Entry) => `${frame} ${bowler}`;
  const all = bowlers.flatMap(entriesOn);
  const unplaced = new Map<string, Entry[]>();
  for (const entry of all) unplaced.set(key(entry), [...(unplaced.get(key(entry)) ?? []), entry]);
  const lastOfFrame = new Map(entries.map((entry, index) => [key(entry), index]));
  const placed = entries.flatMap(
    (entry, index) =>
      unplaced.get(key(entry))?.splice(0, lastOfFrame.get(key(entry)) === index ? Infinity : 1) ?? [],
  );
  return [...placed, ...[...unplaced.values()].flat()];
}

/** The ball that was entered last, of those that are still on a sheet. It is the last of its frame's `balls`. */
export function lastBall(party: Party) {
  const id = entriesOf(party).at(-1)?.bowler;
  const bowler = party.bowlers.find((each) => each.id === id);
  const balls = bowler?.sheet.at(-1);
  return bowler && balls && { bowler, frame: bowler.sheet.length, balls };
}

import { framesInGame } from '../scoring/frame.ts';
import type { Bowler, Party } from '../lane.ts';
import type { Pair } from './pair.ts';
import { nextFrame } from '../scoring/sheet.ts';

/** 0 for the first lane. A team crosses after every frame, and starts a game where it bowled its tenth. */
export const laneFor = (start: number, game: number, frame: number) => (start + game + frame) % 2;

/** A game does not wait for a bowler who has left it: one who is skipped, and whose score has been typed in. */
export function isOver({ bowlers, pair, gameNumber }: Party): boolean {
  const isTyped = (team: number | undefined) =>
    pair?.card.sides.find((side) => side.team === team)?.games[gameNumber - 1];
  return (
    bowlers.length > 0 &&
    bowlers.every(({ finish, skipped, leaguePlace }) => finish ?? (skipped && isTyped(leaguePlace?.team)))
  );
}

/**
 * A lane's order is its team's bowlers for frame 1, the other team's for frame 2, and so on. The first whose frame is
 * unfinished is up, once they have finished the frame before. One who is skipped comes back by name.
 */
export function upOn({ bowlers, gameNumber }: Party, { card }: Pair, lane: number): Bowler | undefined {
  let first: { bowler: Bowler; frame: number; ready: boolean } | undefined;
  for (const bowler of bowlers) {
    const next = nextFrame(bowler.sheet)?.number;
    if (next === undefined || bowler.skipped) continue;
    const start = card.sides.find(({ team }) => team === bowler.leaguePlace?.team)?.lane ?? 0;
    const ready = laneFor(start, gameNumber, next) === lane;
    const frame = ready ? next : next + 1;
    if (frame < (first?.frame ?? framesInGame + 1)) first = { bowler, frame, ready };
  }
  return first?.ready ? first.bowler : undefined;
}

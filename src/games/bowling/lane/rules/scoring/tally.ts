import { deliveries } from './frame.ts';
import type { FinishedGame } from '../lane.ts';
import type { Sheet } from './sheet.ts';
import { isSplit, leaveOf } from './split.ts';

/** What one game adds to a bowler's statistics. Every rack counts, those of the tenth frame too. */
export function tally(sheet: Sheet) {
  const balls = sheet.flatMap((frame) =>
    deliveries(frame).map((delivery, index, all) => ({
      ...delivery,
      followed: index + 1 < all.length,
      converted: all[index + 1]?.cleared ?? false,
    })),
  );
  const firsts = balls.filter(({ fresh }) => fresh);
  const seconds = balls.filter(({ fresh }) => !fresh);
  // What a game's last ball leaves was never there to be spared.
  const faced = firsts.filter(({ followed }) => followed);
  const splits = faced.filter(isSplit);
  return {
    strikes: firsts.filter(({ cleared }) => cleared).length,
    strikeChances: firsts.length,
    spares: seconds.filter(({ cleared }) => cleared).length,
    spareChances: seconds.length,
    splits: splits.length,
    splitsConverted: splits.filter(({ converted }) => converted).length,
    leaves: faced.flatMap((first) => {
      const standing = leaveOf(first);
      return standing ? [{ standing: [...standing], converted: first.converted }] : [];
    }),
  };
}

/** Whether a game goes into statistics and high scores. */
export function counts({ bowler, scoring, frames }: FinishedGame): boolean {
  return (
    bowler.counts &&
    (!bowler.unnamed || bowler.person !== undefined) &&
    !bowler.voided &&
    !bowler.disowned &&
    scoring === 'TRADITIONAL' &&
    frames === undefined &&
    bowler.sheet.flat().every((ball) => ball.noTap === undefined && !ball.bumpers)
  );
}

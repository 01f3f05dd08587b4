import type { Server } from '#api/trusted.ts';
import { rate, type Finished } from '#people/ratings/rate.ts';
import { matchReceipt } from '#people/ratings/rules.ts';
import type { Result } from '../match/rules/ending.ts';
import type { RatingChanges } from '../match/rules/events.ts';
import type { VariantName } from '../match/rules/variant.ts';

/** `white` and `black` are people. */
interface Game extends Pick<Finished, 'game' | 'playedAt' | 'board'> {
  readonly variant: VariantName;
  readonly white: string;
  readonly black: string;
  readonly result: Exclude<Result, 'NO_RESULT'>;
}

/** Rates a game unless that has been done, and gives what it changed. */
export async function rateGame(
  server: Server,
  { variant, white, black, result, ...game }: Game,
): Promise<RatingChanges | undefined> {
  const changes = await rate(server, {
    ...game,
    receipt: matchReceipt + game.game,
    ladder: variant,
    players: [
      { seat: 'black', person: black, place: result === 'WHITE_WON' ? 2 : 1 },
      { seat: 'white', person: white, place: result === 'BLACK_WON' ? 2 : 1 },
    ],
  });
  return changes?.black && changes.white && { black: changes.black, white: changes.white };
}

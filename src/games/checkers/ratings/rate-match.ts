import { unlessRefused } from '#contract/refusal.ts';
import { idsOf, trace } from '#people/person/find.ts';
import type { Server } from '#api/trusted.ts';
import { matchKind } from '../match/kind.ts';
import { ratingOf } from './find.ts';
import { ratingKind, receiptOf } from './kind.ts';

const blackScores = { BLACK_WON: 1, DRAW: 0.5, WHITE_WON: 0 };

/** Rates a match unless its receipt says that this has been done, and then tells the match what changed. */
export async function rateMatch(server: Server, id: string): Promise<void> {
  const { match } = (await server.read(matchKind, id)).state;
  if (!match?.end || match.end.result === 'NO_RESULT') return;
  const { variant, endedAt: playedAt = match.createdAt } = match;
  const [black, white] = await Promise.all(
    [match.black, match.white].map(({ person = '' }) => trace(server, person)),
  );
  // People who have been merged into one win nothing from each other.
  if (black && white && black.id !== white.id) {
    const held = await Promise.all([black, white].map((each) => ratingOf(server, idsOf(each), variant)));
    const together = held.map(({ stream }) => stream);
    const blackScore = blackScores[match.end.result];
    const command = { type: 'rate', match: id, variant, playedAt, blackScore } as const;
    await unlessRefused(
      () => server.execute(ratingKind, receiptOf(id), command, { together }),
      'ALREADY_EXISTS',
    );
  }
  const { receipt } = (await server.read(ratingKind, receiptOf(id))).state;
  if (receipt) await server.execute(matchKind, id, { type: 'rated', changes: receipt });
}

import type { Server } from '#api/trusted.ts';
import { matchKind } from '../match/kind.ts';
import { rateGame } from './rate-game.ts';

/** Rates a match, and then tells it what changed. */
export async function rateMatch(server: Server, id: string): Promise<void> {
  const { match } = (await server.read(matchKind, id)).state;
  if (!match?.end || match.end.result === 'NO_RESULT') return;
  const changes = await rateGame(server, {
    game: id,
    variant: match.variant,
    playedAt: match.endedAt ?? match.createdAt,
    black: match.black.person ?? '',
    white: match.white.person ?? '',
    result: match.end.result,
  });
  if (changes) await server.execute(matchKind, id, { type: 'rated', changes });
}

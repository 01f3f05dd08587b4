import type { Server } from '#api/trusted.ts';
import { rate } from '#people/ratings/rate.ts';
import { matchReceipt } from '#people/ratings/rules.ts';
import { matchKind } from '../match/kind.ts';

/** Rates a match, and then tells it what changed. */
export async function rateMatch(server: Server, id: string): Promise<void> {
  const { match } = (await server.read(matchKind, id)).state;
  if (!match?.end || match.end.result === 'NO_RESULT') return;
  const { result } = match.end;
  const changes = await rate(server, {
    receipt: matchReceipt + id,
    game: id,
    ladder: match.variant,
    playedAt: match.endedAt ?? match.createdAt,
    players: [
      { seat: 'black', person: match.black.person ?? '', place: result === 'WHITE_WON' ? 2 : 1 },
      { seat: 'white', person: match.white.person ?? '', place: result === 'BLACK_WON' ? 2 : 1 },
    ],
  });
  const { black, white } = changes ?? {};
  if (black && white) await server.execute(matchKind, id, { type: 'rated', changes: { black, white } });
}

import type { Caller } from '../../../../api/caller.ts';
import { Refusal, Refused, refusedAs } from '../../../../engine/refusal.ts';
import { quote } from '../../../../input/fields.ts';
import { laneKind } from '../kind.ts';
import type { FinishedGame } from '../rules/index.ts';
import { gameWithId } from './queries.ts';

type Change =
  { readonly type: 'voidGame' } | { readonly type: 'giveGame'; readonly person: string | undefined };

/**
 * Changes a finished game, on the lane that owns it. While the game is on that lane its row may be behind a
 * correction, so the row is only relied on once the lane has said that the game is gone.
 */
export async function changeGame(
  caller: Caller,
  id: string,
  change: Change,
  requestId: string | null | undefined,
): Promise<FinishedGame> {
  caller.permit.toRun();
  let gone: { from: string; version: number } | undefined;
  for (;;) {
    const row = await gameWithId(caller, id);
    if (!row)
      throw new Refused(
        new Refusal('NOT_FOUND', `No finished game has the id ${quote(id)}.`, { reason: 'no-game' }),
      );
    const past = row.owner === gone?.from ? { past: row.game, pastAt: gone.version } : undefined;
    try {
      const { event } = await caller.execute(laneKind, row.owner, { ...change, id, ...past }, requestId);
      return event && 'game' in event ? event.game : ((await gameWithId(caller, id)) ?? row).game;
    } catch (error) {
      if (!refusedAs(error, 'STALE')) throw error;
      gone = { from: row.owner, version: error.refusal.details.version as number };
    }
  }
}

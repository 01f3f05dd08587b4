import { needs } from '#api/access/needs.ts';
import type { Caller } from '#api/caller.ts';
import { Refused, refusedAs } from '#contract/refusal.ts';
import { laneKind } from '../kind.ts';
import type { FinishedGame } from '../rules/index.ts';
import { refuse } from '../rules/refusals.ts';
import { gameWithId } from './queries.ts';

interface Change {
  readonly type: 'voidGame' | 'giveGame' | 'disownGame';
  readonly id: string;
  readonly person?: string;
  readonly requestId?: string | null;
}

/** The person who may disown a game. */
function ownerOf({ permit }: Caller, { bowler: { person } }: FinishedGame): string {
  if (person !== undefined) return person;
  needs.desk(permit);
  throw new Refused(refuse.gameOfGuest());
}

/**
 * Changes a finished game, on the lane that owns it. While the game is on that lane its row may be behind a
 * correction, so the row is only relied on once the lane has said that the game is gone.
 */
export async function changeGame(caller: Caller, change: Change): Promise<FinishedGame> {
  const { id, requestId } = change;
  const disowns = change.type === 'disownGame';
  let gone: { from: string; version: number } | undefined;
  for (;;) {
    const row = await gameWithId(caller, id);
    if (!row) throw new Refused(refuse.noFinishedGame(id));
    const past = row.owner === gone?.from ? { past: row.game, pastAt: gone.version } : undefined;
    const command = { ...change, ...past, ...(disowns && { person: ownerOf(caller, row.game) }) };
    try {
      const { event } = await caller.execute(laneKind, row.owner, command, requestId);
      return event && 'game' in event ? event.game : ((await gameWithId(caller, id)) ?? row).game;
    } catch (error) {
      if (!refusedAs(error, 'STALE')) throw error;
      gone = { from: row.owner, version: Number(error.refusal.details.version) };
    }
  }
}

import type { Server } from '#api/trusted.ts';
import { orThrow, unlessRefused } from '#contract/refusal.ts';
import { laneKind } from '../lane/kind.ts';
import { laneId } from '../lane/rules/index.ts';

/** A party that its league has dismissed, and where the league last heard of it. */
export interface Dismissed {
  readonly party: string;
  readonly lanes: readonly string[];
}

/**
 * Clears a party off its pair, which is safe to do again. Where the party has moved, or has not arrived yet, its lanes are
 * about to report so, and that report releases it.
 */
export async function release(engine: Server, { party, lanes }: Dismissed): Promise<void> {
  const { id, state } = await engine.read(laneKind, orThrow(laneId(lanes[0] ?? '')));
  if (state.party?.id !== party || !state.party.pair) return;
  const together = state.party.pair.lanes.slice(1).map((lane) => orThrow(laneId(lane)));
  const command = {
    type: 'clearLane',
    mistaken: true,
    ifScoreboard: party,
    route: { pairing: state.pairing?.version },
  } as const;
  await unlessRefused(() => engine.execute(laneKind, id, command, { together }), 'STALE');
}

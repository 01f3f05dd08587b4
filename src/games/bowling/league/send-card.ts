import type { Server } from '#api/trusted.ts';
import type { Versioned } from '#contract/kind.ts';
import { orThrow, refusedAs } from '#contract/refusal.ts';
import { laneKind } from '../lane/kind.ts';
import { laneId } from '../lane/rules/index.ts';
import { leagueKind } from './kind.ts';
import { cardOf } from './rules/card.ts';
import type { State } from './rules/league.ts';
import type { Called } from './tasks.ts';

export const seatingIn = ({ league }: State, { week, party }: Called) =>
  league?.weeks[week - 1]?.seatings.find((each) => each.party === party);

/**
 * Gives a meeting's pair the league's newest card, which is safe to do again. Where the party has just moved, the league
 * is about to hear so, and then sends another.
 */
export async function sendCard(
  engine: Server,
  { id, state, version }: Versioned<State>,
  called: Called,
): Promise<void> {
  const seating = seatingIn(state, called);
  if (!state.league || seating?.status !== 'ON_LANES') return;
  const command = {
    type: 'updateMeeting',
    party: called.party,
    card: cardOf(state.league, version, called.week, seating),
  } as const;
  try {
    if (!(await engine.execute(laneKind, orThrow(laneId(seating.lanes[0] ?? '')), command)).event) return;
  } catch (error) {
    if (refusedAs(error, 'STALE')) return;
    throw error;
  }
  // A newer card may have come first and changed nothing, so that this one was not seen to be old.
  const now = await engine.read(leagueKind, id);
  if (now.version !== version) await sendCard(engine, now, called);
}

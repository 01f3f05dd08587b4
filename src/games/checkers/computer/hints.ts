import type { Caller } from '#api/caller.ts';
import { checkRequestId } from '#api/trusted.ts';
import { orThrow, Refused } from '#contract/refusal.ts';
import { shared } from '#contract/shared-refusals.ts';
import { inPlayOf } from '../match/in-play.ts';
import { matchKind } from '../match/kind.ts';
import { readMatchId } from '../match/match-id.ts';
import { isSerious } from '../match/rules/arrangement.ts';
import type { Command } from '../match/rules/commands.ts';
import { refuse } from '../match/rules/refusals.ts';
import { isComputer } from '../match/rules/side.ts';
import type { CheckersSettings } from '../settings.ts';

/** Refuses the holder of a personal link who has a rated or a tournament match in play, unless hints are for anyone. */
export async function refuseInMatch(caller: Caller, { privateHints }: CheckersSettings): Promise<void> {
  if (privateHints === false) return;
  const inPlay = await inPlayOf(caller, caller.permit.person);
  if (!inPlay.some(({ state: { match } }) => match && isSerious(match))) return;
  throw new Refused(refuse.noHint());
}

/**
 * As `refuseInMatch`, for a move or a rematch in a casual match of the caller's against the computer, whose reply would be
 * a hint. What kind of match it is never changes, so any other costs no read once this node has seen it.
 */
export async function refusePractice(
  caller: Caller,
  given: string,
  { type, requestId }: { type: Command['type']; requestId?: string | null | undefined },
): Promise<void> {
  const { permit, node } = caller;
  if (!permit.person || (type !== 'move' && type !== 'offerRematch')) return;
  const [{ trusted }, id] = [caller, orThrow(readMatchId(given))];
  const match =
    trusted.powers.engine.lastSeen(matchKind, id)?.match ?? (await trusted.read(matchKind, id)).state.match;
  if (!match || isSerious(match)) return;
  const players = [match.black, match.white];
  if (!players.some(isComputer) || !players.some(({ person }) => permit.isCaller(person))) return;
  try {
    await refuseInMatch(caller, node.settings.checkers as CheckersSettings);
  } catch (error) {
    // A call that was stored before the other match began is answered as it was then.
    const first = checkRequestId(requestId);
    if (first === undefined || !(await trusted.remembers(matchKind, id, first))) throw error;
  }
}

/** Refuses whoever PLACAR_PRIVATE_HINTS keeps from asking the computer. */
export async function toAskComputer(caller: Caller, settings: CheckersSettings): Promise<void> {
  const { permit } = caller;
  if (settings.privateHints === false) return;
  permit.rely();
  if (settings.privateHints && !permit.runs) throw new Refused(shared.forbidden('operator'));
  if (!permit.readsAll && !permit.person) throw new Refused(shared.forbidden('members'));
  await refuseInMatch(caller, settings);
}

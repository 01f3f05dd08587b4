import type { Caller } from '#api/caller.ts';
import { Refused } from '#contract/refusal.ts';
import { shared } from '#contract/shared-refusals.ts';
import { inPlayOf } from '../match/in-play.ts';
import { isSerious } from '../match/rules/arrangement.ts';
import { refuse } from '../match/rules/refusals.ts';
import type { CheckersSettings } from '../settings.ts';

/** Refuses the holder of a personal link who has a rated or a tournament match in play, unless hints are for anyone. */
export async function refuseInMatch(caller: Caller, { privateHints }: CheckersSettings): Promise<void> {
  if (privateHints === false) return;
  const inPlay = await inPlayOf(caller, caller.permit.person);
  if (!inPlay.some(({ state: { match } }) => match && isSerious(match))) return;
  throw new Refused(refuse.noHint());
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

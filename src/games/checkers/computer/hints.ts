import { forbidden } from '#api/access/refusals.ts';
import type { Caller } from '#api/caller.ts';
import { Refusal, Refused } from '#contract/refusal.ts';
import { inPlayOf } from '../match/in-play.ts';
import { isSerious } from '../match/rules/arrangement.ts';
import type { CheckersSettings } from '../settings.ts';

/** Refuses the holder of a personal link who has a rated or a tournament match in play, unless hints are for anyone. */
export async function refuseInMatch(caller: Caller, { privateHints }: CheckersSettings): Promise<void> {
  if (privateHints === false) return;
  const inPlay = await inPlayOf(caller, caller.permit.person);
  if (!inPlay.some(({ state: { match } }) => match && isSerious(match))) return;
  const message = 'The computer gives no help to someone who has a rated or a tournament match in play.';
  throw new Refused(new Refusal('FORBIDDEN', message, { reason: 'in-match' }));
}

/** Refuses whoever PLACAR_PRIVATE_HINTS keeps from asking the computer. */
export async function toAskComputer(caller: Caller, settings: CheckersSettings): Promise<void> {
  const { permit } = caller;
  if (settings.privateHints === false) return;
  permit.rely();
  if (settings.privateHints && !permit.runs) throw new Refused(forbidden('operator'));
  if (!permit.readsAll && !permit.person) throw new Refused(forbidden('members'));
  await refuseInMatch(caller, settings);
}

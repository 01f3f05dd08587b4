import { forbidden } from '../../../api/access/refusals.ts';
import type { Caller } from '../../../api/caller.ts';
import { Refusal, Refused } from '../../../engine/refusal.ts';
import { findPerson, idsOf } from '../../../people/person/find.ts';
import { matchesInPlay } from '../match/in-play.ts';
import type { CheckersSettings } from '../settings.ts';

/** Refuses the holder of a personal link who has a rated or a tournament match in play, unless hints are for anyone. */
export async function refuseInMatch(caller: Caller, { privateHints }: CheckersSettings): Promise<void> {
  const id = privateHints === false ? undefined : caller.permit.person;
  const person = id && (await findPerson(caller, id));
  const inPlay = person ? await matchesInPlay(caller, idsOf(person)) : [];
  if (!inPlay.some(({ state: { match } }) => match?.rated === true || match?.board !== undefined)) return;
  const message = 'The computer gives no help to someone who has a rated or a tournament match in play.';
  throw new Refused(new Refusal('FORBIDDEN', message, { reason: 'in-match' }));
}

/** Refuses whoever PLACAR_PRIVATE_HINTS keeps from asking the computer. */
export async function toAskComputer(caller: Caller, settings: CheckersSettings): Promise<void> {
  const { permit } = caller;
  if (settings.privateHints === false) return;
  if (settings.privateHints) permit.toStaff();
  permit.toHold();
  if (!permit.readsAll && !permit.person) throw new Refused(forbidden('members'));
  await refuseInMatch(caller, settings);
}

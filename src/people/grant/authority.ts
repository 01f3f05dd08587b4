import { wholeGuard } from '#api/access/guards.ts';
import { needs } from '#api/access/needs.ts';
import { placeOf, servedKind, type Caller } from '#api/caller.ts';
import { orThrow, Refused } from '#contract/refusal.ts';
import { shared } from '#contract/shared-refusals.ts';
import { makersUnder } from './find.ts';
import type { StoredGrant } from './kind.ts';

interface Wanted {
  readonly game?: string | null | undefined;
  readonly id?: string | null | undefined;
}

/** Refuses a caller who may hand out no link for this place. Only the desk has links of no place to give. */
export async function checkHolds(caller: Caller, { game, id }: Wanted): Promise<void> {
  const { permit, node, trusted } = caller;
  if (permit.runs || game == null || id == null) {
    needs.granter(permit);
    return;
  }
  const place = placeOf(node, game, id);
  const guard = wholeGuard(permit, place);
  if (guard) orThrow(guard((await trusted.load(place.kind, place.id)).state));
}

/** Gives what `make` does, to a caller who holds the place both before and after: its id may change hands meanwhile. */
export async function whileHolding<T>(caller: Caller, wanted: Wanted, make: () => Promise<T>): Promise<T> {
  await checkHolds(caller, wanted);
  const made = await make();
  await checkHolds(caller, wanted);
  return made;
}

/** Any holder of a whole place may put it on a screen. Its other links are the desk's to give, unless its kind delegates. */
export function checkDelegates({ permit, node }: Caller, game: string): void {
  if (!permit.runs && !servedKind(node, game).policy?.delegates) needs.desk(permit);
}

/** The grants whose making a holder of a place answers for: their own link, and those under it. Undefined for staff. */
export async function ownMakers(caller: Caller): Promise<string[] | undefined> {
  const [own] = caller.permit.grants;
  if (!own || caller.permit.readsAll) return undefined;
  await checkHolds(caller, { game: own.game, id: own.place });
  return makersUnder(caller, [own.id]);
}

/** Refuses a holder of a place any grant that did not come of their own link. */
export async function checkOwn(caller: Caller, { by }: StoredGrant): Promise<void> {
  const makers = await ownMakers(caller);
  if (makers && !makers.includes(by ?? '')) throw new Refused(shared.forbidden('operator'));
}

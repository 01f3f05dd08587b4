import { isForWholePlace } from '#api/access/grant.ts';
import { needs } from '#api/access/needs.ts';
import type { Permit } from '#api/access/permit.ts';
import type { Policy } from '#api/access/policy.ts';
import type { ScopeReader } from '#api/caller.ts';
import { Refused } from '#contract/refusal.ts';
import { arenaKind } from './kind.ts';
import { findEntity } from './rules/arena.ts';
import type { Arena } from './rules/index.ts';
import { refuse } from './rules/refusals.ts';

export const policy: Policy<Arena> = {
  names(arena, seat) {
    if (seat === undefined) return {};
    const character = findEntity(arena, seat);
    return character && { seat: character.name };
  },
  // The beginning itself tells a screen why the field has changed.
  pastUpTo: ({ begunAt = 1 }) => begunAt - 1,
};

/** For a read of names that are off the screens: staff, or a token that may change the whole arena. */
export function runsArena(permit: Permit, { id }: { id: string }): void {
  const [grant] = permit.grants;
  if (grant?.game === arenaKind.name && grant.place === id && isForWholePlace(grant)) permit.rely();
  else needs.staff(permit);
}

/** The seat is kept as an id, so that a later character with the same key is not this token's. */
export const scope: ScopeReader = async (caller, id, seat) => {
  const { id: place, state } = await caller.read(arenaKind, id);
  if (seat === undefined) return { place };
  const entity = findEntity(state, seat);
  if (entity?.kind === 'character') return { place, seat: entity.id };
  throw new Refused(refuse.noSeat(place, seat, entity));
};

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

/** The seat is kept as an id, so that a later character with the same key is not this token's. */
export const scope: ScopeReader = async (caller, id, seat) => {
  const { id: place, state } = await caller.read(arenaKind, id);
  if (seat === undefined) return { place };
  const entity = findEntity(state, seat);
  if (entity?.kind === 'character') return { place, seat: entity.id };
  throw new Refused(refuse.noSeat(place, seat, entity));
};

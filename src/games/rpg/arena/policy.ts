import type { Policy } from '#api/access/policy.ts';
import type { ScopeReader } from '#api/caller.ts';
import { Refused } from '#contract/refusal.ts';
import { quote } from '#contract/fields.ts';
import { RpgRefusal } from '../refusals.ts';
import { arenaKind } from './kind.ts';
import { findEntity } from './rules/arena.ts';
import type { Arena } from './rules/index.ts';

export const policy: Policy<Arena> = {
  // The beginning itself tells a screen why the field has changed.
  pastUpTo: ({ begunAt = 1 }) => begunAt - 1,
};

/** The seat is kept as an id, so that a later character with the same key is not this token's. */
export const scope: ScopeReader = async (caller, id, seat) => {
  const { id: place, state } = await caller.read(arenaKind, id);
  if (seat === undefined) return { place };
  const entity = findEntity(state, seat);
  if (entity?.kind === 'character') return { place, seat: entity.id };
  const message = `Arena ${place} has no character ${quote(seat)}.`;
  throw new Refused(new RpgRefusal(entity ? 'NOT_A_CHARACTER' : 'NOT_FOUND', message, { field: 'seat' }));
};

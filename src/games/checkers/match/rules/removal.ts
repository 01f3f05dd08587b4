import type { Refusal } from '#contract/refusal.ts';
import type { CommandOf } from './commands.ts';
import type { Event } from './events.ts';
import { storedIn, type State } from './match.ts';
import { refuse } from './refusals.ts';

/** A game that was removed comes back as the match that it was, so a restore can never make it two. */
export function importMatch(
  { id, match, deleted }: State,
  { record, import: by }: CommandOf<'importMatch'>,
): Event | Refusal {
  if (match) return refuse.matchExists(id);
  const origin = by === undefined ? {} : { import: by };
  return deleted ? { type: 'MatchRestored', ...origin } : { type: 'MatchImported', ...record, ...origin };
}

/** Why this stream has nothing to remove or restore, if that is so. */
export function refuseRemoval(state: State): Refusal | undefined {
  const match = storedIn(state);
  if (!match) return refuse.noMatch(state.id);
  return match.imported ? undefined : refuse.playedHere(state.id);
}

export function removeOrRestore(
  state: State,
  { type, import: whole }: CommandOf<'removeMatch' | 'restoreMatch'>,
): Event | null | Refusal {
  const refusal = refuseRemoval(state);
  if (refusal) return refusal;
  // Another import may have taken the match over since it was listed.
  if (whole !== undefined && storedIn(state)?.import !== whole) return null;
  const { deleted } = state;
  if (type === 'removeMatch')
    return deleted ? null : { type: 'MatchRemoved', ...(whole && { undone: true }) };
  return deleted && (whole === undefined || deleted.undone) ? { type: 'MatchRestored' } : null;
}

import type { Caller } from '#api/caller.ts';
import type { Versioned } from '#contract/kind.ts';
import { findPerson, idsOf } from '#people/person/find.ts';
import { findMatch } from './calls.ts';
import { matchKind } from './kind.ts';
import { matchTable } from './match-table.ts';
import type { State } from './rules/match.ts';
import { opponent, playerOf, type Side } from './rules/side.ts';

/** A casual match can be left unfinished for good, so a person may have any number. */
export const mostInPlay = 20;

/**
 * The matches in play of a person with these ids: rated and tournament ones first, and then the newest. It checks no
 * access of its own.
 */
export async function matchesInPlay(caller: Caller, ids: readonly string[]): Promise<Versioned<State>[]> {
  const reader = caller.trusted;
  const inPlay = matchTable.find({
    index: 'inPlayByPerson',
    where: { people: { $in: ids }, status: 'PLAYING' },
    sort: { serious: -1, sortKey: -1 },
    limit: mostInPlay,
  });
  const rows = await caller.query(inPlay, { step: true });
  const found = await Promise.all(rows.map(({ id }) => reader.read(matchKind, id)));
  return found.filter(({ state }) => state.match?.end === null);
}

/** As `matchesInPlay`, by any one of a person's ids. With no id there are none. */
export async function inPlayOf(caller: Caller, id: string | undefined): Promise<Versioned<State>[]> {
  const person = id && (await findPerson(caller, id));
  return person ? matchesInPlay(caller, idsOf(person)) : [];
}

/** Withdraws the other side's offer of a rematch, if its player has begun another match since and is still in it. */
export async function dropForsakenOffer(caller: Caller, id: string, side: Side): Promise<void> {
  const found = await findMatch(caller.trusted, id);
  const [match, other] = [found?.state.match, opponent(side)];
  if (!found || match?.rematchOfferedBy !== other) return;
  if (!caller.may(matchKind, found, { type: 'offerRematch', side })) return;
  const inPlay = await inPlayOf(caller, playerOf(match, other).person);
  if (inPlay.some(({ state }) => (state.match?.createdAt ?? 0) >= (match.endedAt ?? 0)))
    await caller.trusted.execute(matchKind, found.id, { type: 'declineRematch', side: other });
}

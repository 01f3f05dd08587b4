import type { Moment } from '../../../../engine/kind.ts';
import { Refusal } from '../../../../engine/refusal.ts';
import { isPresent } from '../../league/rules/terms.ts';
import type { CommandOf } from './commands.ts';
import type { Event } from './events.ts';
import { framesInGame } from './frame.ts';
import type { Party } from './lane.ts';
import { isOver } from './pair-order.ts';
import type { Card, Pair, Position, Slot } from './pair.ts';

/** Everyone who is present gets a sheet: the one that `sheetOf` has for them, or a new one. */
export function slotsFor(
  lineUp: readonly Position[],
  newId: () => string,
  sheetOf?: (bowler: number | undefined) => string | undefined,
): Slot[] {
  return lineUp.map((each) =>
    isPresent(each) ? { ...each, sheet: sheetOf?.(each.bowler) ?? newId() } : each,
  );
}

/**
 * A line-up holds from the first game that a position has not begun, which for a blind one is until someone bowls the
 * tenth frame. Where that would give a bowler two positions, all of it waits for the next game.
 */
function slotsNow(
  party: Party,
  now: readonly Slot[],
  lineUp: readonly Position[],
  newId: () => string,
): Slot[] {
  const isEnding = party.bowlers.some(({ sheet }) => sheet.length === framesInGame);
  const hasBegun = ({ sheet }: Slot) =>
    sheet === undefined ? isEnding : party.bowlers.some((each) => each.id === sheet && each.sheet.length > 0);
  const begun = now.filter(hasBegun).flatMap(({ bowler }) => bowler ?? []);
  const waits =
    isOver(party) || now.some((slot, index) => !hasBegun(slot) && begun.includes(lineUp[index]?.bowler ?? 0));
  const wanted = slotsFor(lineUp, newId, (bowler) => now.find((each) => each.bowler === bowler)?.sheet);
  return now.map((slot, index) => {
    if (!waits && !hasBegun(slot)) return wanted[index] ?? slot;
    const rated = lineUp.find(({ bowler }) => bowler === slot.bowler);
    return rated ? { ...rated, kind: slot.kind, sheet: slot.sheet } : slot;
  });
}

const textOf = (card: Card, slots: Pair['slots']) => JSON.stringify([{ ...card, version: 0 }, slots]);

export function updateMeeting(
  party: Party | null,
  { party: id, card }: CommandOf<'updateMeeting'>,
  { newId }: Moment,
): Event | null | Refusal {
  const pair = party?.id === id ? party.pair : undefined;
  if (!party || !pair)
    return new Refusal('STALE', 'That meeting is not on this lane.', { reason: 'party-gone' });
  if (card.version <= pair.card.version) return null;
  const slots = card.sides.map(({ lineUp }, side) => slotsNow(party, pair.slots[side] ?? [], lineUp, newId));
  return textOf(card, slots) === textOf(pair.card, pair.slots)
    ? null
    : { type: 'MeetingUpdated', league: pair.league, card, slots };
}

/** The next game's positions. `sheets` are the new sheets of the party's bowlers, in their order. */
export function nextSlots(
  { bowlers }: Party,
  pair: Pair,
  sheets: readonly { bowler: string }[],
  newId: () => string,
) {
  const sheetOf = (bowler: number | undefined) => {
    const was = pair.slots.flat().find((slot) => slot.bowler === bowler)?.sheet;
    return sheets[bowlers.findIndex(({ id }) => id === was)]?.bowler;
  };
  return {
    league: pair.league,
    slots: pair.card.sides.map(({ lineUp }) => slotsFor(lineUp, newId, sheetOf)),
  };
}

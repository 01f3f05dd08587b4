import type { Moment } from '#contract/kind.ts';
import type { Refusal } from '#contract/refusal.ts';
import { isPresent } from '../../../league/rules/terms.ts';
import type { CommandOf } from '../commands.ts';
import type { Event } from '../events.ts';
import { refuse } from '../refusals.ts';
import { framesInGame } from '../scoring/frame.ts';
import type { Party } from '../lane.ts';
import { isOver } from './order.ts';
import type { Card, CardSide, Pair, Position, Slot } from './pair.ts';

/**
 * A position whose game is typed in already is not bowled, since a sheet would replace that score. Where the line-up has its
 * bowler elsewhere, the two positions change bowlers for that game.
 */
export function lineUpIn({ lineUp, scores }: CardSide, game: number): Position[] {
  const positions = [...lineUp];
  for (const [index, score] of scores?.[game - 1]?.entries() ?? []) {
    const displaced = positions[index];
    if (!score?.typed || !displaced) continue;
    const own = positions.find(({ bowler }) => bowler === score.bowler) ?? displaced;
    positions[positions.indexOf(own)] = displaced;
    positions[index] = isPresent(own) ? { ...own, kind: 'ABSENT' } : own;
  }
  return positions;
}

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
function slotsNow(party: Party, now: readonly Slot[], side: CardSide, newId: () => string): Slot[] {
  const lineUp = lineUpIn(side, party.gameNumber);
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

/** Each side's positions in the party's game, once it has this card. */
export const slotsUnder = (party: Party, pair: Pair, card: Card, newId: () => string) =>
  card.sides.map((side, index) => slotsNow(party, pair.slots[index] ?? [], side, newId));

/** A stored card may have no scores. The lane knows those that it reported, so they alone are no reason to replace it. */
function isNews(pair: Pair, card: Card, slots: Pair['slots']): boolean {
  const withScores =
    pair.card.sides.some(({ scores }) => scores) ||
    card.sides.some(({ scores }) => scores?.flat().some((score) => score?.typed));
  const textOf = (each: Card, own: Pair['slots']) =>
    JSON.stringify([{ ...each, version: 0 }, own], withScores ? undefined : withoutScores);
  return textOf(card, slots) !== textOf(pair.card, pair.slots);
}

const withoutScores = (key: string, value: unknown) => (key === 'scores' ? undefined : value);

export function updateMeeting(
  party: Party | null,
  { party: id, card }: CommandOf<'updateMeeting'>,
  { newId }: Moment,
): Event | null | Refusal {
  const pair = party?.id === id ? party.pair : undefined;
  if (!party || !pair) return refuse.meetingGone();
  if (card.version <= pair.card.version) return null;
  const slots = slotsUnder(party, pair, card, newId);
  return isNews(pair, card, slots) ? { type: 'MeetingUpdated', league: pair.league, card, slots } : null;
}

/** The next game's positions. `sheets` are the new sheets of the party's bowlers, in their order. */
export function nextSlots(
  { bowlers, gameNumber }: Party,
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
    slots: pair.card.sides.map((side) => slotsFor(lineUpIn(side, gameNumber + 1), newId, sheetOf)),
  };
}

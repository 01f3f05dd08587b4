import { z } from 'zod';
import { checkOf, command, type CommandIn, type Given } from '#contract/commands.ts';
import {
  anyId,
  flag,
  identifier,
  inputType,
  instant,
  lineOf,
  listOf,
  name,
  optional,
  wholeNumber,
} from '#contract/fields.ts';
import type { Refusal } from '#contract/refusal.ts';
import { alley } from '../../lane/rules/commands.ts';
import { bowler, checkLimit, checkPlayers, frames, limit, scoring } from '../../lane/rules/inputs.ts';
import { laneKey } from '../../lane/rules/lane-key.ts';
import { longestNote, mostBowlers, mostMinutes } from '../../lane/rules/limits.ts';
import { framesInGame } from '../../lane/rules/scoring/frame.ts';
import { largestParty, longestShowing, mostDaysAhead, mostLanesReserved, mostLanesWanted } from './limits.ts';
import { refuse } from './refusals.ts';

const id = anyId;
const bowlers = wholeNumber(1, largestParty);
const lanesWanted = wholeNumber(1, mostLanesWanted).describe(`How many it needs, up to ${mostLanesWanted}.`);
const lanes = listOf(identifier, 1, mostLanesReserved);
const minutes = wholeNumber(1, mostMinutes);
const note = lineOf(longestNote);
const players = listOf(bowler, 1, mostBowlers);

const seating = inputType('SeatingInput', { alley, players }, 'Who bowls on one lane.');
export type Seating = z.output<typeof seating>;

function twice(field: string, all: readonly string[] = []): Refusal | undefined {
  const twin = all.find((lane, index) => all.findIndex((each) => laneKey(each) === laneKey(lane)) < index);
  return twin === undefined ? undefined : refuse.laneTwice(field, twin);
}

const checkSeatings = (field: string, all: readonly Seating[]) =>
  twice(
    field,
    all.map((each) => each.alley),
  ) ?? all.map((each) => checkPlayers(each.players)).find(Boolean);

const peopleIn = (all: readonly Given<Seating>[]) =>
  all
    .slice(0, mostLanesReserved)
    .flatMap((each) => each.players.slice(0, mostBowlers).map(({ person }) => person));

export const commands = {
  addWaiting: command({
    about: 'Puts a party at the end of the waiting list, which empties when the business day ends.',
    input: { name, bowlers, lanes: lanesWanted.prefault(1) },
    needs: 'desk',
  }),
  updateWaiting: command({
    about: 'The party keeps its place. What is left out stays as it is.',
    input: { id, name: optional(name), bowlers: optional(bowlers), lanes: optional(lanesWanted) },
    needs: 'desk',
  }),
  callWaiting: command({
    about: 'Asks a party to the desk, on its ticket and on the public screen.',
    input: { id, called: z.boolean().prefault(true).describe('False takes it back.') },
    needs: 'desk',
  }),
  removeWaiting: command({
    about: 'False where the party had left the list already.',
    input: { id },
    needs: 'desk',
  }),
  restoreWaiting: command({
    about: 'Gives a party that was removed or seated today its place again. It clears no lane.',
    input: { id },
    needs: 'desk',
  }),
  seatWaiting: command({
    about:
      "Opens the lane and takes the party off the list: both, or neither. Its name becomes the visit's label.",
    input: {
      id,
      alley,
      players,
      others: listOf(seating, 0, mostLanesWanted - 1)
        .prefault([])
        .describe('Further lanes for the same party.'),
      limit: optional(limit),
      frames: frames.prefault(framesInGame),
      scoring,
    },
    needs: 'desk',
    names: (given) => peopleIn([given, ...given.others]),
    check: (given) => checkSeatings('others', [given, ...given.others]) ?? checkLimit(given.limit),
  }),

  reserve: command({
    about:
      "Holds lanes for a time. It is LANE_TAKEN where it overlaps another reservation or a league's night.",
    input: {
      name,
      lanes,
      from: instant.describe(`From now to ${mostDaysAhead} days ahead.`),
      minutes,
      note: optional(note),
      bowlers: optional(bowlers).describe('How many are expected.'),
      bumpers: flag,
      frames: frames.prefault(framesInGame),
    },
    needs: 'desk',
    check: (given) => twice('lanes', given.lanes),
  }),
  updateReservation: command({
    about:
      'What is left out stays as it is, and null clears note or bowlers. One that had lapsed is booked again.',
    input: {
      id,
      name: optional(name),
      lanes: optional(lanes),
      from: optional(instant),
      minutes: optional(minutes),
      note: note.nullish(),
      bowlers: bowlers.nullish(),
      bumpers: optional(z.boolean()),
      frames: optional(frames),
    },
    needs: 'desk',
    check: (given) => twice('lanes', given.lanes),
  }),
  cancelReservation: command({
    about: 'Frees its time, also where it has been seated. False where it was cancelled already.',
    input: { id },
    needs: 'desk',
  }),
  restoreReservation: command({
    about: 'Books one again that was cancelled, lapsed or seated, until its time is over. It clears no lane.',
    input: { id },
    needs: 'desk',
  }),
  seatReservation: command({
    about:
      'Opens all its lanes, or none, with its minutes from now as their limit. One that has lapsed can still be seated.',
    input: {
      id,
      lanes: optional(listOf(seating, 1, mostLanesReserved)).describe(
        'Each of its lanes. Left out, its bowlers are shared among them, unnamed and with its bumpers.',
      ),
    },
    needs: 'desk',
    names: (given) => peopleIn(given.lanes ?? []),
    check: (given) => checkSeatings('lanes', given.lanes ?? []),
  }),

  announce: command({
    about: "Shown on those lanes' screens, or on all.",
    input: { text: note, lanes: optional(lanes), seconds: wholeNumber(1, longestShowing).prefault(30) },
    needs: 'desk',
  }),
  withdrawMessage: command({
    about: 'Takes announce back. False where the message is no longer shown.',
    input: { id },
    needs: 'desk',
  }),
};

export type Command = CommandIn<typeof commands> | { readonly type: 'lapse'; readonly id: string };
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

export const check = checkOf(commands);

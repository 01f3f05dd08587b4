import { z } from 'zod';
import { checkOf, command, type CommandIn, type Fields, type Row } from '#contract/commands.ts';
import {
  anyId,
  flag,
  fromServer,
  identifier,
  lineOf,
  name,
  oneOf,
  optional,
  personId,
  version,
  wholeNumber,
} from '#contract/fields.ts';
import { foldCase } from '#contract/names.ts';
import type { Event } from './events.ts';
import {
  ball,
  bowler,
  changes,
  checkHandicap,
  checkLimit,
  checkPlayers,
  checkThrow,
  folded,
  frames,
  ifShort,
  limit,
  plainFoul,
  scoring,
} from './inputs.ts';
import { callReasons, laneId, type FinishedGame } from './lane.ts';
import { longestNote, longestPractice, mostBowlers, restorableMinutes } from './limits.ts';
import type { Card, Routing } from './pair/pair.ts';
import { refuse } from './refusals.ts';
import { framesInGame, pinsInRack } from './scoring/frame.ts';

export const alley = identifier.describe(
  'The lane. Case does not count, nor do the leading zeros of a number.',
);
const who = name.describe('The bowler. Case does not count.');

const thrown = {
  pins: ball.shape.pins.describe('How many pins fell, from 0 to 10.'),
  standing: ball.shape.standing.describe('The numbers of the pins left standing.'),
  foul: ball.shape.foul.describe('A foul counts as a ball, and scores 0.'),
};

const staleUnless = <T>(schema: z.ZodType<T>, what: string) =>
  optional(schema).describe(`The call is STALE unless ${what}.`);

const guards = {
  ifVersion: staleUnless(version, 'the lane is at this version'),
  ifScoreboard: staleUnless(anyId, "the party with this scoreboard's id is still on the lane"),
  ifRevisions: staleUnless(
    z.array(anyId).max(mostBowlers),
    "each of these is still a bowler's revision. Other bowlers may have bowled meanwhile",
  ),
};

/** For a game that has left the lane, `past` is what the history had once the lane was at `pastAt`. */
const finishedGame = {
  id: anyId,
  past: fromServer<FinishedGame | undefined>(),
  pastAt: fromServer<number | undefined>(),
};
const withoutPast = (given: object) => ({ ...given, past: undefined, pastAt: undefined });

/** A call is the same whichever lane of a pair it came by, and however it spells the lane and the bowler. */
const onLane = <Input extends z.ZodRawShape>(row: Row<Input>) => {
  const spec = command(row);
  return {
    ...spec,
    input: { route: fromServer<Routing | undefined>(), ...row.input },
    identity(given: { type: string; name?: string }) {
      const name = given.name && foldCase(given.name);
      const same = Object.assign({}, given, { route: undefined, alley: undefined, name });
      return spec.identity?.(same) ?? same;
    },
  };
};

const anySeat = { seat: (_command: unknown, _lane: unknown, own: string) => own };

export const commands = {
  roll: onLane({
    about:
      'Records a ball: its pins, the pins left standing, or a foul. Where several are given they must agree. The first ball opens a lane, and there a new name adds a bowler.',
    input: {
      alley,
      name: who,
      ...thrown,
      ifBowler: staleUnless(anyId, "this is still the id of the bowler's sheet"),
      ifFrame: staleUnless(wholeNumber(1, framesInGame), "this is still the bowler's nextBall.frame"),
      ifBall: staleUnless(wholeNumber(1, 3), "this is still the bowler's nextBall.ball"),
      ifPinsStanding: staleUnless(
        wholeNumber(1, pinsInRack),
        "this is still the bowler's nextBall.pinsStanding",
      ),
    },
    needs: { seat: (given) => foldCase(given.name) },
    check: checkThrow,
    identity: plainFoul,
  }),
  pinfall: onLane({
    about:
      'A ball from a sensor, which knows its lane and not the bowler. It goes to whoever is up there, and never opens a lane.',
    input: thrown,
    needs: 'place',
    check: checkThrow,
    identity: plainFoul,
  }),
  openLane: onLane({
    about: 'Sets a free lane up. On such a lane, a roll for an unknown name is NOT_FOUND.',
    input: {
      alley,
      players: z.array(bowler),
      scoring,
      frames: frames.prefault(framesInGame),
      limit: optional(limit).describe('Only the operator and the desk may give one.'),
      label: optional(name).describe('What staff know the party by.'),
    },
    needs: 'place',
    names: ({ players }) => players.slice(0, mostBowlers).map(({ person }) => person),
    check: (given) => checkPlayers(given.players) ?? checkLimit(given.limit),
    identity: (given) => ({ ...given, players: given.players.map(folded), frames: ifShort(given.frames) }),
  }),
  clearLane: onLane({
    about: 'Removes the lane and its game, or both lanes of a pair. Finished games stay in the history.',
    input: {
      mistaken: flag.describe(
        'Takes a seating back: a visit with no ball and no move then stays out of the reports. Only the operator and the desk may say so.',
      ),
      ...guards,
    },
    needs: 'place',
  }),
  restoreParty: onLane({
    about: `Takes clearLane back, for ${restorableMinutes} minutes and while the lane stays free. A league's meeting is seated again by its league.`,
    input: { scoreboard: anyId.describe("The party's id, which clearedFrom gives.") },
    needs: 'place',
  }),
  correctFrame: onLane({
    about:
      "Replaces the balls of a frame already begun. Only the bowler's latest frame may be left unfinished.",
    input: {
      name,
      frame: wholeNumber(1, framesInGame).describe('From 1 to 10.'),
      balls: z.array(ball),
      ...guards,
    },
    needs: 'place',
    check: ({ balls }) => balls.map((each, index) => checkThrow(each, `balls.${index}.`)).find(Boolean),
    identity: (given) => ({ ...given, balls: given.balls.map(plainFoul) }),
  }),
  undoRoll: onLane({
    about: "Takes back the bowler's last ball.",
    input: { name, ...guards },
    needs: 'place',
  }),
  reassignBalls: onLane({
    about:
      "Gives a bowler's last balls to the bowler who really threw them. Each keeps its count, and its leave where that can still be so.",
    input: {
      from: name,
      to: name,
      balls: wholeNumber(1, 21).prefault(1).describe('How many of the last balls.'),
      ...guards,
    },
    needs: 'place',
    identity: (given) => ({ ...given, from: foldCase(given.from), to: foldCase(given.to) }),
  }),
  addBowler: onLane({
    about: 'Adds a bowler at the end of the order.',
    input: { bowler, ...guards },
    needs: 'place',
    names: (given) => [given.bowler.person],
    check: (given) => checkHandicap(given.bowler),
    identity: (given) => ({ ...given, bowler: folded(given.bowler) }),
  }),
  updateBowler: onLane({
    about:
      "Renames or reorders a bowler, or changes the bowler's person, team, handicap, no-tap or bumpers. A renamed sheet is a guest's, unless the call gives `person` again.",
    input: { name: who, changes, ...guards },
    needs: 'place',
    names: (given) => [given.changes.person],
    check: (given) => checkHandicap(given.changes),
  }),
  removeBowler: onLane({
    about: "Takes a bowler off the lane. Finished games stay in the history, and in the team's totals.",
    input: { name: who, ...guards },
    needs: 'place',
  }),
  restoreBowler: onLane({
    about: "Takes the latest removeBowler of this game back, with the bowler's balls and place in the order.",
    input: { name: who, ...guards },
    needs: 'place',
  }),
  skipBowler: onLane({
    about:
      'Passes over a bowler who is late or away: they are not up until the others have finished. It ends with their next ball.',
    input: {
      name: who,
      skipped: z.boolean().prefault(true).describe('False gives the bowler their turn back.'),
      ...guards,
    },
    needs: 'place',
  }),
  nextGame: onLane({
    about:
      'Starts the next game of the series with the same bowlers. An unfinished game is abandoned. A series has up to 100 games.',
    input: guards,
    needs: 'place',
  }),
  undoNextGame: onLane({
    about:
      'Goes back to the game before, as it was left, while this one has no ball. A change of bowlers or a move ends that chance.',
    input: guards,
    needs: 'place',
  }),
  startPractice: onLane({
    about:
      "Starts practice before a league meeting's first ball. No ball scores until it ends. During practice, it sets the time that is left.",
    input: {
      minutes: wholeNumber(1, longestPractice).describe(`From now: 1 to ${longestPractice}.`),
      ...guards,
    },
    needs: 'place',
  }),
  endPractice: onLane({
    about: "Ends a meeting's practice before its time, so that the next ball scores.",
    input: guards,
    needs: 'place',
  }),
  transferLane: onLane({
    about:
      "Moves a party to a free lane, or a league's meeting to a free pair, as after a breakdown. All the lanes change, or none.",
    input: {
      to: identifier.describe('A free lane.'),
      toSecond: optional(identifier).describe(
        "For a pair, its second lane. Left out, it is the number after to's.",
      ),
      ...guards,
    },
    needs: 'desk',
    check: ({ to, toSecond }) =>
      toSecond && laneId(toSecond) === laneId(to) ? refuse.sameLane() : undefined,
    identity: (given) => ({
      ...given,
      to: laneId(given.to),
      toSecond: given.toSecond && laneId(given.toSecond),
    }),
  }),
  setPlayLimit: onLane({
    about:
      'Minutes and games count from the opening, so this extends or shortens. Null takes the limit away.',
    input: { limit: optional(limit), ...guards },
    needs: 'desk',
    check: (given) => checkLimit(given.limit),
  }),
  setOutOfOrder: command({
    about: 'Nothing opens on a lane that is out of order, or moves to it. A party that is there plays on.',
    input: { outOfOrder: z.boolean(), note: optional(lineOf(longestNote)).describe('For staff.') },
    needs: 'desk',
  }),
  callDesk: command({
    about: 'The call stands until it is answered or withdrawn. Each lane of a pair has its own.',
    input: { reason: oneOf('CallReason', callReasons) },
    needs: anySeat,
  }),
  cancelCall: command({ about: 'Takes callDesk back.', input: {}, needs: anySeat }),
  answerCall: command({ about: "Ends a lane's call, and tells its keypad so.", input: {}, needs: 'desk' }),
  voidGame: command({
    about: 'Strikes a finished game from the statistics and the high scores.',
    input: {
      ...finishedGame,
      voided: z.boolean().prefault(true).describe('False takes it back.'),
    },
    needs: 'desk',
    identity: (given) => withoutPast({ ...given, voided: given.voided ? undefined : false }),
  }),
  giveGame: command({
    about: 'Says whose a finished game is. It keeps the name on its sheet.',
    input: { ...finishedGame, person: optional(personId).describe("Null makes it a guest's game again.") },
    needs: 'desk',
    names: ({ person }) => [person],
    identity: withoutPast,
  }),
  disownGame: command({
    about:
      "Says that someone else bowled a finished game in a person's name. It leaves their games, all statistics and the high scores, until that is taken back or giveGame says whose it is. It is for that person and the desk.",
    input: {
      ...finishedGame,
      /** Whose the game was when the caller's right to it was judged. */
      person: fromServer<string>(),
      disowned: z.boolean().prefault(true).describe('False takes it back.'),
    },
    needs: { people: ({ person }) => [person] },
    identity: ({ type, id, disowned }) => [type, id, disowned],
  }),
};

/** What a league tells a pair. */
type FromLeague =
  | ({ readonly type: 'seatMeeting' } & Omit<Extract<Event, { type: 'MeetingSeated' }>, 'type'>)
  | { readonly type: 'updateMeeting'; readonly party: string; readonly card: Card };

export type Command = CommandIn<typeof commands> | FromLeague | { readonly type: 'endTime' };
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
export type Guards = Fields<typeof guards>;

export const check = checkOf(commands);

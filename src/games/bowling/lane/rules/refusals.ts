import { quote } from '#contract/fields.ts';
import {
  bad,
  barred,
  exists,
  inUse,
  notFound,
  overLimit,
  refusal,
  stale,
  type RefusalTable,
} from '#contract/refusal.ts';
import type { BowlingCode } from '../../refusals.ts';
import { ballsBowledAgain, mostBowlers, restorableMinutes } from './limits.ts';

type InFrame = Readonly<{ name: string; frame: number }>;

/** The ball that a call was for, and the one that is due. */
type NextBall = Readonly<Record<'frame' | 'ball' | 'pinsStanding', number>>;
type Balls = Readonly<{ name: string; frame: number | null; ball: number | null; next: NextBall | null }>;

const dueOf = ({ name }: Balls, { ball, frame, pinsStanding }: NextBall) =>
  `${name} is at ball ${ball} of frame ${frame}, with ${pinsStanding} standing.`;

export const refuse = {
  noGame: (alley: string) => notFound('no-game', { alley }).saying(`Lane ${alley} has no game.`),
  noScoreboard: () => notFound(null).saying('No lane has a scoreboard with this id.'),
  laneInUse: (alley: string) => exists('lane-in-use', { alley }).saying(`Lane ${alley} already has a game.`),
  noLane: (field: string, alley: string) =>
    bad(field, 'no-lane', { alley }).saying(`The venue has no lane ${alley}: PLACAR_LANES does not name it.`),
  twoAlleys: (inBody: unknown, inPath: string) =>
    bad('alley', null).saying(`alley is ${quote(inBody)} in the body, but ${quote(inPath)} in the path.`),
  noPlayers: () => bad('players', null).saying('players must name at least one bowler.'),
  seriesOver: (limit: number, inLeague: boolean) =>
    overLimit('series-over', { limit }).saying(
      inLeague
        ? `This league bowls ${limit} games a week, and this is the last.`
        : `A series has at most ${limit} games. Clear the lane and open it again to go on.`,
    ),

  outOfOrder: (alley: string) =>
    refusal('OUT_OF_ORDER', null, { alley }).saying(`Lane ${alley} is out of order.`),
  oneLimit: () => bad('limit', 'one-limit').saying('limit must have either minutes or games.'),
  leaguesGames: () =>
    bad('alley', 'league-limit').saying("A meeting bowls its league's games, and takes no limit."),
  timeUp: () => refusal('LIMIT_REACHED', 'time-up').saying("The party's time is up. The desk can extend it."),
  gamesOver: (games: number) =>
    refusal('LIMIT_REACHED', 'games-over', { games }).saying(
      `The party's limit is ${games} ${games === 1 ? 'game' : 'games'}. The desk can extend it.`,
    ),
  desksLimit: () => barred('desks-limit').saying('Only the operator and the desk may set a limit.'),
  limited: () => barred('limited').saying('Under a limit, only the desk may add a bowler.'),
  undoneEnough: () =>
    barred('undone-enough', { limit: ballsBowledAgain }).saying(
      `Under a limit, a party may bowl ${ballsBowledAgain} balls again for each bowler and game. Correct the whole frame, or ask the desk.`,
    ),

  noBowler: (name: string) =>
    notFound('no-bowler', { name }).saying(`No bowler on this lane is named ${name}.`),
  nameTaken: (name: string) => exists('name-taken', { name }).saying(`${name} is already on this lane.`),
  personTaken: (name: string) =>
    exists('person-taken', { name }).saying(`That person is already on this lane, as ${name}.`),
  tooManyBowlers: () =>
    overLimit(null, { limit: mostBowlers }).saying(`A lane takes at most ${mostBowlers} bowlers.`),
  noPlace: (value: number, max: number) =>
    bad('changes.place', null, { value, min: 1, max }).saying(
      `changes.place must be from 1 to ${max}, the number of bowlers, not ${value}.`,
    ),
  twoHandicaps: () => bad('handicap', null).saying('Give handicap or handicapFrom, not both.'),
  member: () =>
    barred('member').saying(
      "A party's link cannot set a member name, since that changes a regular's statistics. Ask the desk.",
    ),
  nameLocked: () => barred('name-locked').saying('The desk has locked this name.'),
  lock: () => barred('lock').saying('Only the operator and the desk may lock or unlock a name.'),

  noPins: (field: string) => bad(field, null).saying(`${field} is missing.`),
  foulWithPins: (field: string, pins: number) =>
    bad(field, null).saying(`A foul scores 0, so ${field} cannot be ${pins}.`),
  tooManyPins: ({ name, frame }: InFrame, pins: number, standing: number) =>
    refusal('TOO_MANY_PINS', null, { name, frame, pins, standing }).saying(
      `${name} has ${standing} of the pins standing in frame ${frame}, so ${pins} cannot fall.`,
    ),
  pinRisen: (at: InFrame, pin: number) =>
    bad('standing', 'pin-risen', at).saying(
      `In frame ${at.frame}, pin ${pin} has already fallen, so it cannot be standing.`,
    ),
  tooManyLeft: (at: InFrame, left: number, up: number) =>
    bad('standing', 'pin-risen', at).saying(
      `In frame ${at.frame}, ${left} pins cannot be left where ${up} stood.`,
    ),
  foulWithFall: (at: InFrame, fell: number) =>
    bad('standing', 'foul-with-pins', at).saying(
      `In frame ${at.frame}, a foul scores 0, but the pins standing say that ${fell} fell.`,
    ),
  disagree: (at: InFrame, pins: number, fell: number) =>
    bad('standing', 'disagree', at).saying(
      `In frame ${at.frame}, pins is ${pins}, but the pins standing say that ${fell} fell.`,
    ),

  notBegun: (at: InFrame) =>
    bad('frame', 'not-begun', at).saying(`${at.name} has not begun frame ${at.frame}.`),
  tooManyBalls: (at: InFrame, ball: number) =>
    bad('balls', 'too-many-balls', at).saying(`In frame ${at.frame}, ball ${ball} is one too many.`),
  sheetFull: (name: string, frame: number) =>
    bad('balls', 'too-many-balls', { name, frame }).saying(
      `${name} has no ball left to throw after frame ${frame}.`,
    ),
  tooFewBalls: (at: InFrame) =>
    bad('balls', 'too-few-balls', at).saying(
      `In frame ${at.frame}, a ball is missing. Only a bowler's latest frame may be left unfinished.`,
    ),
  sameBowler: (name: string) => bad('to', 'same-bowler').saying(`from and to are both ${name}.`),
  noBall: (name: string, thrown: number, wanted: number) =>
    notFound('no-ball', { name, thrown }).saying(
      thrown === 0
        ? `${name} has thrown no ball in this game.`
        : `${name} has thrown only ${thrown} of the ${wanted} balls.`,
    ),

  noGameBefore: () =>
    notFound('no-game-before').saying(
      'There is no game to go back to: none came before this one on this lane, or it or its bowlers have since been changed.',
    ),
  gameBegun: (game: number, name: string) =>
    inUse('game-begun', { game, name }).saying(`${name} has a ball in game ${game}. Undo its balls first.`),
  notRemoved: (name: string) =>
    notFound('not-removed', { name }).saying(
      `${name} cannot be brought back: only the bowler who was last removed from this game can, while their game is unchanged in the history.`,
    ),
  notCleared: () =>
    notFound('not-cleared').saying(
      `That party cannot be brought back: only the last to be cleared from this lane can, for ${restorableMinutes} minutes.`,
    ),

  partyGone: () => stale('party-gone').saying('This call was for a party that is no longer on the lane.'),
  sheetChanged: () =>
    stale('sheet-changed').saying('This call was for a sheet that has since changed, or left the lane.'),
  sheetGone: (name: string) =>
    stale('sheet-gone', { name }).saying(
      `This ball was for a sheet of ${name}'s that is no longer on the lane.`,
    ),
  ballPassed: (balls: Balls) =>
    stale('ball-passed', balls).saying(
      balls.next
        ? `That ball has been entered already. ${dueOf(balls, balls.next)}`
        : `${balls.name} has finished.`,
    ),
  otherBall: (balls: Balls, next: NextBall) =>
    stale('sheet-changed', balls).saying(`The sheet is not as this call expects. ${dueOf(balls, next)}`),

  rerouted: () => stale('rerouted').saying('The lane has just joined or left a pair. Send the call again.'),
  meetingGone: () => stale('party-gone').saying('That meeting is not on this lane.'),
  noSecondLane: () =>
    bad('toSecond', 'pair').saying('A pair moves to two lanes. Give the second as toSecond.'),
  sameLane: () => bad('toSecond', null).saying('to and toSecond are the same lane.'),
  leaguesOwn: () =>
    bad('alley', 'league-line-up').saying(
      "A meeting's bowlers are its league's. Change them there, with setLineUp.",
    ),
  noMeeting: () => bad('alley', 'open-play').saying("Only a league's meeting has practice."),
  meetingBegun: () =>
    inUse('meeting-begun').saying("Practice comes before a meeting's first ball. Undo its balls first."),
  gameRecorded: (game: number) =>
    exists('game-recorded', { game }).saying(`The league has every score of game ${game} already.`),

  noFinishedGame: (id: string) => notFound('no-game').saying(`No finished game has the id ${quote(id)}.`),
  gameNotHere: (version: number) =>
    stale(null, { version }).saying('That game is not a finished one on this lane.'),
  gameOfOther: (version: number) => stale(null, { version }).saying("That game is now someone else's."),
  gameOfGuest: () =>
    bad('id', 'guest').saying("That game is a guest's, so nobody can disown it. voidGame strikes it out."),
} satisfies RefusalTable<BowlingCode>;

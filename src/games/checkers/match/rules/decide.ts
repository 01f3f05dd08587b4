import type { Moment } from '#contract/kind.ts';
import { Refusal, staleVersion } from '#contract/refusal.ts';
import { arrangementIn } from './arrangement.ts';
import { endOnTime, timeAfterMove, timeLeft, timeOwed } from './clock.ts';
import type { Command, Gesture, CommandOf, SetUp } from './commands.ts';
import { bothForfeit, endOf, lossOf } from './ending.ts';
import { followBoard } from './entered.ts';
import type { Event, Player } from './events.ts';
import { makeFen, parseSetUp } from './fen.ts';
import { findMove } from './moves/find-move.ts';
import { isDeserted, matchIn, runningClock, storedIn, type Match, type State } from './match.ts';
import { answerRematch, gesture } from './offers.ts';
import { applyMove, startPosition } from './position.ts';
import { readRoute } from './moves/route.ts';
import { refuse } from './refusals.ts';
import { importMatch, removeOrRestore } from './removal.ts';
import { refusePlayers } from './set-up.ts';
import { isComputer, opponent, playerOf, sides } from './side.ts';
import { variants } from './variant.ts';

export function decide(state: State, command: Command, moment: Moment): Event | null | Refusal {
  if (command.type === 'createMatch' || command.type === 'arrangeMatch') return create(state, command);
  if (command.type === 'importMatch') return importMatch(state, command);
  if (command.type === 'removeMatch' || command.type === 'restoreMatch')
    return removeOrRestore(state, command);
  if (command.type === 'takeSideBack') return takeSideBack(storedIn(state), command.person);
  if (command.type === 'amendEntry' || command.type === 'reseatEntry' || command.type === 'dropEntry')
    return followBoard(state, command);
  const match = matchIn(state, 'only' in command ? command.only : undefined);
  if (match instanceof Refusal) return match;
  if (command.type === 'callFlag') return fallenFlag(match, moment) ?? giveTimeBack(match, moment);
  if (command.type === 'move') return play(match, command, moment);
  if (command.type === 'giveSide') return giveSide(match, command);
  if (command.type === 'callOff') return match.end ? null : { type: 'CalledOff', end: command.end };
  if (command.type === 'rated')
    return match.ratingChanges ? null : { type: 'RatingsChanged', ...command.changes };
  if (command.type === 'rematchMade')
    return match.rematch?.made === false ? { type: 'RematchMade', match: match.rematch.id } : null;
  if (command.type === 'offerRematch' || command.type === 'declineRematch')
    return refuseAction(match, command, moment) ?? answerRematch(match, command, moment);
  if (command.type === 'openBoard')
    return !match.end && isDeserted(match)
      ? (fallenFlag(match, moment) ?? { type: 'BoardOpened', side: command.side })
      : null;
  if (match.end) return refuse.matchOver(match.end);
  const flag = fallenFlag(match, moment);
  if (flag) return flag;
  if (command.type === 'engineFailed') return engineFailed(command, moment);
  if (command.type === 'adjudicate')
    return { type: 'Adjudicated', end: { result: command.result, ending: 'ADJUDICATED' } };
  return refuseAction(match, command, moment) ?? gesture(match, command, moment);
}

/** Whatever comes after the flag ends the match on time, in place of what it asked for. */
function fallenFlag(match: Match, moment: Moment): Event | null {
  const { turn } = match.position;
  const end = endOnTime(runningClock(match), turn, moment);
  if (!end) return null;
  return {
    type: 'FlagFell',
    side: turn,
    end: !match.waiting ? end : isDeserted(match) ? bothForfeit : lossOf(turn, 'FORFEIT'),
  };
}

function engineFailed(
  { side, cause, ifVersion }: CommandOf<'engineFailed'>,
  moment: Moment,
): Event | Refusal {
  return (
    staleVersion(ifVersion, moment.version) ?? {
      type: 'EngineFailed',
      side,
      cause,
      end: lossOf(side, 'FORFEIT'),
    }
  );
}

function giveTimeBack(match: Match, moment: Moment): Event | null {
  const [clock, { turn }] = [runningClock(match), match.position];
  const givenMs = timeOwed(clock, moment);
  if (!clock || givenMs === 0) return null;
  return { type: 'TimeGivenBack', side: turn, givenMs, leftMs: timeLeft(clock, turn, moment.at - givenMs) };
}

function refuseAction(
  match: Match,
  command: CommandOf<'move'> | Gesture,
  { version }: Moment,
): Refusal | undefined {
  const { type, side, byComputer, ifVersion, ifPly } = command;
  if (type !== 'resign' && !byComputer && isComputer(playerOf(match, side)))
    return refuse.computersSide(side);
  // A move that a player made during an outage is for the same board, whatever time has been given back since.
  const sameBoard = !byComputer && ifVersion !== undefined && ifVersion >= (match.beforeTimeBack ?? Infinity);
  return (
    staleVersion(sameBoard ? Math.max(ifVersion, version) : ifVersion, version) ?? stalePly(ifPly, match)
  );
}

function stalePly(ifPly: number | undefined, { moves: { length: ply } }: Match): Refusal | undefined {
  if (ifPly === undefined || ifPly === ply) return undefined;
  return refuse.otherPosition(ifPly, ply);
}

function giveSide(match: Match, { side, person }: CommandOf<'giveSide'>): Event | null | Refusal {
  const player = playerOf(match, side);
  if (player.person === person) return null;
  if (match.rated) return refuse.ratedSides();
  return (
    refusePlayers({ ...player, person }, playerOf(match, opponent(side))) ?? {
      type: 'SideGiven',
      side,
      person,
      name: player.name,
    }
  );
}

function takeSideBack(match: Match | undefined, person: string): Event | null | Refusal {
  const side = match && sides.find((each) => playerOf(match, each).person === person);
  return side ? giveSide(match, { type: 'giveSide', side, person: undefined }) : null;
}

/** So results, lists and PDN say which engine played. */
const named = (player: Player): Player =>
  player.engine ? { ...player, name: player.name ?? player.engine } : player;

function create(state: State, command: SetUp): Event | Refusal {
  const { variant: name, fen, current, black, white, tags, clock } = command;
  if (storedIn(state)) return refuse.matchExists(state.id);
  const variant = variants[name];
  const position = fen === undefined ? startPosition(variant) : parseSetUp(variant, fen);
  if (position instanceof Refusal) return position;
  const end = endOf(variant, position);
  return {
    type: 'MatchCreated',
    variant: name,
    fen: makeFen(variant, position),
    ...(current && { current }),
    ...(black && { black: named(black) }),
    ...(white && { white: named(white) }),
    ...(tags && { tags }),
    ...(clock && { clock }),
    ...arrangementIn(command),
    ...(end && { end }),
  };
}

function play(match: Match, command: CommandOf<'move'>, moment: Moment): Event | Refusal {
  const { side } = command;
  const { position, clock } = match;
  const variant = variants[match.variant];
  const route = readRoute(variant, command, 'ownNames');
  if (route instanceof Refusal) return route;
  if (match.end) return refuse.matchOver(match.end);
  const obstacle = fallenFlag(match, moment) ?? refuseAction(match, command, moment);
  if (obstacle) return obstacle;
  if (side !== position.turn) return refuse.notYourTurn(side, position.turn);
  const move = findMove(variant, position, route);
  if (move instanceof Refusal) return move;
  const end = endOf(variant, applyMove(variant, position, move), [...match.moves, move], match.start);
  const offerLapsed = match.drawOfferedBy === opponent(side);
  return {
    type: 'MovePlayed',
    move,
    ...(offerLapsed && { offerLapsed }),
    ...(clock && { leftMs: timeAfterMove(clock, side, moment) }),
    ...(end && { end }),
  };
}

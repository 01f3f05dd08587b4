import type { Moment } from '../../../engine/game.ts';
import { Refusal, staleVersion } from '../../../engine/refusal.ts';
import type { Command, CreateMatch, Gesture, PlayMove } from './commands.ts';
import { endOf, lossOf, type End } from './ending.ts';
import type { Event } from './events.ts';
import { makeFen, parseFen } from './fen.ts';
import { findMove } from './find-move.ts';
import { matchIn, type Match, type State } from './match.ts';
import { applyMove, startPosition } from './position.ts';
import { readRoute } from './route.ts';
import { opponent } from './side.ts';
import { variants } from './variant.ts';

export function decide(state: State, command: Command, { version }: Moment): Event | null | Refusal {
  if (command.type === 'createMatch') return create(state, command);
  const match = matchIn(state);
  if (match instanceof Refusal) return match;
  if (command.type === 'move') return play(match, command, version);
  return match.end ? matchOver(match.end) : gesture(match, command);
}

function create({ id, match }: State, { variant: name, fen, current }: CreateMatch): Event | Refusal {
  if (match) return new Refusal('ALREADY_EXISTS', `The match ${id} exists already.`, { match: id });
  const variant = variants[name];
  const position = fen === undefined ? startPosition(variant) : parseFen(variant, fen);
  if (position instanceof Refusal) return position;
  const end = endOf(variant, position);
  return {
    type: 'MatchCreated',
    variant: name,
    fen: makeFen(variant, position),
    ...(current && { current }),
    ...(end && { end }),
  };
}

function play(match: Match, command: PlayMove, version: number): Event | Refusal {
  const { side } = command;
  const { position } = match;
  const variant = variants[match.variant];
  const route = readRoute(variant, command);
  if (route instanceof Refusal) return route;
  if (match.end) return matchOver(match.end);
  const stale = staleVersion(command.ifVersion, version);
  if (stale) return stale;
  if (side !== position.turn) {
    return new Refusal('NOT_YOUR_TURN', `It is ${position.turn}'s turn, not ${side}'s.`, {
      side,
      turn: position.turn,
    });
  }
  const move = findMove(variant, position, route);
  if (move instanceof Refusal) return move;
  const end = endOf(variant, applyMove(variant, position, move), [...match.moves, move]);
  const offerLapsed = match.drawOfferedBy === opponent(side);
  return { type: 'MovePlayed', move, ...(offerLapsed && { offerLapsed }), ...(end && { end }) };
}

function gesture({ drawOfferedBy }: Match, { type, side }: Gesture): Event | null {
  const onOffer = drawOfferedBy === opponent(side);
  switch (type) {
    case 'offerDraw':
      if (onOffer) return { type: 'DrawAgreed', side, end: { result: 'DRAW', ending: 'AGREEMENT' } };
      return drawOfferedBy === side ? null : { type: 'DrawOffered', side };
    case 'declineDraw':
      return onOffer ? { type: 'DrawDeclined', side } : null;
    case 'resign':
      return { type: 'Resigned', side, end: lossOf(side, 'RESIGNATION') };
  }
}

function matchOver({ result, ending }: End): Refusal {
  return new Refusal('MATCH_OVER', `The match is over: ${result} by ${ending}.`, { result, ending });
}

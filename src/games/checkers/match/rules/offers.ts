import type { Moment } from '#contract/kind.ts';
import type { Refusal } from '#contract/refusal.ts';
import { isSerious } from './arrangement.ts';
import { timeLeft, timeOf, timeOwed, withoutIncrement } from './clock.ts';
import type { Gesture } from './commands.ts';
import { aborted, lossOf } from './ending.ts';
import type { Event } from './events.ts';
import type { Match } from './match.ts';
import { refuse } from './refusals.ts';
import { isComputer, opponent, playerOf, type Side } from './side.ts';

type Decision = Event | null | Refusal;

/** What a side does other than move, in a match that is in play. */
export function gesture(match: Match, command: Gesture, moment: Moment): Decision {
  const { type, side } = command;
  if (type === 'resign') return { type: 'Resigned', side, end: lossOf(side, 'RESIGNATION') };
  if (type === 'offerDraw' || type === 'acceptDraw' || type === 'declineDraw') return draw(match, command);
  if (type === 'withdrawDraw') return match.drawOfferedBy === side ? { type: 'DrawWithdrawn', side } : null;
  return refuseInEarnest(match) ?? (type === 'abort' ? abort(match, side) : takeback(match, command, moment));
}

function draw({ drawOfferedBy }: Match, { type, side }: Gesture): Decision {
  const onOffer = drawOfferedBy === opponent(side);
  if (type === 'declineDraw') return onOffer ? { type: 'DrawDeclined', side } : null;
  if (onOffer) return { type: 'DrawAgreed', side, end: { result: 'DRAW', ending: 'AGREEMENT' } };
  if (type === 'acceptDraw') return refuse.noOffer('draw', side);
  return drawOfferedBy === side ? null : { type: 'DrawOffered', side };
}

function refuseInEarnest(match: Match): Refusal | undefined {
  if (!isSerious(match)) return undefined;
  return refuse.inEarnest(match.board ? 'tournament' : 'rated');
}

function abort({ moves }: Match, side: Side): Decision {
  return moves.length < 2 ? { type: 'Aborted', side, end: aborted } : refuse.bothMoved();
}

function takeback(match: Match, { type, side }: Gesture, moment: Moment): Decision {
  const other = opponent(side);
  const onOffer = match.takebackOfferedBy === other;
  if (type === 'declineTakeback') return onOffer ? { type: 'TakebackDeclined', side } : null;
  if (type === 'withdrawTakeback')
    return match.takebackOfferedBy === side ? { type: 'TakebackWithdrawn', side } : null;
  if (onOffer) return undo(match, other, moment);
  if (type === 'acceptTakeback') return refuse.noOffer('takeback', side);
  if (match.moves.length < pliesBack(match, side)) return refuse.noMove(side);
  if (isComputer(playerOf(match, other))) return undo(match, side, moment);
  return match.takebackOfferedBy === side ? null : { type: 'TakebackOffered', side };
}

/** A side's last move, and any reply. */
const pliesBack = ({ position }: Match, side: Side) => (position.turn === side ? 2 : 1);

/** The time that was used stays used, and each move takes its increment with it. */
function undo(match: Match, side: Side, moment: Moment): Event {
  const { clock, position } = match;
  const event = { type: 'TakenBack', side, plies: pliesBack(match, side) } as const;
  if (!clock) return event;
  const leftMs = timeLeft(clock, position.turn, moment.at - timeOwed(clock, moment));
  return {
    ...event,
    leftMs: side === position.turn ? withoutIncrement(clock, leftMs) : leftMs,
    otherMs: withoutIncrement(clock, timeOf(clock, opponent(position.turn))),
  };
}

export function answerRematch(match: Match, { type, side }: Gesture, { newId }: Moment): Decision {
  if (match.board ?? match.imported) return refuse.noRematch(match.board ? 'tournament' : 'imported');
  if (!match.end) return refuse.inPlay();
  if (match.rematch) return null;
  if (type === 'declineRematch') return match.rematchOfferedBy ? { type: 'RematchDeclined', side } : null;
  if (match.rematchOfferedBy === opponent(side) || isComputer(playerOf(match, opponent(side))))
    return { type: 'RematchAgreed', side, match: newId() };
  return match.rematchOfferedBy === side ? null : { type: 'RematchOffered', side };
}

import type { Moment } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import type { Command } from './commands.ts';
import type { Event } from './events.ts';
import { changeGame } from './finished-game.ts';
import { misrouted, staleLane } from './guards.ts';
import { bowlerNamed, isOutOfOrder, playOn, type Bowler, type Lane } from './lane.ts';
import { correctFrame, reassignBalls, undoRoll } from './mend.ts';
import { nextGame } from './next-game.ts';
import { decideNotice } from './notices.ts';
import { updateMeeting } from './pair/line-up.ts';
import { endPractice, isPractising, startPractice } from './pair/practice.ts';
import { refuse } from './refusals.ts';
import { pinfall } from './scoring/pinfall.ts';
import { roll, whose } from './roll.ts';
import { addBowler, openLane, skipBowler, updateBowler } from './roster.ts';
import { clearing } from './visit/clearing.ts';
import { barredBall, barredGame, endTime, isLimitReached, lastFrameOf, setLimit } from './visit/limit.ts';
import { restoreBowler, restoreParty, undoNextGame } from './way-back.ts';

const ofRoster: readonly Command['type'][] = ['addBowler', 'updateBowler', 'removeBowler', 'restoreBowler'];

/** Sent again later, a call that found nothing to do would hit the next bowler or party. Storing it spends its request id. */
const discarded = ({ repeatable }: Moment, bowler?: Bowler): Event | null =>
  repeatable ? { type: 'CallDiscarded', sheet: bowler && whose(bowler) } : null;

/** Stored even with no request id, so that the reply can say why the ball did not score. */
const inPractice = (bowler?: Bowler): Event => ({
  type: 'CallDiscarded',
  sheet: bowler && whose(bowler),
  practice: true,
});

export function decide(lane: Lane, command: Command, moment: Moment): Event | null | Refusal {
  const { party } = lane;
  const play = playOn(lane);
  if (command.type === 'openLane') return openLane(lane, command, moment);
  if (command.type === 'endTime') return endTime(play, moment);
  if (
    command.type === 'setOutOfOrder' ||
    command.type === 'callDesk' ||
    command.type === 'cancelCall' ||
    command.type === 'answerCall'
  )
    return decideNotice(lane.notices ?? {}, command) ?? discarded(moment);
  if (command.type === 'updateMeeting') return updateMeeting(party, command, moment);
  if (command.type === 'seatMeeting')
    throw new Error('A meeting is seated on both its lanes, by decideTogether.');
  if (command.type === 'voidGame' || command.type === 'giveGame' || command.type === 'disownGame')
    return changeGame(lane, command, moment);
  const astray = misrouted(lane, command);
  if (astray) return astray;
  if (command.type === 'roll') {
    if (!party && isOutOfOrder(lane)) return refuse.outOfOrder(lane.alley);
    const ball = roll(party, command, moment);
    if (ball instanceof Refusal) return ball;
    const bowler = bowlerNamed(party?.bowlers ?? [], command.name);
    const barred = play && barredBall(play, bowler, moment);
    if (barred) return barred;
    if (!ball) return discarded(moment, bowler);
    return isPractising(party, moment) ? inPractice(bowler) : ball;
  }
  if (command.type === 'pinfall') {
    if (isPractising(party, moment)) return inPractice();
    return (
      (play && isLimitReached(play, moment.at) ? null : pinfall(party, command, moment)) ?? discarded(moment)
    );
  }
  if (command.type === 'restoreParty') return restoreParty(lane, command, moment);
  const stale = staleLane(party, moment.version, command);
  if (stale) return stale;
  if (!party || !play) return command.type === 'clearLane' ? discarded(moment) : refuse.noGame(lane.alley);
  if (command.type === 'clearLane') return party.pair ? refuse.rerouted() : clearing(play, command);
  if (party.pair && ofRoster.includes(command.type)) return refuse.leaguesOwn();

  if (command.type === 'addBowler') return addBowler(party, command, moment);
  if (command.type === 'restoreBowler') return restoreBowler(party, lane, command);
  if (command.type === 'undoNextGame') return undoNextGame(play, lane, moment);
  if (command.type === 'reassignBalls')
    return reassignBalls(party, command, lastFrameOf(play, moment.at) ?? Infinity);
  if (command.type === 'setPlayLimit') return setLimit(play, command.limit, moment) ?? discarded(moment);
  if (command.type === 'startPractice') return startPractice(party, command);
  if (command.type === 'endPractice') return endPractice(party, moment) ?? discarded(moment);
  if (command.type === 'nextGame') {
    const start = barredGame(play, moment.at) ?? nextGame(party, moment);
    return start instanceof Refusal ? start : { type: 'GameStarted', ...start };
  }
  if (command.type === 'transferLane')
    throw new Error('A transfer is decided on both its lanes, by decideTogether.');

  const bowler = bowlerNamed(party.bowlers, command.name);
  if (!bowler) return refuse.noBowler(command.name);
  switch (command.type) {
    case 'correctFrame':
      return correctFrame(bowler, party, command);
    case 'undoRoll':
      return undoRoll(bowler);
    case 'updateBowler':
      return updateBowler(party, bowler, command);
    case 'removeBowler':
      return { type: 'BowlerRemoved', ...whose(bowler) };
    case 'skipBowler':
      return skipBowler(bowler, command);
  }
}

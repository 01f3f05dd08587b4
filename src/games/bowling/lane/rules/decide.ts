import type { Moment, Versioned } from '../../../../engine/kind.ts';
import { Refusal } from '../../../../engine/refusal.ts';
import type { Command, CommandOf } from './commands.ts';
import type { Event } from './events.ts';
import { changeGame } from './finished-game.ts';
import { staleLane } from './guards.ts';
import { bowlerNamed, laneInUse, noBowler, noGame, type Lane, type Party } from './lane.ts';
import { longestSeries } from './limits.ts';
import { correctFrame, reassignBalls, undoRoll } from './mend.ts';
import { roll, whose } from './roll.ts';
import { addBowler, openLane, skipBowler, updateBowler } from './roster.ts';
import { total } from './sheet.ts';

type Decision = Event | null | Refusal;

export function decide(lane: Lane, command: Command, moment: Moment): Decision {
  const { party } = lane;
  if (command.type === 'roll') return roll(party, command, moment);
  if (command.type === 'openLane') return party ? laneInUse(lane.alley) : openLane(command, moment);
  if (command.type === 'voidGame' || command.type === 'giveGame') return changeGame(lane, command, moment);
  const stale = staleLane(party, moment.version, command);
  if (stale) return stale;
  if (command.type === 'clearLane') return party && { type: 'LaneCleared', party: party.id };
  if (!party) return noGame(lane.alley);

  switch (command.type) {
    case 'addBowler':
      return addBowler(party, command, moment);
    case 'reassignBalls':
      return reassignBalls(party, command);
    case 'nextGame':
      return nextGame(party, moment);
    case 'transferLane':
      throw new Error('A transfer is decided on both its lanes, by decideTogether.');
    case 'correctFrame':
    case 'undoRoll':
    case 'updateBowler':
    case 'removeBowler':
    case 'skipBowler':
      return forBowler(party, command);
  }
}

function forBowler(
  party: Party,
  command: CommandOf<'correctFrame' | 'undoRoll' | 'updateBowler' | 'removeBowler' | 'skipBowler'>,
): Decision {
  const bowler = bowlerNamed(party.bowlers, command.name);
  if (!bowler) return noBowler(command.name);
  switch (command.type) {
    case 'correctFrame':
      return correctFrame(bowler, party.scoring, command);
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

function nextGame({ bowlers, gameNumber, scoring }: Party, { newId }: Moment): Event | Refusal {
  if (gameNumber >= longestSeries) {
    const message = `A series has at most ${longestSeries} games. Clear the lane and open it again to go on.`;
    return new Refusal('LIMIT_EXCEEDED', message, { reason: 'series-over', limit: longestSeries });
  }
  const sheets = bowlers.map(({ finish, sheet, handicap }) => ({
    bowler: newId(),
    result: finish ? { total: total(sheet, scoring), handicap } : null,
  }));
  return { type: 'GameStarted', gameNumber: gameNumber + 1, sheets };
}

/** A transfer: the lane that the party leaves, then the one that it goes to. */
export function decideTogether([from, to]: readonly Versioned<Lane>[], command: Command): Event[] | Refusal {
  if (command.type !== 'transferLane' || !from || !to) throw new Error('Only a transfer takes two lanes.');
  const stale = staleLane(from.state.party, from.version, command);
  if (stale) return stale;
  const { party, alley } = from.state;
  if (!party) return noGame(alley);
  if (to.state.party) return laneInUse(to.state.alley);
  return [
    { type: 'PartyLeft', party, to: command.to, toVersion: to.version + 1 },
    { type: 'PartyArrived', party, from: alley, alley: command.to },
  ];
}

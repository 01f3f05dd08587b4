import type { Moment } from '../../../engine/game.ts';
import { Refusal, staleVersion } from '../../../engine/refusal.ts';
import type { Command, CommandOf } from './commands.ts';
import type { Event } from './events.ts';
import { pinsStanding } from './frame.ts';
import { bowlerNamed, mostBowlers, partyId, type Lane } from './lane.ts';
import { nextFrame } from './sheet.ts';

export function decide(lane: Lane, command: Command, moment: Moment): Event | null | Refusal {
  switch (command.type) {
    case 'roll':
      return roll(lane, command, moment);
    case 'clearLane':
      return (
        staleVersion(command.ifVersion, moment.version) ??
        (lane.party && { type: 'LaneCleared', party: lane.party.id })
      );
  }
}

function roll(
  { party }: Lane,
  { alley, name, pins, ifBowler }: CommandOf<'roll'>,
  { newId }: Moment,
): Event | null | Refusal {
  const bowler = bowlerNamed(party, name);
  if (ifBowler !== undefined && ifBowler !== bowler?.id) {
    return new Refusal('STALE', `This ball was for a sheet of ${name}'s that is no longer on the lane.`, {
      name,
    });
  }
  if (!bowler && party?.bowlers.length === mostBowlers) {
    return new Refusal('LIMIT_EXCEEDED', `A lane takes at most ${mostBowlers} bowlers.`, {
      limit: mostBowlers,
    });
  }
  const next = nextFrame(bowler?.sheet ?? []);
  if (!next) return null;
  const standing = pinsStanding(next.frame);
  if (pins > standing) {
    const message = `${name} has ${standing} of the pins standing in frame ${next.number}, so ${pins} cannot fall.`;
    return new Refusal('TOO_MANY_PINS', message, { name, frame: next.number, pins, standing });
  }
  return {
    type: 'BallRolled',
    ...(party ? {} : { opens: { party: partyId(newId()), alley } }),
    bowler: bowler?.id ?? newId(),
    name: bowler?.name ?? name,
    frame: next.number,
    ball: { pins },
  };
}

import type { Moment, Versioned } from '#contract/kind.ts';
import type { Refusal } from '#contract/refusal.ts';
import type { Command, CommandOf } from '../commands.ts';
import type { Event } from '../events.ts';
import { misrouted, staleLane } from '../guards.ts';
import { playOn, secondOf, unavailable, type Lane } from '../lane.ts';
import { refuse } from '../refusals.ts';
import { clearing } from '../visit/clearing.ts';
import { lanesOf, minutesOf } from '../visit/figures.ts';

type Head = Versioned<Lane>;

const taken = (lanes: readonly Head[]) => lanes.map(({ state }) => unavailable(state)).find(Boolean);

function seat(lanes: readonly Head[], { type, ...meeting }: CommandOf<'seatMeeting'>): Event[] | Refusal {
  const [host = '', alley = ''] = meeting.lanes;
  const joined: Event = { type: 'LaneJoined', alley, host, party: meeting.party };
  const secondFreedAt = lanes[1]?.state.changedHandsAt ?? 0;
  return taken(lanes) ?? [{ type: 'MeetingSeated', ...meeting, secondFreedAt, announced: true }, joined];
}

/**
 * A command on several lanes. A transfer gives the lane that the party leaves and the one that it goes to. With a pair,
 * each of those is followed by its second lane.
 */
export function decideTogether(lanes: readonly Head[], command: Command, { at }: Moment): Event[] | Refusal {
  if (command.type === 'seatMeeting') return seat(lanes, command);
  const [from, ...others] = lanes;
  if (!from || (command.type !== 'transferLane' && command.type !== 'clearLane'))
    throw new Error(`${command.type} takes one lane.`);
  const { party, alley } = from.state;
  const fault = misrouted(from.state, command) ?? staleLane(party, from.version, command);
  if (fault) return fault;
  const play = playOn(from.state);
  const second = party?.pair && others.shift();
  const isPairs = party && second && second.id === secondOf(from.state);
  if (command.type === 'clearLane')
    return isPairs && play
      ? [clearing(play, command), { type: 'LaneReleased', party: party.id }]
      : refuse.rerouted();

  if (!party || !play) return refuse.noGame(alley);
  const [to, beside] = others;
  if (!to || (party.pair ? !isPairs || !beside : beside)) return refuse.rerouted();
  const left: Event = { type: 'PartyLeft', party, to: command.to, toVersion: to.version + 1 };
  const { arrivedAt, brought, ...carried } = play.visit;
  const visit = { ...carried, minutes: minutesOf(play, at) };
  const arrived = {
    type: 'PartyArrived',
    party,
    from: alley,
    alley: command.to,
    visit,
    left: lanesOf(party, alley),
  } as const;
  if (!party.pair || !beside) return taken(others) ?? [left, arrived];
  const toSecond = command.toSecond ?? beside.id;
  const pair = { ...party.pair, lanes: [command.to, toSecond], moves: party.pair.moves + 1 };
  return (
    taken(others) ?? [
      left,
      { type: 'LaneReleased', party: party.id, to: toSecond },
      { ...arrived, party: { ...party, pair } },
      { type: 'LaneJoined', alley: toSecond, host: command.to, party: party.id },
    ]
  );
}

import type { PublicEvent } from '#contract/kind.ts';
import type { Joiner, Start } from './rules/events.ts';
import type { Event } from './rules/index.ts';
import type { Pair } from './rules/pair/pair.ts';
import { asThrown } from './rules/scoring/frame.ts';

function joiner({
  bowler,
  profile: { name, member, person, counts, team, handicap, noTap, bumpers },
}: Joiner) {
  const options = { member: member ?? null, counts, team: team ?? null, handicap, noTap: noTap ?? null };
  return { bowler, name, ...options, ...(person && { person }), ...(bumpers && { bumpers }) };
}

const players = (slots: Pair['slots']) =>
  slots
    .flat()
    .flatMap(({ sheet, name, handicap }) => (sheet === undefined ? [] : [{ bowler: sheet, name, handicap }]));

function start({ gameNumber, sheets, meeting }: Start) {
  const present = meeting && players(meeting.slots);
  return {
    gameNumber,
    bowlers: (present ?? sheets).map(({ bowler }) => bowler),
    ...(present && { players: present }),
  };
}

export function publish(event: Event): PublicEvent {
  return { type: event.type, data: dataOf(event) };
}

/**
 * What clients get of each event. `bowler` is the id of a sheet, `scoreboard` that of a party, and `game` that of a finished
 * game. A ball is `pins` (those that really fell), `foul` and `standing`.
 */
function dataOf(event: Event): object {
  switch (event.type) {
    // `opened` is the new scoreboard's id, where this ball opened the lane.
    case 'BallRolled':
      return {
        bowler: event.bowler,
        name: event.name,
        frame: event.frame,
        ...asThrown(event.ball),
        opened: event.opens?.party ?? null,
        ...(event.starts && { started: start(event.starts) }),
      };
    // A ball of practice, or a call with a request id that found nothing to do.
    case 'CallDiscarded':
      return event.practice ? { practice: true } : {};
    case 'FrameCorrected':
      return {
        bowler: event.bowler,
        name: event.name,
        frame: event.frame,
        was: event.was.map(asThrown),
        balls: event.balls.map(asThrown),
      };
    case 'RollUndone':
      return { bowler: event.bowler, name: event.name, frame: event.frame, ...asThrown(event.ball) };
    case 'BallsReassigned':
      return { from: event.from.bowler, to: event.to.bowler, balls: event.balls };
    case 'LaneOpened': {
      const { party: scoreboard, scoring, bowlers, frames, limit } = event;
      return {
        scoreboard,
        scoring,
        players: bowlers.map(joiner),
        ...(frames && { frames }),
        ...(limit && { limit }),
      };
    }
    case 'LimitSet':
      return { limit: event.limit ?? null };
    case 'TimeRanOut':
      return { lastFrame: event.lastFrame };
    case 'OutOfOrderSet':
      return { outOfOrder: event.outOfOrder };
    case 'DeskCalled':
      return { reason: event.reason };
    // A call that was not answered was withdrawn.
    case 'CallEnded':
      return { answered: event.answered };
    case 'BowlerAdded':
      return joiner(event);
    case 'BowlerUpdated':
      return { ...joiner(event), place: event.place };
    case 'BowlerRemoved':
      return { bowler: event.bowler, name: event.name };
    case 'BowlerSkipped':
      return { bowler: event.bowler, name: event.name, skipped: event.skipped };
    case 'GameStarted':
      return start(event);
    // On the first lane of a pair. The second has LaneJoined and LaneReleased.
    case 'MeetingSeated': {
      const { party, league, week, lanes, gameNumber, slots, practiceMinutes } = event;
      const practice = practiceMinutes && { practiceMinutes };
      return { scoreboard: party, league, week, lanes, gameNumber, players: players(slots), ...practice };
    }
    case 'MeetingUpdated':
      return { players: players(event.slots) };
    case 'PracticeStarted':
      return { minutes: event.minutes };
    // Only where someone ends it early.
    case 'PracticeEnded':
      return {};
    case 'LaneJoined':
      return { scoreboard: event.party, first: event.host };
    case 'LaneReleased':
      return { scoreboard: event.party, to: event.to ?? null };
    case 'LaneCleared':
      return { scoreboard: event.party };
    case 'NextGameUndone':
      return { gameNumber: event.party.gameNumber, bowlers: event.party.bowlers.map(({ id }) => id) };
    case 'BowlerRestored':
      return { bowler: event.bowler, name: event.party.bowlers.find(({ id }) => id === event.bowler)?.name };
    case 'PartyRestored':
      return { scoreboard: event.party.id };
    case 'PartyLeft':
      return { scoreboard: event.party.id, to: event.to };
    case 'PartyArrived':
      return { scoreboard: event.party.id, from: event.from };
    case 'GameVoided':
    case 'GameUnvoided':
      return { game: event.game.bowler.id };
    case 'GameGiven':
      return { game: event.game.bowler.id, person: event.game.bowler.person ?? null };
    case 'GameDisowned':
      return { game: event.game.bowler.id, disowned: event.game.bowler.disowned ?? false };
  }
}

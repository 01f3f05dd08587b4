import type { PublicEvent } from '../../../engine/kind.ts';
import type { Joiner } from './rules/events.ts';
import type { Ball, Event } from './rules/index.ts';

const delivery = ({ pins, fell, foul, standing }: Ball) => ({
  pins: fell ?? pins,
  foul: foul ?? false,
  standing: standing ?? null,
});

function joiner({ bowler, profile: { name, member, person, counts, team, handicap, noTap } }: Joiner) {
  const options = { member: member ?? null, counts, team: team ?? null, handicap, noTap: noTap ?? null };
  return { bowler, name, ...options, ...(person && { person }) };
}

export function publish(event: Event): PublicEvent {
  return { type: event.type, data: dataOf(event) };
}

function dataOf(event: Event): object {
  switch (event.type) {
    case 'BallRolled':
      return {
        bowler: event.bowler,
        name: event.name,
        frame: event.frame,
        ...delivery(event.ball),
        opened: event.opens?.party ?? null,
      };
    case 'FrameCorrected':
      return {
        bowler: event.bowler,
        name: event.name,
        frame: event.frame,
        was: event.was.map(delivery),
        balls: event.balls.map(delivery),
      };
    case 'RollUndone':
      return { bowler: event.bowler, name: event.name, frame: event.frame, ...delivery(event.ball) };
    case 'BallsReassigned':
      return { from: event.from.bowler, to: event.to.bowler, balls: event.balls };
    case 'LaneOpened':
      return { scoreboard: event.party, scoring: event.scoring, players: event.bowlers.map(joiner) };
    case 'BowlerAdded':
      return joiner(event);
    case 'BowlerUpdated':
      return { ...joiner(event), place: event.place };
    case 'BowlerRemoved':
      return { bowler: event.bowler, name: event.name };
    case 'BowlerSkipped':
      return { bowler: event.bowler, name: event.name, skipped: event.skipped };
    case 'GameStarted':
      return { gameNumber: event.gameNumber, bowlers: event.sheets.map(({ bowler }) => bowler) };
    case 'LaneCleared':
      return { scoreboard: event.party };
    case 'PartyLeft':
      return { scoreboard: event.party.id, to: event.to };
    case 'PartyArrived':
      return { scoreboard: event.party.id, from: event.from };
    case 'GameVoided':
      return { game: event.game.bowler.id };
    case 'GameGiven':
      return { game: event.game.bowler.id, person: event.game.bowler.person ?? null };
  }
}

import type { Game } from '../../engine/game.ts';
import { readMatchId } from './match-id.ts';
import { matchRows } from './match-rows.ts';
import { publish } from './public-events.ts';
import { check, decide, evolve, initial, type Command, type Event, type State } from './rules/index.ts';

export const game: Game<State, Command, Event> = {
  name: 'checkers',
  snapshotFormat: 1,
  eventTypes: {
    MatchCreated: true,
    MovePlayed: true,
    DrawOffered: true,
    DrawDeclined: true,
    DrawAgreed: true,
    Resigned: true,
  },
  streamId: readMatchId,
  initial,
  check,
  decide,
  evolve,
  rows: matchRows,
  publish,
  weigh: ({ match }) => 1 + Math.floor((match?.moves.length ?? 0) / 8),
};

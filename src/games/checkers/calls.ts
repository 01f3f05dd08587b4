import type { Caller } from '../../api/caller.ts';
import type { Outcome, Versioned } from '../../engine/game.ts';
import { orThrow, Refused } from '../../engine/refusal.ts';
import { game } from './game.ts';
import { newMatchId } from './match-id.ts';
import type { CreateMatch } from './rules/commands.ts';
import type { Event } from './rules/events.ts';
import { matchIn, type State } from './rules/match.ts';
import type { Move } from './rules/move.ts';

export function createMatch(
  caller: Caller,
  setUp: Omit<CreateMatch, 'type'>,
  requestId: string | null | undefined,
): Promise<Outcome<State, Event>> {
  return caller.execute(game, newMatchId(requestId), { type: 'createMatch', ...setUp }, requestId);
}

/** Null for an unknown match, whether or not its id is a UUID. */
export async function findMatch(caller: Caller, id: string): Promise<Versioned<State> | null> {
  try {
    const found = await caller.read(game, id);
    return found.state.match ? found : null;
  } catch (error) {
    if (error instanceof Refused && error.refusal.code === 'NOT_FOUND') return null;
    throw error;
  }
}

/**
 * Runs a call on a match. NOT_FOUND comes before BAD_USER_INPUT, but some input is refused before the match
 * is looked at, so then it is looked at here.
 */
export async function notFoundFirst<T>(caller: Caller, id: string, call: () => Promise<T>): Promise<T> {
  try {
    return await call();
  } catch (error) {
    if (error instanceof Refused && error.refusal.code === 'BAD_USER_INPUT') {
      orThrow(matchIn((await caller.read(game, id)).state));
    }
    throw error;
  }
}

/** What came of a move command, which is either refused or played. */
export function playedMove({ event }: Outcome<State, Event>): Move {
  if (event?.type !== 'MovePlayed') throw new Error('A move was accepted but not played.');
  return event.move;
}

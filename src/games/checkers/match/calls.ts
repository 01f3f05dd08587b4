import type { Caller, Reader } from '#api/caller.ts';
import type { Outcome, Unchecked, Versioned } from '#contract/kind.ts';
import { orThrow, Refused, refusedAs, unlessRefused } from '#contract/refusal.ts';
import { matchKind } from './kind.ts';
import type { Command } from './rules/commands.ts';
import type { Event } from './rules/events.ts';
import { matchIn, type State } from './rules/match.ts';
import type { Move } from './rules/moves/move.ts';
import { refuse } from './rules/refusals.ts';
import type { VariantName } from './rules/variant.ts';

interface Call {
  readonly command: Unchecked<Command>;
  readonly requestId: string | null | undefined;
}

/** Null for an unknown match, whether or not its id is a UUID. */
export async function findMatch(reader: Reader, id: string): Promise<Versioned<State> | null> {
  const found = await unlessRefused(() => reader.read(matchKind, id), 'NOT_FOUND');
  return found?.state.match ? found : null;
}

/**
 * Gives a match a command. NOT_FOUND comes before BAD_USER_INPUT, but some input is refused before the match
 * is looked at, so then it is looked at here.
 */
export async function act(
  caller: Caller,
  { match: id, only }: { match: string; only?: VariantName },
  read: () => Call | Promise<Call>,
): Promise<Outcome<State, Event>> {
  try {
    const { command, requestId } = await read();
    const outcome = await caller.execute(matchKind, id, { ...command, only }, requestId);
    // The command came too late, and what was stored is the flag that it found fallen.
    if (outcome.event?.type === 'FlagFell') throw new Refused(refuse.matchOver(outcome.event.end));
    return outcome;
  } catch (error) {
    if (refusedAs(error, 'BAD_USER_INPUT')) orThrow(matchIn((await caller.read(matchKind, id)).state, only));
    throw error;
  }
}

/** What came of a move command, which is either refused or played. */
export function playedMove({ event }: Outcome<State, Event>): Move {
  if (event?.type !== 'MovePlayed') throw new Error('A move was accepted but not played.');
  return event.move;
}

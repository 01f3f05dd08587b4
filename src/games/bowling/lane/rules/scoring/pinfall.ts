import type { Moment } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import type { CommandOf } from '../commands.ts';
import type { Event } from '../events.ts';
import { inNextGame } from '../evolve.ts';
import type { Party } from '../lane.ts';
import { nextGame } from '../next-game.ts';
import { isOver, upOn } from '../pair/order.ts';
import { ballFor } from '../roll.ts';
import { whoIsUp } from './standings.ts';

/** A sensor's ball goes to whoever is up on its lane. In a league, the first after a game starts the next. */
export function pinfall(
  party: Party | null,
  command: CommandOf<'pinfall'>,
  moment: Moment,
): Event | null | Refusal {
  if (!party) return null;
  // A game has no sheets where every score of it is typed in or blind.
  const starts =
    party.pair && (party.bowlers.length === 0 || isOver(party)) ? nextGame(party, moment) : undefined;
  if (starts instanceof Refusal) return null;
  const now = starts ? inNextGame(party, starts) : party;
  const bowler = now.pair ? upOn(now, now.pair, command.route?.through === undefined ? 0 : 1) : whoIsUp(now);
  const thrown = bowler ? ballFor(bowler, now, command) : null;
  return thrown && starts && !(thrown instanceof Refusal) ? { ...thrown, starts } : thrown;
}

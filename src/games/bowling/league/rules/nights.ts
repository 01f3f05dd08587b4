import type { Moment, Typed, Versioned } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import type { Desk, Nights } from '../../desk/rules/desk.ts';
import { holdNights } from '../../desk/rules/holds.ts';
import { stayMinutes } from '../../desk/rules/pace.ts';
import { mostMinutes } from '../../lane/rules/limits.ts';
import { framesInGame } from '../../lane/rules/scoring/frame.ts';
import type { Command } from './commands.ts';
import { decide } from './decide.ts';
import { evolve } from './evolve.ts';
import type { League, Settings, State } from './league.ts';
import { daysOf } from './season/calendar.ts';

/** The commands that can change when or where a league bowls. They are decided together with the desk. */
export const movesNights = (type: Command['type']) =>
  ['setLeagueDates', 'clearLeagueDates', 'updateLeague', 'deleteLeague', 'restoreLeague'].includes(type);

export function heldMinutes({ dates, terms: { teamSize, games, practiceMinutes = 0 } }: Settings): number {
  const usual = stayMinutes({ limit: { games }, bowlers: teamSize, frames: framesInGame }) + practiceMinutes;
  return dates?.minutes ?? Math.min(usual, mostMinutes);
}

function nightsOf(league: League | null): Nights | undefined {
  if (!league) return undefined;
  const { lanes, dates, archived } = league.settings;
  if (!dates?.time || lanes.length === 0 || archived) return undefined;
  return { lanes, days: daysOf(league), time: dates.time, minutes: heldMinutes(league.settings) };
}

/** The league comes first, and then the desk, so that no reservation can slip in between the two. */
export function decideTogether(
  heads: readonly Versioned<unknown>[],
  command: Command,
  moment: Moment,
): (Typed | null)[] | Refusal {
  const [{ id, state, version }, desk] = heads as [Versioned<State>, Versioned<Desk>];
  const event = decide(state, command, moment);
  if (!event || event instanceof Refusal) return event ?? [null];
  const { league } = evolve(state, event, { version: version + 1, at: moment.at });
  const held = holdNights(desk.state, id, nightsOf(league), moment);
  return held instanceof Refusal ? held : [event, held];
}

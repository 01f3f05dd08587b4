import type { CommandOf } from '../commands.ts';
import type { Event } from '../events.ts';
import type { Play } from '../lane.ts';
import { tallyOf } from './figures.ts';

/** A visit that has a ball, or whose time is already in a report or a till, happened, whatever the desk says. */
export function clearing(play: Play, { mistaken }: CommandOf<'clearLane'>): Event {
  const { party, visit } = play;
  const happened = tallyOf(play).frames > 0 || visit.brought !== undefined || visit.resumed;
  return { type: 'LaneCleared', party: party.id, announced: true, mistaken: happened ? undefined : mistaken };
}

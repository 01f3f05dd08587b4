import type { CommandOf } from '../commands.ts';
import type { Event } from '../events.ts';
import type { Party, Play } from '../lane.ts';
import { tallyOf } from './figures.ts';

/** A meeting is seated for a game that lacks a score. Where the league has them all by now, they were kept on paper. */
const wasScored = ({ pair }: Party) =>
  pair?.card.sides.every(({ games }) => games[(pair.firstGame ?? 1) - 1]) ?? false;

/** A visit that has a ball or a score, or whose time is already in a report or a till, happened, whatever the desk says. */
export function clearing(play: Play, { mistaken }: CommandOf<'clearLane'>): Event {
  const { party, visit } = play;
  const happened =
    tallyOf(play).frames > 0 || wasScored(party) || visit.brought !== undefined || visit.resumed;
  return { type: 'LaneCleared', party: party.id, announced: true, mistaken: happened ? undefined : mistaken };
}

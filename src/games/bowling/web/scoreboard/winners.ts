import type { LaneBoardFragment } from '#web/generated/graphql.ts';
import { rivalsOn } from '../live-lanes.ts';
import { t } from '../words.ts';

interface Rival {
  readonly name: string;
  readonly totalWithHandicap: number;
}

/** The open-play teams where everyone is in one of several, and otherwise the bowlers. */
const sidesOf = ({ teams, players }: LaneBoardFragment) =>
  teams.length > 1 && players.every(({ team }) => team) ? teams : players;

/** Who has the most pins, in words. Nobody wins alone, or with no pins. */
function outcomeAmong(rivals: readonly Rival[]): string {
  const most = Math.max(0, ...rivals.map(({ totalWithHandicap }) => totalWithHandicap));
  const [first, second] = rivals.filter(({ totalWithHandicap }) => totalWithHandicap === most);
  if (!first || most === 0) return '';
  return second ? t.tie(most) : (rivals.length > 1 ? t.wins : t.scored)(first.name, most);
}

export const gameOutcome = (board: LaneBoardFragment) =>
  outcomeAmong(board.meeting ? rivalsOn(board) : sidesOf(board));

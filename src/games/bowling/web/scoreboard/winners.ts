import type { LaneBoardFragment } from '#web/generated/graphql.ts';
import { t } from '../words.ts';

type Result = readonly [name: string, pins: number];

/** Who has the most pins, in words. Nobody wins alone, or with no pins. */
function outcomeOf(results: readonly Result[]): string {
  const most = Math.max(0, ...results.map(([, pins]) => pins));
  const [first, second] = results.filter(([, pins]) => pins === most);
  if (!first || most === 0) return '';
  return second ? t.tie(most) : (results.length > 1 ? t.wins : t.scored)(first[0], most);
}

/** In open play: the teams, where everyone is in one of several, and otherwise the bowlers. */
const rivalsOf = ({ teams, players }: LaneBoardFragment) =>
  teams.length > 1 && players.every(({ team }) => team) ? teams : players;

export const gameOutcome = (board: LaneBoardFragment) =>
  outcomeOf(
    board.meeting?.sides
      .filter(({ forfeits }) => !forfeits)
      .map(({ name, scratch, handicap }) => [name, scratch + handicap]) ??
      rivalsOf(board).map(({ name, totalWithHandicap }) => [name, totalWithHandicap]),
  );

/** Over all of a party's games. */
export const seriesOutcome = (board: LaneBoardFragment) =>
  outcomeOf(rivalsOf(board).map(({ name, seriesTotalWithHandicap }) => [name, seriesTotalWithHandicap]));

import type { Card, CardScore, CardSide, Position } from '../../lane/rules/pair/pair.ts';
import type { League, Seating } from './league.ts';
import { lineUpOf } from './line-up.ts';
import { partsOfPoint, scoreMeeting, type TeamGame } from './season/meeting.ts';
import { isTyped } from './scores.ts';
import { season } from './season/season.ts';

/** What a meeting's pair is told of its league, which is at this version. */
export function cardOf(league: League, version: number, number: number, { teams, resting }: Seating): Card {
  const { name, terms } = league.settings;
  const [week, bases] = [league.weeks[number - 1], season(league, number).at(-1)?.bases];
  if (!week || !bases) throw new Error(`The league has no week ${number}.`);
  const lineUp = (team: number) =>
    lineUpOf(league, week, team).map(({ kind, bowler }): Position => {
      const { average, handicap, blind, provisional } = bases(bowler);
      const member = bowler === undefined ? undefined : league.bowlers[bowler - 1];
      const rating = { average, handicap, blind, provisional: provisional || undefined };
      return { kind, bowler, name: member?.name, person: member?.person, ...rating };
    });
  const scoresIn = (team: number, { number: game, scores }: TeamGame) =>
    Array.from({ length: terms.teamSize }, (_, index): CardScore | null => {
      const score = scores.find(({ position }) => position === index + 1);
      if (!score) return null;
      const { kind, bowler, pins, average, handicap, provisional } = score;
      const rated = { kind, bowler, pins, average, handicap, provisional: provisional || undefined };
      const member = league.bowlers[(bowler ?? 0) - 1];
      return isTyped(week.teams[team], game, index + 1)
        ? { ...rated, typed: true, name: member?.name, person: member?.person }
        : rated;
    });
  const sides = scoreMeeting(terms, teams, week.teams, bases).sides.map(
    ({ team, lane, won, games }): CardSide => {
      const whole = games.map(({ complete, scratch, handicap }) => (complete ? { scratch, handicap } : null));
      return {
        team,
        name: league.teams[team - 1]?.name ?? '',
        lane,
        lineUp: resting.includes(team) ? [] : lineUp(team),
        won: won / partsOfPoint,
        games: whole.slice(0, whole.findLastIndex(Boolean) + 1),
        scores: games.map((game) => scoresIn(team, game)),
        forfeits: week.teams[team]?.forfeits,
      };
    },
  );
  const { games, handicap, legalLineUp } = terms;
  return { version, edition: league.edition, name, games, terms: { handicap, legalLineUp }, sides };
}

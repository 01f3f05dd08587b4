import { Refusal } from '../../src/contract/refusal.ts';
import { check } from '../../src/games/bowling/league/rules/commands.ts';
import { decide } from '../../src/games/bowling/league/rules/decide.ts';
import { evolve, initial } from '../../src/games/bowling/league/rules/evolve.ts';
import { partsOfPoint } from '../../src/games/bowling/league/rules/season/meeting.ts';
import { readScore } from '../../src/games/bowling/league/rules/notation.ts';
import { recordsOf } from '../../src/games/bowling/league/rules/season/records.ts';
import { season } from '../../src/games/bowling/league/rules/season/season.ts';
import { standingsOf } from '../../src/games/bowling/league/rules/season/standings.ts';

/** "Ana:170 Bia" is a team in which Ana has an entering average. */
export const bowlersIn = (text) =>
  text
    .split(' ')
    .filter(Boolean)
    .map((each) => ({ name: each.split(':')[0], enteringAverage: Number(each.split(':')[1]) || undefined }));

export const teamsIn = (...teams) =>
  teams.map((text, index) => ({ name: `Team ${index + 1}`, bowlers: bowlersIn(text) }));

/** A line for each position, such as "Ana 180 A T150". A name before a score changes the bowler. */
export function gamesIn(...positions) {
  const lines = positions.map((line) => {
    let bowler;
    return line.split(' ').flatMap((word) => {
      const score = readScore(word);
      if (!score) bowler = word;
      return score ? [{ ...score, bowler: score.kind === 'VACANT' ? undefined : bowler }] : [];
    });
  });
  return lines[0].map((_, game) => lines.map((line) => line[game]));
}

const inPoints = ({ won, lost, unearned }) => [won, lost, unearned].map((parts) => parts / partsOfPoint);

/** A league kept by the pure rules alone. */
export class Office {
  state = initial();
  private version = 0;

  constructor(rules, teams, more = {}) {
    this.must({ type: 'createLeague', id: 'l', name: 'League', rules, teams, weeks: 6, ...more });
  }

  /** Gives the event, null for no change, or the refusal. */
  run(given) {
    const command = check(given);
    if (command instanceof Refusal) return command;
    const stamp = { at: 1000 * this.version, version: this.version };
    const decision = decide(this.state, command, { ...stamp, newId: () => `id-${this.version}` });
    if (decision && !(decision instanceof Refusal)) {
      this.state = evolve(this.state, JSON.parse(JSON.stringify(decision)), stamp);
      this.version++;
    }
    return decision;
  }

  must(command) {
    const decision = this.run(command);
    if (decision instanceof Refusal) throw new Error(decision.message);
    return this;
  }

  record(week, team, ...positions) {
    return this.must({ type: 'recordScores', week, team, games: gamesIn(...positions) });
  }

  get league() {
    return this.state.league;
  }

  schedule(week) {
    return season(this.league)[week - 1].schedule;
  }

  side(week, team) {
    const { meetings } = season(this.league)[week - 1];
    return meetings.flatMap(({ sides }) => sides).find((side) => side.team === team);
  }

  /** Won, lost and unearned. */
  points(week, team) {
    return inPoints(this.side(week, team));
  }

  /** Each team's number, points won, lost and unearned, pins, and pins with handicap. */
  get standings() {
    return standingsOf(this.league, season(this.league)).map((row) => [
      row.team,
      ...inPoints(row),
      row.pins,
      row.pinsWithHandicap,
    ]);
  }

  bowler(name) {
    return recordsOf(this.league, season(this.league)).find((each) => each.name === name);
  }
}

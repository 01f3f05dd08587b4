import fc from 'fast-check';
import { pairsOf } from '../../src/games/bowling/league/rules/lookups.ts';
import { partsOfPoint } from '../../src/games/bowling/league/rules/season/meeting.ts';
import { recordsOf } from '../../src/games/bowling/league/rules/season/records.ts';
import { roundRobin } from '../../src/games/bowling/league/rules/schedule.ts';
import { season } from '../../src/games/bowling/league/rules/season/season.ts';
import { Office } from './office.ts';

const upTo = (max, min = 1) => fc.integer({ min, max });
const exactly = (length, item) => fc.array(item, { minLength: length, maxLength: length });
const maybe = (value) => fc.option(value, { nil: undefined });
const worth = fc.constantFrom(0, 0.25, 1, 1, 2, 0.07);
const weeks = 4;

/** Few different scores, so that there are ties. */
const pins = fc.constantFrom(0, 100, 100, 150, 151, 300);
const score = fc.tuple(fc.constantFrom('BOWLED', 'BOWLED', 'BOWLED', 'TEAM_ONLY', 'ABSENT', 'VACANT'), pins);

const leagues = fc
  .record({ teams: upTo(5, 2), teamSize: upTo(3), games: upTo(3) })
  .chain(({ teams, teamSize, games }) => {
    const week = exactly(teams, exactly(games, exactly(teamSize, score)));
    return fc.record({
      rules: fc.record({
        teamSize: fc.constant(teamSize),
        games: fc.constant(games),
        handicap: maybe(
          fc.record({
            base: upTo(230, 150),
            percent: upTo(100, 70),
            method: fc.constantFrom('INDIVIDUAL', 'TEAM_DIFFERENCE'),
          }),
        ),
        enteringGames: upTo(6, 0),
        legalLineUp: upTo(teamSize),
        points: fc.record({ teamGame: worth, teamSeries: worth, bowlerGame: worth, bowlerSeries: worth }),
      }),
      averages: exactly(teams, exactly(teamSize, maybe(pins))),
      right: exactly(weeks, week),
      wrong: week,
      amended: upTo(weeks),
    });
  });

const nameOf = (team, position) => `Bowler ${team}.${position}`;

function open({ rules, averages }, more = {}) {
  const teams = averages.map((own, team) => ({
    name: `Team ${team}`,
    bowlers: own.map((enteringAverage, position) => ({ name: nameOf(team, position), enteringAverage })),
  }));
  return new Office(rules, teams, { weeks, ...more });
}

function type(office, week, teams) {
  for (const [team, own] of teams.entries()) {
    const games = own.map((game) =>
      game.map(([kind, count], position) => ({
        kind,
        bowler: kind === 'VACANT' ? undefined : nameOf(team, position),
        pins: kind === 'VACANT' || kind === 'ABSENT' ? undefined : count,
      })),
    );
    office.must({ type: 'recordScores', week, team: team + 1, games });
    // Reading between the changes fills what the rules remember, which an amendment must then not use.
    season(office.league);
  }
}

const check = (property) => fc.assert(fc.property(leagues, property), { seed: 14, numRuns: 150 });

test("every contest's points are won, lost or unearned, and no two teams win the same", () => {
  const outcomes = new Set();
  check((league) => {
    const office = open(league, { positionRounds: [3] });
    league.right.forEach((teams, index) => type(office, index + 1, teams));
    const { games, teamSize, points } = league.rules;
    const team = games * points.teamGame + points.teamSeries;
    const atStake = Math.round(
      partsOfPoint * (team + teamSize * (games * points.bowlerGame + points.bowlerSeries)),
    );
    for (const { sides, complete } of season(office.league).flatMap(({ meetings }) => meetings)) {
      expect([complete, ...sides.map(({ won, lost, unearned }) => won + lost + unearned)]).toEqual([
        true,
        ...sides.map(() => atStake),
      ]);
      const [own, other] = sides;
      own.contests.forEach(({ outcome }, index) =>
        outcomes.add([outcome, other?.contests[index].outcome ?? 'bye'].sort().join(' ')),
      );
    }
  });
  expect([...outcomes].sort()).toEqual([
    'LOST LOST',
    'LOST UNEARNED',
    'LOST WON',
    'LOST bye',
    'TIED TIED',
    'UNEARNED bye',
    'WON bye',
  ]);
});

test('amending a week equals having typed it right at first', () => {
  const all = ({ league, standings }) =>
    JSON.stringify([
      standings,
      season(league).map(({ meetings }) => meetings),
      recordsOf(league, season(league)),
    ]);
  check((league) => {
    const [careful, hasty] = [open(league), open(league)];
    for (const [index, teams] of league.right.entries()) {
      type(careful, index + 1, teams);
      type(hasty, index + 1, index + 1 === league.amended ? league.wrong : teams);
    }
    type(hasty, league.amended, league.right[league.amended - 1]);
    expect(all(hasty)).toBe(all(careful));
  });
});

test.each(Array.from({ length: 63 }, (_, index) => index + 2))(
  'a schedule for %i teams keeps its rules',
  (teams) => {
    const lanes = teams + (teams % 2);
    const all = roundRobin(teams, 3 * (lanes - 1));
    const numbers = Array.from({ length: lanes }, (_, index) => (index < teams ? index + 1 : null));
    const faults = [];
    expect(all[0]).toEqual(numbers);
    for (const round of [all.slice(0, lanes - 1), all.slice(1 - lanes)]) {
      for (const week of round)
        if (String(week.toSorted()) !== String(numbers.toSorted())) faults.push(`week ${week}`);
      const meetings = new Set(round.flatMap(pairsOf).map((pair) => String(pair.toSorted())));
      expect(meetings.size).toBe((lanes * (lanes - 1)) / 2);
      for (const team of teams >= 8 ? numbers.slice(0, teams) : []) {
        const starts = round.map((week) => week.indexOf(team));
        const visits = starts.map((lane) => starts.filter((other) => other >> 1 === lane >> 1).length);
        if (Math.max(...visits) > 3) faults.push(`team ${team} has one pair too often`);
        if (Math.abs(2 * starts.filter((lane) => lane % 2).length - starts.length) > 3)
          faults.push(`team ${team} starts unevenly`);
        const pairs = all.map((week) => week.indexOf(team) >> 1);
        if (pairs.some((pair, week) => pair === pairs[week - 1])) faults.push(`team ${team} stays on a pair`);
      }
    }
    expect(faults).toEqual([]);
  },
);

import {
  bowlerLeaders,
  mostImproved,
  teamLeaders,
} from '../../src/games/bowling/league/rules/season/awards.ts';
import { season } from '../../src/games/bowling/league/rules/season/season.ts';
import { bowlersIn, gamesIn, Office, teamsIn } from './office.ts';

const handicap = { base: 200, percent: 90 };
const singles = (rules, ...teams) =>
  new Office({ teamSize: 1, games: 3, handicap, ...rules }, teamsIn(...teams));
const doubles = (rules = {}, more = {}) =>
  new Office({ teamSize: 2, games: 2, handicap, ...rules }, teamsIn('Ana:180 Bia:150', 'Cai:170 Dan:139'), {
    substitutes: bowlersIn('Eva:100'),
    ...more,
  });
const firstScore = (office, week, team, position = 1) =>
  office.side(week, team).games[0].scores[position - 1];

describe('the average that a week is bowled with', () => {
  test('is the entering one until the bowler has enough games, and then their own, without its fraction', () => {
    const office = singles({ enteringGames: 6 }, 'Ana:150', 'Bia:150');
    for (const week of [1, 2, 3]) office.record(week, 1, 'Ana 170 171 171');
    expect([1, 2, 3].map((week) => firstScore(office, week, 1))).toMatchObject([
      { average: 150, handicap: 45 },
      { average: 150, handicap: 45 },
      { average: 170, handicap: 27 },
    ]);
  });

  test('is the entering one for a bowler with no game, even where none is asked for', () => {
    const office = singles({ enteringGames: 0 }, 'Ana:150', 'Bia').record(1, 1, 'Ana 99 99 99');
    expect(firstScore(office, 1, 1).average).toBe(150);
  });

  test("is this week's own for a newcomer, and is then provisional", () => {
    const office = singles({}, 'Ana', 'Bia').record(1, 1, 'Ana 100 T300 121').record(2, 1, 'Ana 1 1 1');
    expect(firstScore(office, 1, 1)).toMatchObject({ average: 110, handicap: 81, provisional: true });
    expect(firstScore(office, 2, 1)).toMatchObject({ average: 110, provisional: false });
  });

  test('is the vacancy score for an absentee who has none, who scores it whole', () => {
    const office = singles({ legalLineUp: 1 }, 'Ana', 'Bia:5')
      .record(1, 1, 'Ana A A A')
      .record(1, 2, 'Bia A A A');
    expect(firstScore(office, 1, 1)).toMatchObject({ pins: 120, average: 120, handicap: 72 });
    expect(firstScore(office, 1, 2)).toMatchObject({ pins: 0, average: 5 });
  });
});

test.each([
  [{ base: 200, percent: 90 }, 139, 54],
  [{ base: 200, percent: 90 }, 201, 0],
  [{ base: 220, percent: 80, most: 60 }, 100, 60],
  [{ base: 210, percent: 70 }, 120, 63],
  [undefined, 100, 0],
])('under %j an average of %i gives %i', (rule, average, expected) => {
  const office = singles({ handicap: rule }, `Ana:${average}`, 'Bia').record(1, 1, 'Ana 1 1 1');
  expect(firstScore(office, 1, 1).handicap).toBe(expected);
});

describe('a meeting', () => {
  test('gives each game and the series to the higher total with handicap, and splits a tie', () => {
    // Their handicaps are 18 + 45 and 27 + 54.
    const office = doubles()
      .record(1, 1, 'Ana 200 180', 'Bia 150 150')
      .record(1, 2, 'Cai 170 200', 'Dan 162 111');
    expect(office.standings).toEqual([
      [1, 2.5, 0.5, 0, 680, 806],
      [2, 0.5, 2.5, 0, 643, 805],
    ]);
  });

  test('counts only once both teams have every score', () => {
    const office = doubles().record(1, 1, 'Ana 200 180', 'Bia 150 150');
    expect(office.standings[0]).toEqual([1, 0, 0, 0, 0, 0]);
    expect(office.bowler('Ana')).toMatchObject({ games: 2, average: 190 });
  });

  test("takes an absentee's handicap from the full average, and a vacancy's from its score", () => {
    const office = doubles().record(1, 1, 'Ana A 100', 'Bia 100 V');
    expect(office.side(1, 1).games).toMatchObject([
      { scratch: 270, handicap: 63 },
      { scratch: 220, handicap: 90 },
    ]);
    expect(office.bowler('Ana')).toMatchObject({ games: 1, pins: 100, highSeries: undefined });
  });

  test('is forfeited game by game, and the other team must then earn its points', () => {
    const office = doubles({ legalLineUp: 2 }).record(1, 1, 'Ana 250 250', 'Bia A 150');
    // The target is 170 + 139 - 20.
    office.record(1, 2, 'Cai 150 100', 'Dan 138 100');
    expect(office.side(1, 1).games[0]).toMatchObject({ forfeited: true, scratch: 0, handicap: 0 });
    expect(office.bowler('Ana').pins).toBe(500);
    expect([office.points(1, 1), office.points(1, 2)]).toEqual([
      [1, 2, 0],
      [1, 1, 1],
    ]);
    expect(office.record(1, 2, 'Cai 150 100', 'Dan 139 100').points(1, 2)).toEqual([2, 1, 0]);
  });

  test('against a bye is bowled for the targets, without handicap', () => {
    const office = singles({}, 'Ana:150', 'Bia:150', 'Cai:150').record(1, 3, 'Cai 140 139 141');
    expect(office.schedule(1)).toEqual([1, 2, 3, null]);
    expect(office.points(1, 3)).toEqual([3, 0, 1]);
  });

  test('has points for each position, which an absentee loses and their opponent must earn', () => {
    const points = { teamGame: 0, teamSeries: 0, bowlerGame: 1, bowlerSeries: 0.25 };
    const office = doubles({ points })
      .record(1, 1, 'Ana 189 190', 'Bia A A')
      .record(1, 2, 'Cai 180 180', 'Dan 129 128');
    expect([office.points(1, 1), office.points(1, 2)]).toEqual([
      [1.75, 2.75, 0],
      [1.5, 1.75, 1.25],
    ]);
  });

  test("gives a position that neither team fills as the teams' own game or series goes", () => {
    const points = { teamGame: 0, teamSeries: 0, bowlerGame: 1, bowlerSeries: 1 };
    const second = (office, team) =>
      office.side(1, team).contests.flatMap(({ position, outcome }) => (position === 2 ? outcome : []));
    // With their blinds and handicaps, the teams add 203 and 210 to Ana's and Cai's games.
    const office = doubles({ points })
      .record(1, 1, 'Ana 200 187', 'Bia A A')
      .record(1, 2, 'Cai 200 180', 'Dan A A');
    expect([second(office, 1), second(office, 2)]).toEqual([
      ['LOST', 'TIED', 'LOST'],
      ['WON', 'TIED', 'WON'],
    ]);
    // Against a forfeit, an absentee wins nothing.
    office.record(1, 2, 'Cai A A', 'Dan A A');
    expect([...second(office, 1), ...second(office, 2)]).toEqual(Array(6).fill('LOST'));
  });

  test('under the team difference gives the lower team a share, game by game, and nobody any against a forfeit', () => {
    const office = doubles({ games: 3, handicap: { ...handicap, method: 'TEAM_DIFFERENCE' } });
    office.record(1, 1, 'Ana 1 Eva 1 Ana A', 'Bia 1 1 A').record(1, 2, 'Cai 1 1 1', 'Dan 1 1 1');
    const handicaps = (team) => office.side(1, team).games.map((game) => game.handicap);
    expect([handicaps(1), handicaps(2)]).toEqual([
      [0, 53, 0],
      [18, 0, 0],
    ]);
    expect(firstScore(office, 1, 1).handicap).toBe(18);
  });
});

describe('the season', () => {
  const bowled = (more) => {
    const office = new Office({ teamSize: 1, games: 1 }, teamsIn('Ana', 'Bia', 'Cai', 'Dan'), more);
    return office
      .record(1, 1, 'Ana 100')
      .record(1, 2, 'Bia 110')
      .record(1, 3, 'Cai 130')
      .record(1, 4, 'Dan 100');
  };

  test('ranks by points, then pins with handicap, then number', () => {
    expect(bowled().standings.map(([team]) => team)).toEqual([3, 2, 1, 4]);
  });

  test('has a position round follow the standings until it has a score, outside the rounds', () => {
    const office = bowled({ positionRounds: [2] });
    expect(office.schedule(2)).toEqual([3, 2, 1, 4]);
    expect(office.schedule(3)).toEqual(bowled().schedule(2));
    expect(office.record(1, 1, 'Ana 200').schedule(2)).toEqual([1, 3, 2, 4]);
    expect(office.record(2, 4, 'Dan 1').record(1, 1, 'Ana 100').schedule(2)).toEqual([1, 3, 2, 4]);
  });

  test('is scored again when a setting or an entering average changes', () => {
    const office = doubles()
      .record(1, 1, 'Ana 150 150', 'Bia 150 150')
      .record(1, 2, 'Cai 150 150', 'Dan 150 150');
    expect(office.points(1, 1)).toEqual([0, 3, 0]);
    office.must({ type: 'updateBowler', name: 'ANA', changes: { enteringAverage: 100 } });
    expect(office.points(1, 1)).toEqual([3, 0, 0]);
    office.must({ type: 'updateLeague', changes: { rules: { teamSize: 2, games: 2 } } });
    expect(office.points(1, 1)).toEqual([1.5, 1.5, 0]);
  });

  test('keeps a bowler their scores under a new name and in a new team', () => {
    const office = doubles().record(1, 1, 'Ana 150 160', 'Bia 1 1');
    office.must({ type: 'updateBowler', name: 'Ana', changes: { name: 'Anna', team: 2, place: 1 } });
    expect(office.bowler('Anna')).toMatchObject({ games: 2, highSeries: 310 });
    expect(office.league.teams.map(({ bowlers }) => bowlers)).toEqual([[2], [1, 3, 4]]);
  });

  test('takes a late team in place of the bye, and leaves the weeks that have begun', () => {
    const office = singles({}, 'Ana', 'Bia', 'Cai').record(1, 1, 'Ana 1 1 1');
    const before = office.schedule(2);
    office.must({ type: 'addTeam', team: { name: 'Late', bowlers: [] } });
    expect(office.schedule(1)).toEqual([1, 2, 3, null]);
    expect(office.schedule(2)).toEqual(before.map((team) => team ?? 4));
  });

  test('has highs for bowlers and teams, and equal ones share a place', () => {
    const office = doubles()
      .record(1, 1, 'Ana 200 100', 'Bia 200 T250')
      .record(1, 2, 'Cai 190 190', 'Dan 100 100');
    const weeks = season(office.league);
    const rows = (leaders) => leaders.map(({ place, number, value }) => [place, number, value].join(' '));
    expect(rows(bowlerLeaders(weeks, 'highGame'))).toEqual(['1 1 200', '1 2 200', '3 3 190', '4 4 100']);
    expect(rows(bowlerLeaders(weeks, 'highSeriesWithHandicap'))).toEqual(['1 3 434', '2 1 336', '3 4 308']);
    expect(rows(teamLeaders(office.league, weeks, 'highGameWithHandicap'))).toEqual(['1 1 463', '2 2 371']);
  });

  test('finds the most improved among those with two thirds of the games, against their first 21 where they had no average', () => {
    const office = new Office({ teamSize: 1, games: 7 }, teamsIn('Ana', 'Bia:100 Cai:50'));
    const line = (name, pins) => name + ` ${pins}`.repeat(7);
    for (const week of [1, 2, 3, 4])
      office
        .record(week, 1, line('Ana', week < 4 ? 100 : 200))
        .record(week, 2, line(week < 4 ? 'Bia' : 'Cai', 110));
    expect(mostImproved(office.league, season(office.league))).toEqual([
      { place: 1, number: 1, value: 25 },
      { place: 2, number: 2, value: 10 },
    ]);
  });
});

const scores = (team, ...positions) => ({
  type: 'recordScores',
  week: 1,
  team,
  games: gamesIn(...positions),
});
const only = (score) => ({
  type: 'amendScores',
  scores: [{ week: 1, team: 2, game: 1, position: 1, score }],
});
const settings = (changes) => ({ type: 'updateLeague', changes });

test.each([
  ['two-positions', scores(2, 'Cai 1 1', 'Dan 1 Cai 1')],
  ['two-teams', scores(2, 'Cai 1 1', 'Dan 1 Ana 1')],
  ['two-teams', { type: 'setLineUp', week: 1, team: 2, lineUp: [{ bowler: 'Ana' }, { kind: 'VACANT' }] }],
  ['wrong-games', scores(2, 'Cai 1', 'Dan 1')],
  ['wrong-positions', scores(2, 'Cai 1 1')],
  ['no-bowler', scores(2, 'Cai 1 1', 'Zed 1 1')],
  ['no-team', scores(3, 'Cai 1 1', 'Dan 1 1')],
  ['no-week', { ...scores(2, 'Cai 1 1', 'Dan 1 1'), week: 7 }],
  ['scores.0.score.pins', only({ bowler: 'Cai', pins: 301 })],
  ['no-pins', only({ bowler: 'Cai' })],
  ['blind-pins', only({ bowler: 'Cai', kind: 'ABSENT', pins: 1 })],
  ['vacancy-named', only({ bowler: 'Cai', kind: 'VACANT' })],
  ['unnamed', only({ pins: 1 })],
  ['name-taken', { type: 'addBowler', bowler: { name: 'ANA' } }],
  ['team-taken', { type: 'renameTeam', team: 1, name: 'team 2' }],
  ['team-twice', { type: 'scheduleWeek', week: 2, teams: [1, 1] }],
  ['team-missing', { type: 'scheduleWeek', week: 2, teams: [1, null] }],
  ['not-pairs', { type: 'scheduleWeek', week: 2, teams: [1, 2, null] }],
  ['season-begun', settings({ rules: { teamSize: 3, games: 2 } })],
  ['line-up-too-large', settings({ rules: { teamSize: 2, games: 2, legalLineUp: 3 } })],
  [
    'changes.rules.points.teamGame',
    settings({ rules: { teamSize: 2, games: 2, points: { teamGame: 0.333 } } }),
  ],
  ['week-begun', settings({ positionRounds: [1] })],
  ['lane-twice', settings({ lanes: ['1', '01'] })],
  ['too-few-lanes', settings({ lanes: ['1'] })],
  ['no-lanes', { type: 'startWeek', week: 1 }],
])('is refused as %s, and changes nothing', (cause, command) => {
  const office = doubles().record(1, 1, 'Ana 1 1', 'Bia 1 1');
  const before = office.state;
  const { details } = office.run(command);
  expect(details.reason ?? details.field).toBe(cause);
  expect(office.state).toBe(before);
});

test.each([
  [{ teams: teamsIn(...Array(65).fill('')) }, 'teams must be a list of 2 to 64 items, not a list of 65.'],
  [{ teams: [] }, 'teams must be a list of 2 to 64 items, not an empty list.'],
  [{ teams: ['Owls'] }, 'teams must be a list of 2 to 64 items, not ["Owls"].'],
  [{ name: 'é'.repeat(61) }, /not "é{61}", which has 61\.$/],
  [{ id: 'a\u200b' }, /not "a\\u200b"\.$/],
])('a refusal says what is wrong with the value that it was given (%#)', (given, message) => {
  expect(() => new Office({ teamSize: 1 }, teamsIn('Ana', 'Bia'), given)).toThrow(message);
});

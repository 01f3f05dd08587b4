import 'reflect-metadata';
import { Refusal } from '../../src/contract/refusal.ts';
import { LeagueView } from '../../src/games/bowling/league/graphql/league.ts';
import { decide } from '../../src/games/bowling/league/rules/decide.ts';
import { evolve, initial } from '../../src/games/bowling/league/rules/evolve.ts';
import { nameOf } from '../../src/games/bowling/league/rules/lookups.ts';
import { lineUpOf, poaching } from '../../src/games/bowling/league/rules/line-up.ts';
import { consequencesOf } from '../../src/games/bowling/league/rules/season/consequences.ts';
import { Office, teamsIn } from './office.ts';

const singles = { teamSize: 1, games: 2 };
const four = (more = {}, rules = singles) =>
  new Office(rules, teamsIn('Ana:150', 'Bia:150', 'Cai:150', 'Dan:150'), { lanes: [...'1234'], ...more });
const view = ({ league }) => new LeagueView({ id: league.id, league, version: 0 });
const names = ['Ana', 'Bia', 'Cai', 'Dan'];

/** A team with a lower number bowls more. */
function bowl(office, week, teams = office.schedule(week).filter(Boolean)) {
  for (const team of teams)
    office.record(week, team, `${names[team - 1]} ${210 - 10 * team} ${210 - 10 * team}`);
  return office;
}

function refusal(office, command) {
  const refused = office.run(command);
  return refused instanceof Refusal ? { code: refused.code, ...refused.details } : refused;
}

const meetings = (office, week) =>
  view(office)
    .week(week)
    .meetings.map(
      ({ lanes, sides }) => `${lanes.join('')}: ${sides.map(({ team }) => team.number).join('-')}`,
    );

describe('teams', () => {
  test('one with results is refused with its weeks, and a league keeps two', () => {
    const office = bowl(bowl(four(), 1), 3, [2]);
    expect(refusal(office, { type: 'removeTeam', team: 2 })).toMatchObject({ code: 'IN_USE', weeks: [1, 3] });
    expect(refusal(office, { type: 'withdrawTeam', team: 2, fromWeek: 2 })).toMatchObject({
      code: 'IN_USE',
      weeks: [3],
    });
    const two = new Office(singles, teamsIn('Ana', 'Bia'));
    expect(refusal(two, { type: 'removeTeam', team: 1 }).reason).toBe('too-few-teams');
  });

  test('a removal leaves the other numbers, and a bowler who has bowled for another team', () => {
    const office = four().record(1, 1, 'Bia 100 100').must({ type: 'removeTeam', team: 2 });
    expect(view(office).teams.map(({ number }) => number)).toEqual([1, 3, 4]);
    expect(
      view(office)
        .bowlers(null)
        .find(({ name }) => name === 'Bia'),
    ).toMatchObject({ games: 2, team: undefined });
    expect(meetings(office, 1)).toEqual(['12: 1', '34: 3-4']);
    expect(refusal(office, { type: 'renameTeam', team: 2, name: 'X' }).reason).toBe('no-team');
    office.must({ type: 'restoreTeam', team: 2 });
    expect(view(office).teams[1].bowlers).toEqual(['Bia']);
  });

  test('its line-ups come back with it, but for a bowler who is now with another, and pass to no new team', () => {
    const office = four({ substitutes: [{ name: 'Sub' }] });
    const set = (week, team, starter) => office.must({ type: 'setLineUp', week, team, lineUp: [starter] });
    const starters = () =>
      [1, 2, 3].map((week) => {
        const [{ bowler }] = lineUpOf(office.league, office.league.weeks[week - 1], 4);
        return bowler && nameOf(office.league, bowler);
      });
    set(1, 4, { bowler: 'Sub' });
    set(2, 4, { bowler: 'Sub' });
    set(3, 4, { bowler: 'Dan', kind: 'ABSENT' });
    office.must({ type: 'removeTeam', team: 4 });
    set(2, 1, { bowler: 'Sub' });
    office.must({ type: 'restoreTeam', team: 4 });
    expect(starters()).toEqual(['Sub', undefined, 'Dan']);
    expect(office.league.weeks[2].teams[4].lineUp).toEqual([{ kind: 'ABSENT', bowler: 4 }]);
    for (const name of ['Eva', 'Fay']) {
      set(1, 4, { bowler: 'Sub' });
      office.must({ type: 'removeTeam', team: 4 });
      office.must({ type: 'addTeam', team: { name, bowlers: [{ name }] } });
      expect(starters()).toEqual([name, name, name]);
    }
  });

  test("a withdrawn team's opponents have a bye, its results stay, and a position round goes without it", () => {
    const office = bowl(four({ positionRounds: [3] }), 1).must({
      type: 'withdrawTeam',
      team: 1,
      fromWeek: 2,
    });
    const opponent = four().schedule(2)[four().schedule(2).indexOf(1) ^ 1];
    expect(office.schedule(2)).toEqual(
      four()
        .schedule(2)
        .map((team) => (team === 1 ? null : team)),
    );
    bowl(office, 2);
    expect([office.points(2, opponent), office.standings.find(([team]) => team === 1)]).toEqual([
      [3, 0, 0],
      [1, 3, 0, 0, 400, 400],
    ]);
    expect(office.schedule(3).toSorted()).toEqual([2, 3, 4, null]);
    expect(
      refusal(office, {
        type: 'recordScores',
        week: 2,
        team: 1,
        games: [[{ kind: 'VACANT' }], [{ kind: 'VACANT' }]],
      }).reason,
    ).toBe('no-meeting');
  });

  test('a pair that two withdrawals leave empty keeps the others on their lanes, and a withdrawal outlives a new schedule', () => {
    const office = four();
    for (const team of [1, 2]) office.must({ type: 'withdrawTeam', team, fromWeek: 1 });
    expect(meetings(office, 1)).toEqual(['34: 3-4']);
    office.must({ type: 'scheduleWeek', week: 1, teams: [4, 3] }).must({ type: 'withdrawTeam', team: 2 });
    expect(meetings(office, 1)).toEqual(['12: 4-3', '34: 2']);
  });

  test('a team that comes back does not take a bowler out of the line-up that they went to meanwhile', () => {
    const office = four();
    const lineUp = { type: 'setLineUp', week: 2, lineUp: [{ bowler: 'Ana' }] };
    office.must({ ...lineUp, team: 1 }).must({ type: 'withdrawTeam', team: 1, fromWeek: 2 });
    office.must({ ...lineUp, team: 2 }).must({ type: 'withdrawTeam', team: 1 });
    expect([1, 2].map((team) => office.league.weeks[1].teams[team].lineUp[0].bowler)).toEqual([undefined, 1]);
  });

  test('a new team takes the place of one that has withdrawn, on the same lanes', () => {
    const office = bowl(four(), 1).must({ type: 'withdrawTeam', team: 2, fromWeek: 2 });
    bowl(office, 2).must({ type: 'addTeam', team: { name: 'New', bowlers: [] } });
    expect(office.schedule(2)).not.toContain(5);
    expect(office.schedule(3)).toEqual(
      four()
        .schedule(3)
        .map((team) => (team === 2 ? 5 : team)),
    );
    expect(refusal(office, { type: 'withdrawTeam', team: 2 })).toMatchObject({ code: 'IN_USE', other: 5 });
  });

  const joining = (name) => ({ type: 'addTeam', team: { name, bowlers: [{ name }] } });
  const leaving = (team, fromWeek) => ({ type: 'withdrawTeam', team, fromWeek });

  test('a replacement that is replaced in turn hands on only its own weeks, and cannot be removed', () => {
    const office = four({ positionRounds: [1] });
    for (const command of [leaving(2, 2), joining('Eva'), leaving(5, 1), joining('Fay')])
      office.must(command);
    expect(office.schedule(1)).toEqual([1, 2, 3, 4]);
    office.record(2, 6, 'Fay 100 100');
    expect(refusal(office, { type: 'removeTeam', team: 5 })).toMatchObject({ reason: 'replaced', other: 6 });
    expect(office.schedule(2)).toEqual([1, 6, 3, 4]);
  });

  test('a bye that is on its lanes is given no opponent, by a team that joins or is restored', () => {
    const seat = {
      type: 'seatMeeting',
      week: 2,
      team: four().schedule(2)[four().schedule(2).indexOf(2) ^ 1],
    };
    const joined = four().must(leaving(2, 1)).must(seat);
    expect(refusal(joined, joining('Eva')).reason).toBe('on-lanes');
    const restored = bowl(four(), 2, [3]).must({ type: 'removeTeam', team: 2 }).must(seat);
    expect(refusal(restored, { type: 'restoreTeam', team: 2 }).reason).toBe('on-lanes');
  });

  test('a week that is taken back has the teams that joined meanwhile, unless it has had scores', () => {
    const open = () => four({ lanes: [...'123456'] });
    const [start, back] = ['startWeek', 'takeBackWeek'].map((type) => ({ type, week: 2 }));
    const careful = open().must(joining('Eva'));
    expect(open().must(start).must(joining('Eva')).must(back).schedule(2)).toEqual(careful.schedule(2));
    const scored = bowl(open().must(start), 2, [1]).must(joining('Eva'));
    scored.must({
      type: 'amendScores',
      scores: [1, 2].map((game) => ({ week: 2, team: 1, game, position: 1 })),
    });
    expect(scored.must(back).schedule(2)).toEqual(open().schedule(2));
  });

  test("a bowled week's meetings can be changed after a team is added", () => {
    const office = bowl(four({ lanes: [] }), 1).must({ type: 'addTeam', team: { name: 'New', bowlers: [] } });
    office.must({ type: 'scheduleWeek', week: 1, teams: [1, 3, 2, 4] });
    expect(office.points(1, 2)).toEqual([3, 0, 0]);
    expect(refusal(office, { type: 'scheduleWeek', week: 1, teams: [1, 3, 2, 5] })).toMatchObject({
      team: 4,
    });
  });
});

describe('bowlers', () => {
  test('one with scores is refused with their weeks, and another leaves a vacancy in a line-up', () => {
    const office = bowl(four({ substitutes: [{ name: 'Eva' }] }), 1);
    expect(refusal(office, { type: 'removeBowler', name: 'ana' })).toMatchObject({
      code: 'IN_USE',
      weeks: [1],
    });
    office.must({ type: 'setLineUp', week: 2, team: 1, lineUp: [{ bowler: 'Eva' }] });
    office.must({ type: 'removeBowler', name: 'Eva' });
    expect(office.league.weeks[1].teams[1].lineUp).toEqual([{ kind: 'VACANT' }]);
    office.must({ type: 'addBowler', bowler: { name: 'Eva' } });
    expect(refusal(office, { type: 'restoreBowler', bowler: 5 }).reason).toBe('name-taken');
  });

  test('a merge gives one bowler both records, and is refused where both bowled one game', () => {
    const office = four({ substitutes: [{ name: 'Aná' }] })
      .record(1, 1, 'Ana 100 Aná 200')
      .record(1, 2, 'Bia 1 1');
    expect(refusal(office, { type: 'mergeBowlers', keep: 'Ana', drop: 'Bia' })).toMatchObject({
      reason: 'both-bowled',
      week: 1,
    });
    office.must({ type: 'mergeBowlers', keep: 'Aná', drop: 'Ana' });
    expect(office.bowler('Aná')).toMatchObject({ games: 2, highSeries: 300, enteringAverage: 150 });
    expect([view(office).teams[0].bowlers, view(office).removedBowlers]).toEqual([
      ['Aná'],
      [{ number: 1, name: 'Ana', mergedInto: 'Aná' }],
    ]);
    const doubles = new Office({ teamSize: 2, games: 1 }, teamsIn('Ana Bia', 'Cai Dan')).record(
      1,
      1,
      'Ana 1',
      'Bia 2',
    );
    expect(refusal(doubles, { type: 'mergeBowlers', keep: 'Ana', drop: 'Bia' })).toMatchObject({
      week: 1,
      game: 1,
    });
  });

  test('an earlier week lists a bowler under the team of that week', () => {
    const office = bowl(four(), 1).must({ type: 'updateBowler', name: 'Ana', changes: { team: 2 } });
    const teamOfAna = (week) => view(office).bowlers(week)[0].team.number;
    expect([1, 2, null].map(teamOfAna)).toEqual([1, 2, 2]);
  });

  test("a captain cannot take another team's bowler, unless that team has withdrawn", () => {
    const office = four();
    const taking = (week) => poaching(office.league, { week, team: 1, lineUp: [{ bowler: 'Bia' }] })?.details;
    office.must({ type: 'withdrawTeam', team: 2, fromWeek: 3 });
    expect([taking(2), taking(3)]).toEqual([
      { reason: 'other-teams-bowler', name: 'Bia', other: 2 },
      undefined,
    ]);
  });

  test('everyone who shares a high game is named', () => {
    const office = four();
    names.forEach((name, index) => office.record(1, index + 1, `${name} 200 ${100 + index}`));
    const leaders = (award) =>
      view(office)
        .bowlerLeaders(award, null, 3)
        .map(({ name }) => name);
    expect([leaders('HIGH_GAME'), leaders('HIGH_SERIES')]).toEqual([names, ['Dan', 'Cai', 'Bia']]);
  });
});

describe('rulings and rules', () => {
  test('a declared forfeit loses what was bowled, which still counts for the average', () => {
    const office = bowl(four(), 1).must({ type: 'declareForfeit', week: 1, team: 1, game: 1 });
    expect([office.points(1, 1), office.points(1, 2)]).toEqual([
      [1, 2, 0],
      [2, 1, 0],
    ]);
    expect(office.bowler('Ana')).toMatchObject({ games: 2, average: 200 });
  });

  test('a team that forfeits its meeting needs no scores, and its opponent has to earn the points', () => {
    const office = four().must({ type: 'declareForfeit', week: 1, team: 1 }).record(1, 2, 'Bia 140 139');
    expect(office.standings.filter(([team]) => team < 3)).toEqual([
      [2, 1, 0, 2, 279, 279],
      [1, 0, 3, 0, 0, 0],
    ]);
    expect(office.run({ type: 'startWeek', week: 1 }).meetings.map(({ teams }) => teams)).toEqual([[3, 4]]);
  });

  test('a game that was forfeited with no score keeps its share of the target', () => {
    const office = new Office(singles, teamsIn('Ana:150', 'Bia', 'Cai'));
    const [week] = [1, 2, 3].filter(
      (each) => office.schedule(each)[office.schedule(each).indexOf(1) ^ 1] === null,
    );
    office.must({ type: 'declareForfeit', week, team: 1, game: 1 });
    office.must({
      type: 'amendScores',
      scores: [{ week, team: 1, game: 2, position: 1, score: { bowler: 'Ana', pins: 279 } }],
    });
    expect(office.points(week, 1)).toEqual([1, 1, 1]);
  });

  test('adjusted points count in their week, and need a reason', () => {
    const office = bowl(four(), 1);
    const adjust = { type: 'adjustPoints', week: 1, team: 1, points: -3.5, reason: ' Ineligible bowler ' };
    expect(refusal(office, { ...adjust, reason: ' ' }).reason).toBe('no-reason');
    expect(refusal(office, { ...adjust, points: 0.001 }).field).toBe('points');
    const before = office.league;
    office.must(adjust);
    expect(office.standings.map(([team, won]) => [team, won])).toEqual([
      [3, 3],
      [2, 0],
      [4, 0],
      [1, -0.5],
    ]);
    expect(view(office).week(1).meetings[0].sides[0]).toMatchObject({
      won: -0.5,
      adjustment: { reason: 'Ineligible bowler' },
    });
    expect(consequencesOf(before, office.league).at(-1)).toEqual({
      ...{ segment: 1, team: 1, name: 'Team 1', weeks: [1] },
      ...{ wonBefore: 3, won: -0.5, placeBefore: 1, place: 4 },
    });
  });

  test('new scores have no consequences, and an amendment has them only where points or places move', () => {
    const office = four();
    const consequences = (change) => {
      const before = office.league;
      change();
      return consequencesOf(before, office.league).map(({ team, won, place }) => [team, won, place]);
    };
    expect(consequences(() => bowl(office, 1))).toEqual([]);
    expect(consequences(() => office.record(1, 1, 'Ana 201 200'))).toEqual([]);
    expect(consequences(() => office.record(1, 3, 'Cai 300 300'))).toEqual([
      [3, 3, 1],
      [1, 3, 2],
    ]);
  });

  test.each([
    [false, [0, 1, 0], [1, 0, 0]],
    [true, [1, 0, 0], [0, 1, 0]],
  ])(
    'with absenteeCanWin %s, an absentee of 190 meets a bowler of 150',
    (absenteeCanWin, absent, present) => {
      const points = { teamGame: 0, teamSeries: 0, bowlerGame: 1 };
      const office = new Office(
        { teamSize: 2, games: 1, absenteeCanWin, points },
        teamsIn('Ana:200 Bia', 'Cai:150 Dan'),
      );
      office.record(1, 1, 'Ana A', 'Bia 100').record(1, 2, 'Cai 150', 'Dan 100');
      const withoutTie = (team) =>
        office.points(1, team).map((each, index) => (index < 2 ? each - 0.5 : each));
      expect([withoutTie(1), withoutTie(2)]).toEqual([absent, present]);
    },
  );

  test.each([
    [0, 0],
    [-5, -5],
    [-300, -22],
  ])('with least %i, an average of 225 on 90%% of 200 has the handicap %i', (least, handicap) => {
    const office = new Office(
      { ...singles, handicap: { base: 200, percent: 90, least } },
      teamsIn('Ana:225', 'Bia'),
    );
    office.record(1, 1, 'Ana 10 0').record(1, 2, 'Bia 0 0');
    expect(office.side(1, 1).games[0].handicap).toBe(handicap);
    expect(office.bowler('Ana').highGameWithHandicap).toBe(10 + handicap);
  });
});

describe('the calendar', () => {
  test('weeks fall every seven days, passing over holidays, and keep their dates through a change of rules', () => {
    const office = four({ weeks: 3 });
    office.must({
      type: 'setLeagueDates',
      first: '2027-12-21',
      time: '19:30',
      skip: ['2027-12-28', '2027-12-25'],
    });
    office.must({ type: 'updateLeague', changes: { weeks: 4 } });
    expect(view(office).weeks.map(({ date }) => date)).toEqual([
      '2027-12-21',
      '2028-01-04',
      '2028-01-11',
      '2028-01-18',
    ]);
    for (const wrong of [
      { first: '2027-02-29' },
      { first: '21/12/2027' },
      { time: '24:00' },
      { skip: ['2027-13-01'] },
    ])
      expect(refusal(office, { type: 'setLeagueDates', first: '2027-12-21', ...wrong }).field).toMatch(
        Object.keys(wrong)[0],
      );
  });

  test('neither a pre-bowled score nor a postponed meeting moves the week to bowl', () => {
    const office = four();
    const weeks = () => [view(office).weekToBowl, view(office).latestWeek?.number];
    bowl(office, 6, [1]);
    expect(weeks()).toEqual([1, undefined]);
    bowl(office, 1, [1, 2]);
    expect(weeks()).toEqual([2, 1]);
    office.must({ type: 'seatMeeting', week: 1, team: 3 });
    expect(weeks()).toEqual([2, 1]);
    office.must({ type: 'startWeek', week: 2 });
    expect(weeks()).toEqual([2, 2]);
  });

  test('a start whose pairs were only cleared freezes nothing', () => {
    const office = bowl(four({ positionRounds: [2], substitutes: [{ name: 'Eva' }] }), 1).must({
      type: 'startWeek',
      week: 2,
    });
    for (const team of office.schedule(2)) office.must({ type: 'clearMeeting', week: 2, team });
    office.must({ type: 'updateLeague', changes: { lanes: [...'5678'] } });
    office.must({ type: 'updateBowler', name: 'Eva', changes: { team: 1, place: 1 } });
    const {
      fixed,
      meetings: [first],
    } = view(office).week(2);
    expect([fixed, first.lanes, first.sides[0].lineUp[0].bowler]).toEqual([false, ['5', '6'], 'Eva']);
  });

  test('a week with results cannot be taken back, and a line-up that was chosen outlives one that is', () => {
    const office = four({ substitutes: [{ name: 'Eva' }] });
    office
      .must({ type: 'setLineUp', week: 2, team: 1, lineUp: [{ bowler: 'Eva' }] })
      .must({ type: 'startWeek', week: 2 });
    expect(refusal(office, { type: 'removeBowler', name: 'Eva' }).reason).toBe('at-play');
    office.must({ type: 'takeBackWeek', week: 2 });
    expect(office.league.weeks[1].teams[1].lineUp).toEqual([{ kind: 'BOWLED', bowler: 5 }]);
    expect(refusal(bowl(office, 1, [3]), { type: 'takeBackWeek', week: 1 })).toMatchObject({
      code: 'IN_USE',
      teams: [3],
    });
  });

  test('the next season has the same rules and people, with final averages and no scores', () => {
    const office = bowl(
      four({ positionRounds: [3], substitutes: [{ name: 'Eva', enteringAverage: 99 }] }),
      1,
      [1, 2],
    );
    office.must({ type: 'removeTeam', team: 3 }).must({ type: 'withdrawTeam', team: 2, fromWeek: 2 });
    const command = { type: 'startNextSeason', id: 'next', name: 'Next', from: { league: office.league } };
    const next = view(evolve(initial(), decide(initial(), command, {}), {}));
    expect(
      next
        .bowlers(null)
        .map(({ name, team, enteringAverage, games }) => [name, team?.number, enteringAverage, games]),
    ).toEqual([
      ['Ana', 1, 200, 0],
      ['Bia', 2, 190, 0],
      ['Dan', 3, 150, 0],
      ['Eva', undefined, 99, 0],
    ]);
    expect([next.rules, next.lanes, next.week(3).positionRound]).toEqual([
      view(office).rules,
      [...'1234'],
      true,
    ]);
  });
});

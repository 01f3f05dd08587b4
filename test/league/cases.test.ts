import { loadCases } from '../support/cases.ts';
import { useServer } from '../support/server.ts';
import { casesNamedBy } from '../support/wanting.ts';
import { openLeague } from './calls.ts';

const server = useServer();

const more = casesNamedBy('LEAGUE_CASES', 'real leagues give the sheets that were printed for them');

test.each([...loadCases('leagues'), ...more])('$name', async (given) => {
  const member = (name) => ({ name, enteringAverage: given.entering[name] });
  const league = await openLeague(server, {
    rules: given.rules,
    teams: given.teams.map((names, index) => ({ name: `Team ${index + 1}`, bowlers: names.map(member) })),
    substitutes: given.substitutes.map(member),
    weeks: given.weeks.length,
    lanes: [],
  });
  for (const [index, meetings] of given.weeks.entries()) {
    const teams = meetings.flatMap(([first, second]) => [first.team, second?.team ?? null]);
    await league.change('scheduleWeek', { week: index + 1, teams });
    for (const side of meetings.flat().filter(Boolean))
      await league.change('recordScores', { week: index + 1, ...side });
  }

  const { standings, bowlers, week } = await league.read(`
    standings { team { number } won lost unearned pins pinsWithHandicap }
    bowlers { name games pins average highGame highSeries }
    week(number: 1) { meetings { sides { won games { scores { bowler handicap } } } } }`);
  expect(standings.map((row) => ({ ...row, team: row.team.number }))).toEqual(given.standings);
  expect(
    Object.fromEntries(bowlers.filter(({ games }) => games > 0).map(({ name, ...rest }) => [name, rest])),
  ).toEqual(given.bowlers);
  const sides = week.meetings.flatMap((meeting) => meeting.sides);
  const scores = sides.flatMap(({ games }) => games).flatMap((game) => game.scores);
  if (given.printedPoints) expect(sides.map(({ won }) => won)).toEqual(given.printedPoints);
  if (given.printedHandicaps)
    expect(Object.fromEntries(scores.map(({ bowler, handicap }) => [bowler, handicap]))).toMatchObject(
      given.printedHandicaps,
    );
});

// A call that replaces a value whole takes that value, as it was read, for its guard.
import { ask } from '../people/calls.ts';
import { freshId, useServer } from '../support/server.ts';
import { doubles, mutate, openLeague, refused } from '../league/calls.ts';
import { teamsIn } from '../league/office.ts';

const server = useServer();
const stale = 'STALE changed-meanwhile';
const rules = `rules {
  teamSize games enteringGames absentPenalty vacancyScore earningMargin legalLineUp
  handicap { base percent most method } points { teamGame teamSeries bowlerGame bowlerSeries }
}`;

test.each([
  ['with a handicap', doubles],
  ['with none, and half points', { teamSize: 2, points: { bowlerGame: 0.5 } }],
])("a league's rules %s are replaced only as they were read", async (_, first) => {
  const league = await openLeague(server, { rules: first });
  const { rules: ifRules } = await league.read(rules);
  const setting = (absentPenalty) => ({ changes: { rules: { ...ifRules, absentPenalty } }, ifRules });
  await league.change('updateLeague', { changes: { name: 'Friday' } });
  await league.change('updateLeague', setting(5));
  expect(await refused(server, 'updateLeague', { league: league.id, ...setting(6) })).toBe(stale);
  await league.change('updateLeague', setting(5));
  expect(await league.read(rules)).toEqual(setting(5).changes);
});

test('a line-up with a vacancy, which nobody has set, is replaced only as it was read', async () => {
  const league = await openLeague(server, { teams: teamsIn('Ana:180', 'Cai:170 Dan:139') });
  const read = async () =>
    (await league.read('week(number: 1) { meetings { sides { lineUp { bowler kind } } } }')).week.meetings[0]
      .sides[0].lineUp;
  const ifLineUp = await read();
  const setting = (...names) => ({ week: 1, team: 1, lineUp: names.map((bowler) => ({ bowler })), ifLineUp });
  await league.change('setLineUp', setting('Ana', 'Eva'));
  expect(await refused(server, 'setLineUp', { league: league.id, ...setting('Eva', 'Ana') })).toBe(stale);
  await league.change('setLineUp', setting('Ana', 'Eva'));
  expect((await read()).map(({ bowler }) => bowler)).toEqual(['Ana', 'Eva']);
});

test('a position round with a bye is replaced only as it was read', async () => {
  const teams = teamsIn('Ana Bia', 'Cai Dan', 'Fil Gil');
  const league = await openLeague(server, { teams, lanes: [], positionRounds: [2] });
  const read = async () => (await league.read('week(number: 2) { schedule }')).week.schedule;
  const ifTeams = await read();
  await league.change('scheduleWeek', { week: 2, teams: [3, 1, null, 2], ifTeams });
  const late = { league: league.id, week: 2, teams: [2, 3, 1, null], ifTeams };
  expect(await refused(server, 'scheduleWeek', late)).toBe(stale);
  expect(await read()).toEqual([3, 1, null, 2]);
});

test("an arena's rules are set, replaced and taken away only as they were read", async () => {
  const arena = freshId();
  const fields = 'rules { mostDamage mostHealing cooldownMs speed radius respawnSeconds }';
  const set = async (change) => (await mutate(server, 'setArenaRules', { arena, ...change }, fields)).rules;
  const first = await set({ rules: { speed: 1.5 }, ifRules: null });
  expect(await refused(server, 'setArenaRules', { arena, rules: {}, ifRules: null })).toBe(stale);
  const second = await set({ rules: { speed: 2 }, ifRules: first });
  expect(await refused(server, 'setArenaRules', { arena, rules: null, ifRules: first })).toBe(stale);
  expect(await ask(server, `arena(id: "${arena}") { ${fields} }`)).toEqual({ rules: second });
  expect(await set({ rules: null, ifRules: second })).toBeNull();
});

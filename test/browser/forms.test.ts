// A form shows what is stored until a field is edited, and saving it stores what it shows.
import { openTournament } from '../club/calls.ts';
import { doubles, mutate, openLeague } from '../league/calls.ts';
import { teamsIn } from '../league/office.ts';
import { ask, createPerson } from '../people/calls.ts';
import { freshId } from '../support/server.ts';
import { eventually, expectText, screenshot } from './support/checks.ts';
import { button, openLane, press } from './support/lane.ts';
import { phone, useSite } from './support/site.ts';

const site = useSite();
const field = (page, label) => page.getByLabel(label, { exact: true });
const choice = (page, name) => page.locator(`select[name="${name}"]`);
const expectValue = (control, value) =>
  eventually(async () => expect(await control.inputValue()).toBe(value));

/** Saves a dialog whose page has not heard of what another device has just changed. */
async function saveUnawareOf(page, change) {
  site.network.freeze();
  await change();
  await button(page, 'Save').click();
  site.network.mend();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

/** The same for a form that is stored whole, which is refused until its page has caught up. */
async function expectRefusedUnawareOf(page, change) {
  site.network.freeze();
  await change();
  await button(page, 'Save').click();
  site.network.mend();
  await page.getByText('Another device changed this meanwhile').first().waitFor();
}

test("a league's rules are stored whenever they are shown as saved", async () => {
  const league = await openLeague(site.server, { weeks: 9, positionRounds: [8] });
  const page = await site.open(`/leagues/${league.id}?view=rules`);
  const [rounds, status] = [field(page, 'Position rounds'), page.locator('.tools [role=status]')];
  async function expectSaved(numbers) {
    await press(page, 'Save');
    await expectText(status, 'Saved');
    const { weeks } = await league.read('weeks { number positionRound }');
    expect(weeks.filter((week) => week.positionRound).map((week) => week.number)).toEqual(numbers);
  }
  await rounds.fill('');
  await expectSaved([]);
  await rounds.fill('8');
  await expectSaved([8]);

  await choice(page, 'method').selectOption('TEAM_DIFFERENCE');
  await league.change('updateLeague', {
    changes: { positionRounds: [5], archived: true, rules: { ...doubles, handicap: null } },
  });
  await expectValue(rounds, '5');
  await field(page, 'Base').fill('210');
  await rounds.fill('8');
  await expectSaved([8]);
  expect(await league.read('archived rules { handicap { method base } }')).toEqual({
    archived: true,
    rules: { handicap: { method: 'TEAM_DIFFERENCE', base: 210 } },
  });
  await screenshot(page, 'league-rules-saved');

  await league.change('updateLeague', { changes: { rules: { ...doubles, handicap: null } } });
  await field(page, 'Base').waitFor({ state: 'detached' });

  // What is typed while a save is on its way is neither lost nor called saved.
  site.network.freeze();
  await rounds.fill('7');
  await button(page, 'Save').click();
  await rounds.fill('6');
  site.network.mend();
  await page.locator('.sending').waitFor({ state: 'detached' });
  await league.change('updateLeague', { changes: { name: 'Friday' } });
  await expectValue(field(page, 'Name'), 'Friday');
  expect(await status.textContent()).not.toBe('Saved');
  await expectSaved([6]);
});

test("a league's dialogs follow another device, and keep what was chosen in them", async () => {
  const teams = teamsIn('Ana:180 Bia:150', 'Cai:170 Dan:139', 'Fil:100 Gil:100', 'Ivo:100 Leo:100');
  const league = await openLeague(site.server, { teams, lanes: [] });
  const page = await site.open(`/leagues/${league.id}?view=week`);
  const select = (place) => page.locator('dialog select').nth(place);
  await press(page, 'Line-up: Team 1');
  await select(0).selectOption('Eva');
  const lineUp = [{ bowler: 'Ana' }, { bowler: 'Bia', kind: 'ABSENT' }];
  await league.change('setLineUp', { week: 1, team: 1, lineUp });
  await expectValue(select(3), 'ABSENT');
  await press(page, 'Save');
  const { week } = await league.read('week(number: 1) { meetings { sides { lineUp { bowler kind } } } }');
  expect(week.meetings[0].sides[0].lineUp).toEqual([{ bowler: 'Eva', kind: 'BOWLED' }, lineUp[1]]);

  await press(page, 'Change the meetings');
  await select(0).selectOption('2');
  await league.change('scheduleWeek', { week: 1, teams: [1, 2, 4, 3] });
  await expectValue(select(2), '4');
  await press(page, 'Save');
  expect((await league.read('week(number: 1) { schedule }')).week.schedule).toEqual([2, 1, 4, 3]);

  await page.goto(`/leagues/${league.id}?view=roster`);
  await press(page, 'Edit Ana');
  await field(page, 'Entering average').fill('180');
  await league.change('updateLeagueBowler', { name: 'Ana', changes: { name: 'Anna', enteringAverage: 99 } });
  await expectValue(field(page, 'Name'), 'Anna');
  await press(page, 'Save');
  expect((await league.read('bowlers { name enteringAverage }')).bowlers).toContainEqual({
    name: 'Anna',
    enteringAverage: 180,
  });
});

test("a league's rules, line-ups and meetings do not overwrite what their page had not heard of", async () => {
  const teams = teamsIn('Ana:180 Bia:150', 'Cai:170 Dan:139', 'Fil:100 Gil:100', 'Ivo:100 Leo:100');
  const league = await openLeague(site.server, { teams, lanes: [] });
  const page = await site.open(`/leagues/${league.id}?view=rules`, phone);
  await field(page, 'Base').fill('210');
  const rules = { ...doubles, handicap: { base: 200, percent: 80 } };
  await expectRefusedUnawareOf(page, () => league.change('updateLeague', { changes: { rules } }));
  await expectValue(page.locator('[name=percent]'), '80');
  await screenshot(page, 'league-rules-stale');
  await press(page, 'Save');
  await expectText(page.locator('.tools [role=status]'), 'Saved');
  expect((await league.read('rules { handicap { base percent } }')).rules.handicap).toEqual({
    base: 210,
    percent: 80,
  });

  await page.goto(`/leagues/${league.id}?view=week`);
  const select = (place) => page.locator('dialog select').nth(place);
  await press(page, 'Line-up: Team 1');
  await select(0).selectOption('Eva');
  const lineUp = [{ bowler: 'Ana' }, { bowler: 'Bia', kind: 'ABSENT' }];
  await expectRefusedUnawareOf(page, () => league.change('setLineUp', { week: 1, team: 1, lineUp }));
  await expectValue(select(3), 'ABSENT');
  await screenshot(page, 'line-up-stale');
  await press(page, 'Save');
  const { week } = await league.read('week(number: 1) { meetings { sides { lineUp { bowler kind } } } }');
  expect(week.meetings[0].sides[0].lineUp).toEqual([{ bowler: 'Eva', kind: 'BOWLED' }, lineUp[1]]);

  await press(page, 'Change the meetings');
  await select(0).selectOption('2');
  await expectRefusedUnawareOf(page, () => league.change('scheduleWeek', { week: 1, teams: [1, 2, 4, 3] }));
  await expectValue(select(2), '4');
  await press(page, 'Save');
  expect((await league.read('week(number: 1) { schedule }')).week.schedule).toEqual([2, 1, 4, 3]);
});

test("a tournament's dialogs undo nobody else's change", async () => {
  const tournament = await openTournament(site.server);
  const page = await site.open(`/tournaments/${tournament.id}?view=entrants`);
  const dialog = page.getByRole('dialog');
  await press(page, 'Settings');
  await field(dialog, 'Rounds').fill('2');
  await tournament.change('updateTournament', { waitSeconds: 120 });
  await expectValue(field(dialog, 'Minutes for a first move'), '2');
  const clock = { initialSeconds: 60, incrementSeconds: 0 };
  await saveUnawareOf(page, () => tournament.change('updateTournament', { name: 'Spring', clock }));
  expect(await tournament.read('name roundCount clock { initialSeconds incrementSeconds }')).toEqual({
    name: 'Spring',
    roundCount: 2,
    clock,
  });

  await button(page, /^Edit /)
    .first()
    .click();
  await field(dialog, 'Rating').fill('1500');
  await saveUnawareOf(page, () => tournament.change('updateEntrant', { entrant: 1, name: 'Zed' }));
  expect((await tournament.read('entrants { name rating }')).entrants).toContainEqual({
    name: 'Zed',
    rating: 1500,
  });
});

test("an arena's rules follow another device, and do not overwrite it", async () => {
  const arena = freshId();
  const page = await site.open(`/arenas/${arena}`);
  await press(page, 'Rules');
  await field(page, 'Most damage').fill('7');
  await mutate(site.server, 'setArenaRules', { arena, rules: { mostDamage: 1, speed: 9 } });
  await expectValue(field(page, 'Speed (m/s)'), '9');
  await expectRefusedUnawareOf(page, () =>
    mutate(site.server, 'setArenaRules', { arena, rules: { mostDamage: 1, speed: 8 } }),
  );
  await expectValue(field(page, 'Speed (m/s)'), '8');
  await press(page, 'Save');
  expect((await ask(site.server, `arena(id: "${arena}") { rules { mostDamage speed } }`)).rules).toEqual({
    mostDamage: 7,
    speed: 8,
  });
});

test("editing a bowler keeps the person whom another device gave the sheet to, and a person's note is stored as typed", async () => {
  const [lane, person] = [await openLane(site.server, ['Ana']), await createPerson(site.server, 'Ana')];
  const page = await site.open(lane.keypad);
  await press(page, 'Edit bowler');
  await field(page, 'Handicap').fill('5');
  await mutate(site.server, 'updateBowler', { alley: lane.alley, name: 'Ana', changes: { person } });
  await page.getByText('✓ Counts for Ana').waitFor();
  await press(page, 'Save');
  const { players } = await ask(
    site.server,
    `scoreboard(alley: "${lane.alley}") { players { person handicap } }`,
  );
  expect(players).toEqual([{ person, handicap: 5 }]);

  await page.goto(`/people/${person}`);
  await press(page, 'Edit');
  for (const note of ['x', '']) await page.getByLabel('Note').fill(note);
  await saveUnawareOf(page, () =>
    mutate(site.server, 'updatePerson', { id: person, name: 'Anna', note: 'Tall' }),
  );
  expect(await ask(site.server, `person(id: "${person}") { name note }`)).toEqual({
    name: 'Anna',
    note: null,
  });
});

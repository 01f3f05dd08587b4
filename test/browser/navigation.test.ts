import { member, openTournament } from '../club/calls.ts';
import { mutate, openLeague } from '../league/calls.ts';
import { change, createMatch, grantGame, key, openLane } from '../people/calls.ts';
import { expectAccessible, expectText, screenshot } from './support/checks.ts';
import { expectHolder } from './support/holders.ts';
import { button, expectSheets, press } from './support/lane.ts';
import { phone, useSite } from './support/site.ts';

const site = useSite({ PLACAR_API_KEY: key });
const operator = site.server.as(key);

const games = (page) => page.locator('.own-games strong');

test("a member's home page has her lane and her match, and each part of the site the pages that she may open", async () => {
  const ana = await member(operator, 'Ana');
  await openLane(operator, '5', { name: 'Ana', person: ana.id });
  await openLane(operator, '6', { name: 'Ana' });
  const page = await site.open(`/#token=${ana.token}`, phone);
  await expectText(games(page), 'Lane 5');
  await screenshot(page, 'home-member', { fullPage: true });
  await page.getByRole('link', { name: 'Lobby' }).click();
  await expectText(page.locator('.under-bar a'), ['Lobby', 'Ladder', 'Tournaments', 'Study']);
  await page.getByRole('link', { name: 'Ladder' }).click();
  await expectText(page.locator('.under-bar [aria-current=page]'), 'Ladder');

  await createMatch(operator, { person: ana.id }, { name: 'Bia' });
  await page.locator('.match-table').waitFor();
  await page.goto('/lanes/5/keypad');
  await press(page, 'You are: Ana');
  await expectText(games(page), 'Ana × Bia');
  await expectText(page.locator('dialog .section-links a'), [
    ...['All lanes', 'Lobby', 'Ladder', 'Tournaments', 'Study', 'Arenas', 'My page'],
    ...['Home', 'Português'],
  ]);
  await screenshot(page, 'menu-member');
  await expectAccessible(page);
});

test('on a private server a phone finds its way back to each game that it has a link to, until that ends', async () => {
  await site.server.restart({ PLACAR_PRIVATE: 'true' });
  const party = await openLane(operator, '1', { name: 'Rui' });
  const match = await createMatch(operator, { name: 'Rui' }, { name: 'Eva' });
  const [league, tournament] = [await openLeague(operator), await openTournament(operator)];
  const nyx = await mutate(operator, 'createCharacter', { arena: 'pit', name: 'Nyx' }, 'id');
  const links = {
    '/lanes/1/keypad': await grantGame(operator, 'BOWLING', party.id),
    [`/matches/${match}`]: await grantGame(operator, 'CHECKERS', match, 'seat: "BLACK"'),
    [`/leagues/${league.id}`]: await grantGame(operator, 'LEAGUE', league.id, 'seat: "1"'),
    [`/tournaments/${tournament.id}`]: await grantGame(operator, 'TOURNAMENT', tournament.id),
    '/arenas/pit/play': await grantGame(operator, 'RPG', 'pit', `seat: "${nyx.id}"`),
  };
  const page = await site.open('/', phone);
  for (const [path, { token }] of Object.entries(links)) {
    await page.goto(`${path}#token=${token}`);
    await page.locator('.whoami').waitFor();
  }
  await page.locator('.logo').click();
  await expectText(games(page), ['Nyx', 'Winter Open', 'Tuesday', 'Rui × Eva', 'Lane 1']);
  await screenshot(page, 'home-private-player', { fullPage: true });

  await change(operator, 'transferLane(alley: "1", to: "2") { id }');
  await change(operator, `resign(match: "${match}", side: WHITE) { id }`);
  await change(operator, `revoke(grant: "${links[`/leagues/${league.id}`].id}")`);
  expect((await page.goto('/no/such/page')).status()).toBe(404);
  expect(site.faults.splice(0)).toEqual([expect.stringContaining('404')]);
  await expectText(page.getByRole('alert'), 'There is no page at this address.');
  await expectText(games(page), ['Nyx', 'Winter Open', 'Lane 2']);
  await screenshot(page, 'missing-page');
  await page.getByRole('link', { name: 'Lane 2' }).click();
  await expectHolder(page, 'Player');
  await press(page, 'Strike');
  await expectSheets(page, 'Rui: X = 10');

  await change(operator, 'clearLane(alley: "2") { cleared }');
  await page.goto('/lobby');
  await expectText(games(page), ['Nyx', 'Winter Open']);
  await press(page, 'Menu', 'Sign out');
  await Promise.all([page.waitForEvent('load'), button(page, 'Sign out').click()]);
  await page.getByRole('link', { name: 'Go to the home page' }).waitFor();
  expect(await page.evaluate('JSON.stringify([localStorage, sessionStorage])')).not.toMatch(
    /placar\.(token|visit) /,
  );
  await page.goto('/graphql');
  await page.getByRole('link', { name: 'Placar' }).click();
  await expectText(page.locator('h1'), 'Placar');
});

test('on an open server a lane is one tap from the home page, and the logo is no way to lose a character', async () => {
  await site.server.restart({ PLACAR_API_KEY: '', PLACAR_PRIVATE: 'false' });
  const page = await site.open('/', phone);
  await press(page, 'Keypad');
  await expectText(page.locator('.set-up h2'), 'Who is bowling?');
  const { id } = await mutate(site.server, 'createCharacter', { arena: 'yard', name: 'Ben' }, 'id');
  await page.goto(`/arenas/yard/play#as=${id}`);
  await expectText(page.locator('h1'), 'Ben');
  await page.goto('/arenas/mistyped/play');
  await page.locator('.refused').waitFor();
  await page.locator('.logo').click();
  await expectText(games(page), 'Ben');
  await expectAccessible(page);
  await games(page).click();
  await expectText(page.locator('h1'), 'Ben');
});

import { readFileSync } from 'node:fs';
import { openTournament } from '../club/calls.ts';
import { openLeague } from '../league/calls.ts';
import {
  ask,
  bowl,
  change,
  createMatch,
  createPerson,
  grantGame,
  grantRole,
  key,
  openLane,
} from '../people/calls.ts';
import { eventually, expectAccessible, expectText, screenshot } from './support/checks.ts';
import { expectHolder, openWithKey } from './support/holders.ts';
import { button, expectSheets, press } from './support/lane.ts';
import { phone, tv, useSite } from './support/site.ts';

const laptop = { viewport: { width: 1280, height: 800 } };
const linkIn = (page) => page.locator('.shared input').inputValue();

describe('on a server with a key', () => {
  const site = useSite({ PLACAR_API_KEY: key });

  test("a poster's link leads to a game on the newcomer's own page, until their link is revoked", async () => {
    const desk = await openWithKey(site, key, '/links', laptop);
    await desk.getByLabel('For').selectOption('INVITATION');
    await desk.getByLabel('Label').fill('Friday night');
    await desk.getByLabel('Most newcomers').fill('1');
    await press(desk, 'Make the link');
    const poster = await linkIn(desk);
    await screenshot(desk, 'people-invitation');
    await desk.emulateMedia({ media: 'print' });
    expect(await desk.locator('.qr:visible').count()).toBe(1);
    await desk.getByText(/^This code works until \w+ \d+, \d{4}/).waitFor();
    await screenshot(desk, 'people-poster');
    await desk.emulateMedia({ media: 'screen' });

    const newcomer = await site.open(poster, phone);
    await newcomer.getByLabel('Your name').fill('Ana Lúcia');
    await screenshot(newcomer, 'people-join');
    await expectAccessible(newcomer);
    await button(newcomer, 'Register').dblclick();
    await expectText(newcomer.locator('h1'), 'Ana Lúcia');
    await expectHolder(newcomer, 'Ana Lúcia');
    const ownPage = newcomer.url();
    expect(ownPage).toMatch(/\/people\/[\da-f-]{36}$/);
    await screenshot(newcomer, 'people-own-empty');
    await (await site.open(poster, phone)).getByText('This invitation is full.').waitFor();

    await desk.goto('/lanes/5/keypad');
    await desk.getByLabel('Name', { exact: true }).pressSequentially('luc');
    await expectText(desk.locator('[role=option] span'), 'Ana Lúcia');
    await screenshot(desk, 'people-offered');
    await expectAccessible(desk);
    for (const name of ['ArrowDown', 'Enter', 'Control+A']) await desk.keyboard.press(name);
    await desk.keyboard.type('Alberto');
    expect(await desk.locator('.chosen').count()).toBe(0);
    await desk.getByLabel('Name', { exact: true }).fill('luc');
    await desk.getByRole('option', { name: 'Ana Lúcia' }).waitFor();
    for (const name of ['ArrowDown', 'Enter', 'Enter']) await desk.keyboard.press(name);
    await desk.keyboard.type('Guest');
    await press(desk, 'Start the game');

    await newcomer.goto('/lanes/5/keypad');
    await press(newcomer, 'Strike');
    await expectSheets(desk, 'Ana Lúcia: X = 10', 'Guest: = 0');
    await screenshot(newcomer, 'people-keypad');
    for (let ball = 0; ball < 11; ball++)
      await change(site.server.as(key), 'roll(alley: "5", name: "Ana Lúcia", pins: 10) { accepted }');
    await newcomer.goto(ownPage);
    await expectText(newcomer.locator('.recent .figure'), '300');
    await expectText(newcomer.locator('main button'), ['Use on another device', 'Download my data', '300']);
    await screenshot(newcomer, 'people-own');
    await expectAccessible(newcomer);
    await press(newcomer, /Change the 300/);
    await screenshot(newcomer, 'people-disown');
    await button(newcomer, 'I did not bowl it').dblclick();
    await expectText(newcomer.locator('.recent h2'), 'Bowled by someone else');
    await screenshot(newcomer, 'people-disowned');
    await press(newcomer, /Change the 300/, 'Count it again');
    await expectText(newcomer.locator('.recent h2'), 'Recent games');

    const owner = async () =>
      (await ask(site.server.as(key), 'scoreboard(alley: "5") { players { person } }')).players[0].person;
    await press(desk, 'Ana Lúcia', 'Edit bowler');
    await desk.getByLabel('Name', { exact: true }).fill('Aninha');
    await desk.getByLabel('It is still the same person').check();
    await screenshot(desk, 'people-rename');
    await press(desk, 'Save');
    await button(desk, 'Aninha').waitFor();
    expect(ownPage).toContain(await owner());
    const [file] = await Promise.all([
      newcomer.waitForEvent('download'),
      press(newcomer, 'Download my data'),
    ]);
    expect(readFileSync(await file.path(), 'utf8')).toContain('Ana Lúcia');

    await desk.goto('/links');
    await desk.getByText('1 of 1 registered').waitFor();
    await press(desk, 'Personal', 'Revoke Ana Lúcia');
    await screenshot(desk, 'people-revoke');
    await press(desk, 'Revoke');
    await expectText(
      newcomer.getByRole('alert'),
      'Your link has been revoked. Ask the front desk for a new one.',
    );
    await screenshot(newcomer, 'people-revoked');
    await expectHolder(newcomer, 'Visitor');
    await desk.getByText('No such link is in force.').waitFor();

    await change(site.server.as(key), `revoke(grant: "${poster.split('token=')[1]}")`);
    await newcomer.goto(poster);
    await newcomer.getByText('This invitation has been withdrawn.').waitFor();
  });

  test('Share shows the link in force again and replaces it, and the list follows its party', async () => {
    const operator = site.server.as(key);
    await openLane(operator, '11', { name: 'Rui' });
    const { token } = await grantRole(operator, 'DESK');
    const desk = await site.open(`/lanes/11/keypad#token=${token}`, phone);
    const share = async () => {
      await button(desk, 'Strike').waitFor();
      await press(desk, 'Share');
      return linkIn(desk);
    };
    const first = await share();
    await desk.reload();
    expect(await share()).toBe(first);
    await press(desk, 'Revoke or replace', 'Revoke', 'Make a new link');
    expect(await linkIn(desk)).not.toBe(first);
    expect(await ask(site.server.as(first.split('token=')[1]), 'server { reason }')).toEqual({
      reason: 'revoked',
    });

    await change(operator, 'transferLane(alley: "11", to: "12") { id }');
    await desk.goto('/links');
    await press(desk, 'Games');
    await expectText(desk.locator('.grants strong').first(), 'Party on lane 12');
    await change(operator, 'clearLane(alley: "12") { cleared }');
    await press(desk, 'Personal', 'Games');
    await desk.getByText('Its party has left, so it opens nothing.').waitFor();
  });

  test("Share puts past games on a TV by a short address, which ends with the desk's link that made it", async () => {
    const operator = site.server.as(key);
    const [league, tournament] = [await openLeague(operator), await openTournament(operator)];
    const { token } = await grantRole(operator, 'DESK', 'label: "Tablet"');
    const desk = await site.open(`/#token=${token}`, laptop);
    await expectHolder(desk, 'Front desk');
    const secretary = await grantGame(site.server.as(token), 'LEAGUE', league.id);
    await openLane(operator, '9', { name: 'Rui' });
    await bowl(operator, '9', 'Rui', 4);
    const screen = await site.open('/tv', tv);
    await screen.getByLabel('The code after /tv/').fill('aaaaa aaaaa');
    await screen.keyboard.press('Enter');
    await screen.getByText('No screen has this address.').waitFor();
    await screenshot(screen, 'tv-unknown');
    let address;
    for (const [path, shown] of [
      ['/lanes', '.high-scores >> text=Rui'],
      ['/ladder', 'main >> text=Nobody'],
      [`/tournaments/${tournament.id}`, 'main table'],
      [`/leagues/${league.id}#token=${secretary.token}`, 'main >> text=Team 2'],
    ]) {
      await desk.goto(path);
      await press(desk, 'Share');
      address = await desk.locator('.shared .address').textContent();
      await screenshot(desk, `tv-share-${path.split('/')[1]}`);
      await screen.goto(`http://${address}`);
      await expectHolder(screen, 'Viewer');
      await screen.reload();
      await screen.locator(shown).waitFor();
      expect(await screen.getByRole('alert').count()).toBe(0);
      await screenshot(screen, `tv-${path.split('/')[1]}`);
    }

    const office = await openWithKey(site, key, '/links', phone);
    await press(office, 'Revoke Tablet');
    await office.locator('.granted li', { hasText: 'Winter Open' }).first().waitFor();
    await screenshot(office, 'people-revoke-staff');
    await expectAccessible(office);
    await press(office, 'Revoke it, and keep them');
    await office.getByText('It has ended, but links that it made still work.').waitFor();
    await screenshot(office, 'people-revoke-kept');
    await screen.reload();
    await screen.locator('main >> text=Team 2').waitFor();
    // The page loads itself again, which would cut short a navigation that had begun.
    await Promise.all([screen.waitForEvent('load'), press(office, 'Revoke Tablet', 'Revoke them all')]);
    await screen.getByText('Your link has been revoked.').waitFor();
    await screen.goto(`http://${address}`);
    await screen.getByText('This code has been revoked.').waitFor();
  });

  test('the page shows what an erasure will take, asks what else, and says what it left', async () => {
    const operator = site.server.as(key);
    const id = await createPerson(operator, 'Caio Brandão', 'aged 9');
    const mother = await createPerson(operator, 'Rita', 'mother of Caio Brandao');
    await createPerson(operator, 'Caio Brandão Filho');
    await openLane(
      operator,
      '6',
      { name: 'Caio Brandão', person: id, team: 'Festa do Caio' },
      { name: 'Lia', team: 'Owls' },
    );
    await bowl(operator, '6', 'Caio Brandão', 4);
    const club = 'Clube Recreativo e Desportivo Caio Brandão de Vila Nova de Famalicão';
    await createMatch(operator, { person: id }, {}, `tags: [{ name: "Site", value: "${club}" }]`);
    const screen = await site.open('/lanes/6', tv);
    await screen.getByText('Festa do Caio').first().waitFor();
    const desk = await openWithKey(site, key, `/people/${id}`, phone);
    await press(desk, 'Erase');
    await expectText(desk.locator('.counts div'), [
      'Bowling games1',
      'Notes1',
      'Records of the person1',
      'Checkers matches1',
      'Teams1',
    ]);
    await expectText(desk.locator('.texts bdi'), [
      'Festa do Caio',
      club,
      'mother of Caio Brandao',
      'Caio Brandão Filho',
    ]);
    await desk.getByLabel('mother of Caio Brandao').press('Space');
    await screenshot(desk, 'people-erase');
    await expectAccessible(desk);
    await press(desk, 'Erase for good');
    await desk.getByText('The erasure has ended, and left some texts as they were.').waitFor();
    await expectText(desk.locator('.counts div'), ['Tags of matches1', 'Records of the person1']);
    await expectText(desk.locator('.texts bdi'), [club]);
    await screenshot(desk, 'people-erased');
    expect((await ask(operator, `person(id: "${mother}") { note }`)).note).toMatch(/^mother of Anon \w+$/);
    await screen.locator('.sheet[aria-label^=Anon]').waitFor();
    await screen.getByText('Festa do Anon').first().waitFor();
    await desk.reload();
    await desk.getByText('There is no such person.').waitFor();

    const wall = await openWithKey(site, key, '/lanes', laptop);
    await wall.locator('.high-scores').getByRole('link', { name: /^Anon/ }).click();
    await wall.waitForURL(/\/bowlers\/Anon/);
    await wall.getByText('80').first().waitFor();
    await screenshot(wall, 'people-erased-bowler');
  });

  test("an open wall's high scores lose an erased name, though its party has left", async () => {
    const operator = site.server.as(key);
    await openLane(operator, '7', { name: 'Davi' });
    await bowl(operator, '7', 'Davi', 4);
    await change(operator, 'clearLane(alley: "7") { cleared }');
    const wall = await openWithKey(site, key, '/lanes', laptop);
    const name = wall.locator('.high-scores').getByText('Davi');
    await name.waitFor();
    await change(operator, 'eraseName(name: "Davi") { id }');
    await name.waitFor({ state: 'detached' });
  });
});

describe('on an open server', () => {
  const site = useSite();
  const { server } = site;

  test('the desk adds a namesake, gives and voids past games, and merges two records', async () => {
    const first = await createPerson(server, 'Bia Souza', 'Tuesdays');
    await openLane(server, '1', { name: 'Bia' });
    await bowl(server, '1', 'Bia', 4);
    await createMatch(server, { name: 'Bia' }, { name: 'Rui' }).then((id) =>
      change(server, `resign(match: "${id}", side: WHITE) { id }`),
    );
    const page = await site.open('/people', laptop);
    await page.getByLabel('Name', { exact: true }).fill('bia souza');
    await page.getByText('One person has this name already.').waitFor();
    await page.getByLabel('Note, to tell namesakes apart').fill('the younger');
    await page.keyboard.press('Enter');
    await expectText(page.locator('h1'), 'bia souza');
    expect(await page.locator('.whoami').or(button(page, 'Personal link')).count()).toBe(0);

    await press(page, 'Edit');
    await page.getByLabel('Name', { exact: true }).fill('Beatriz Souza');
    await press(page, 'Save');
    await press(page, 'Give past games');
    await page.getByLabel('Name that they played under').fill('bia');
    await page.keyboard.press('Enter');
    await page.getByText('2 games were given.').waitFor();
    await page.keyboard.press('Escape');
    await expectText(page.locator('.own-matches b'), 'Won × Rui');
    await screenshot(page, 'people-person');

    await press(page, 'Merge');
    await page.getByLabel('Find a person').pressSequentially('souza');
    await page.getByRole('option', { name: 'Tuesdays' }).click();
    await press(page, 'Compare');
    await expectText(page.locator('.records h3'), ['Beatriz Souza', 'Bia Souza']);
    await expectText(page.getByRole('region', { name: 'This record stays' }).locator('bdi'), [
      'Bia: 80',
      'Bia × Rui',
    ]);
    await screenshot(page, 'people-merge');
    await press(page, 'Merge them');
    await eventually(async () =>
      expect(await ask(server, `person(id: "${first}") { name }`)).toEqual({ name: 'Beatriz Souza' }),
    );

    await page.getByRole('button', { name: 'Change the 80' }).click();
    await page.getByText('It counts for Beatriz Souza, the younger; Tuesdays.').waitFor();
    await screenshot(page, 'people-game');
    await press(page, 'Void the game', 'Void the game');
    await page.getByText('voided').waitFor();
    expect(await ask(server, 'highScores { id }')).toEqual([]);

    await press(page, /^Separate: Merged in: Bia Souza/, 'Separate');
    await page.getByText('Separated').waitFor();
    await press(page, 'Remove');
    await page.getByText('Beatriz Souza has played, and so cannot be removed.').waitFor();
    await press(page, 'Cancel', 'Take back: 2 games given', 'Take back');
    await page.getByText('2 games were taken back.').waitFor();
    await press(page, 'Remove');
    await page.getByText('Beatriz Souza leaves every list').waitFor();
    await press(page, 'Remove');
    await page.getByText('There is no such person.').waitFor();
    await page.reload();
    await press(page, 'Restore: Beatriz Souza');
    await expectText(page.locator('h1'), 'Beatriz Souza');
  });

  test('a name is offered before the longer ones that fit it, and one like it is pointed out', async () => {
    const longer = Array.from({ length: 21 }, (_, n) => `Fábio A${n} Lima`);
    await Promise.all([...longer, 'Fábio Lima'].map((name) => createPerson(server, name)));
    const page = await site.open('/people', laptop);
    await page.getByLabel('Name', { exact: true }).fill('Fabio Lima');
    await page.getByText('“Fabio Lima” looks like “Fábio Lima”.').waitFor();
    await page.goto('/lanes/2/keypad');
    await page.getByLabel('Name', { exact: true }).fill('fabio lima');
    await expectText(page.locator('[role=option] span').first(), 'Fábio Lima');
    await expectText(page.locator('[role=option]').last(), 'There are more. Type more of the name.');
  });

  test('a crowded list with long names fits a phone in Portuguese, and keeps its search on the way back', async () => {
    const long = `<b>Maria</b> ${'W'.repeat(45)}`;
    await Promise.all(Array.from({ length: 25 }, (_, n) => createPerson(server, `${long}${n}`, long)));
    const page = await site.open('/people', { ...phone, locale: 'pt-BR' });
    await page.getByLabel('Procurar uma pessoa').fill('maria');
    await eventually(async () =>
      expect(await page.locator('.rows strong', { hasText: long }).count()).toBe(20),
    );
    const width = () => page.locator('html').evaluate((html) => html.scrollWidth);
    await screenshot(page, 'people-crowded');
    expect(await width()).toBe(phone.viewport.width);
    await expectAccessible(page);
    await page.locator('.rows a').first().click();
    await button(page, 'Unir').waitFor();
    await screenshot(page, 'people-long');
    expect(await width()).toBe(phone.viewport.width);
    await page.goBack();
    expect(await page.getByLabel('Procurar uma pessoa').inputValue()).toBe('maria');
  });
});

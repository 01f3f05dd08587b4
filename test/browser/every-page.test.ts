import { dayMs, dayOf } from '../../src/contract/days.ts';
import { pathTo } from '../../src/contract/page-path.ts';
import { moduleOf } from '../../src/library/game/module.ts';
import { modules } from '../../src/modules.ts';
import { member, openTournament, ratedMatch } from '../club/calls.ts';
import { mutate, openLeague } from '../league/calls.ts';
import { bowl, grantRole, key, openLane } from '../people/calls.ts';
import { raceCalled, ratedTable, sitDown } from '../people/race.ts';
import { screenshot } from './support/checks.ts';
import { clippedTexts } from './support/clipping.ts';
import { phone, useSite } from './support/site.ts';

const site = useSite({ PLACAR_API_KEY: key });
const game = 'corridadasestrelascadentes';
site.server.modules = [...modules, moduleOf(raceCalled(game))];
const operator = site.server.as(key);

const width = 360;
const smallPhone = { ...phone, viewport: { width, height: 640 }, locale: 'pt-BR' };
const names = [
  'Maria Aparecida dos Santos Albuquerque',
  'Maximiliano Vasconcelos de Figueiredo',
  'Sebastiana Conceição Wanderley Nogueira',
  'Washington Guimarães Bittencourt Neto',
];
const title = 'Campeonato Metropolitano dos Veteranos de São Bernardo 2027';
const arena = 'salao-principal';
const partyDay = dayOf(Date.now() + 2 * dayMs, 'UTC');

/** A busy venue, and what goes in the parameter of each of its pages that has one. */
async function venue() {
  const [maria, max] = [await member(operator, names[0]), await member(operator, names[1])];
  const match = await ratedMatch(maria, max);
  await mutate(operator, 'analyseMatch', { match });
  await mutate(max, 'challenge', { variant: 'INTERNATIONAL', rated: true });
  await ratedTable(site.server, [maria, max], { game });
  const table = await sitDown(site.server, [maria, ...names.slice(1)], { game });
  await openLane(
    operator,
    '12',
    { name: names[0], person: maria.id },
    ...names.slice(1).map((name) => ({ name })),
  );
  await bowl(operator, '12', names[0], 4);
  await bowl(operator, '12', names[2], 3);
  const waiting = await mutate(operator, 'addWaiting', { name: names[3], bowlers: 4 }, 'ticket day');
  const teams = ['Associação Atlética Pinos de Ouro', 'Grêmio Recreativo Canaleta Jamais'].map(
    (name, team) => ({
      name,
      bowlers: names.slice(2 * team, 2 * team + 2).map((each) => ({ name: each, enteringAverage: 150 })),
    }),
  );
  const league = await openLeague(operator, { name: title, teams, lanes: ['21', '22'] });
  const scores = (bowlers) =>
    [
      [201, 154],
      [188, 167],
    ].map((game) => game.map((pins, index) => ({ bowler: bowlers[index].name, pins })));
  for (const [index, { bowlers }] of teams.entries())
    await league.change('recordScores', { week: 1, team: index + 1, games: scores(bowlers) });
  const tournament = await openTournament(operator, {
    name: title,
    entrants: names.map((name) => ({ name })),
  });
  await tournament.start();
  await mutate(operator, 'addWaiting', { name: title, bowlers: 16, lanes: 3 });
  const from = `${partyDay}T15:00:00Z`;
  await mutate(operator, 'reserve', { name: title, lanes: ['12', '13'], from, minutes: 90, note: names[3] });
  const characters = [];
  for (const [x, name] of names.entries())
    characters.push(await mutate(operator, 'createCharacter', { arena, name, position: { x, y: 0 } }, 'id'));
  return {
    lanes: '12',
    bowlers: names[2],
    leagues: league.id,
    matches: match,
    tournaments: tournament.id,
    arenas: arena,
    people: maria.id,
    games: game,
    inspected: `/games/${game}/inspector?id=${table.id}`,
    tv: 'aaaaaaaaaa',
    character: characters[0].id,
    ticket: `/waiting?ticket=${waiting.ticket}&day=${waiting.day}`,
  };
}

/** Counts the calls on the page's sockets that have had no answer yet. */
function countUnanswered() {
  const waiting = (globalThis.unanswered = new Set());
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (message) {
    const { type, id } = JSON.parse(message);
    if (type === 'connection_init')
      this.addEventListener('message', ({ data }) => waiting.delete(JSON.parse(data).id));
    if (type === 'subscribe') waiting.add(id);
    if (type === 'complete') waiting.delete(id);
    send.call(this, message);
  };
}

/** An answer may lead to another call, so the page is whole only once a few frames have passed without any. */
const settled = (page) =>
  page.evaluate(`(async () => {
    for (let quiet = 0; quiet < 5; quiet = unanswered.size === 0 && document.querySelector('.whoami') ? quiet + 1 : 0)
      await new Promise(requestAnimationFrame);
    await document.fonts.ready;
  })()`);

test('every page fits a small phone in Portuguese, can be read, and leads to the rest of the site and to Sign out', async () => {
  const ids = await venue();
  const paths = modules.flatMap(({ pages = {} }) => Object.values(pages));
  const addresses = ['/', ...paths, ids.ticket, ids.inspected, `/desk?day=${partyDay}`].map((path) => {
    const id = ids[path.split('/')[1]];
    if (path.includes(':') && !id) throw new Error(`The venue has nothing to show at ${path}.`);
    return pathTo(path, id);
  });
  const desk = await site.open(`/#token=${(await grantRole(operator, 'DESK')).token}`, smallPhone);
  const withKey = await site.open('/', smallPhone);
  await withKey.getByLabel('Chave do operador').fill(key);
  await withKey.keyboard.press('Enter');
  await withKey.getByRole('link', { name: 'Inspetor' }).waitFor();
  for (const page of [desk, withKey]) await page.addInitScript(countUnanswered);
  const faults = [];
  const views = new Set();
  const mainPages = [
    '/',
    '/desk',
    '/lanes',
    '/leagues',
    '/waiting',
    '/reports',
    '/lobby',
    '/ladder',
    '/archive',
    '/arenas',
    '/people',
    '/links',
  ];

  // The list grows by the views that a page links to.
  for (const address of addresses) {
    const page = address.includes('/inspector') ? withKey : desk;
    await page.goto(address.endsWith('/play') ? `${address}#as=${ids.character}` : address);
    await settled(page);
    await screenshot(page, `every${address.slice(0, 60).replace(/\W+/g, '-')}`, { fullPage: true });
    const note = (fault) => faults.push(`${address}: ${fault}`);
    if (await page.locator('.refused').count())
      note(`shows only "${await page.locator('.refused').innerText()}"`);
    const taken = await page.evaluate('document.documentElement.scrollWidth');
    if (taken > width) note(`is ${taken} px wide`);
    for (const text of await clippedTexts(page)) note(`cuts "${text}"`);
    if (address.includes('?')) continue;

    const hrefsIn = (links) =>
      page.locator(links).evaluateAll((all) => all.map((link) => link.getAttribute('href')));
    for (const href of await hrefsIn(
      'main a[href*="view="]:not([aria-current=page]), main a[href*="?new"]',
    )) {
      const { pathname, searchParams } = new URL(href, site.origin + address);
      const view = `${pathname} ${searchParams.get('view')}`;
      if (pathname === address && !views.has(view)) addresses.push(href.replace(/^\?/, `${address}?`));
      views.add(view);
    }
    await page.locator('.bar > .menu').dispatchEvent('click');
    await page.getByRole('dialog').getByRole('button', { name: 'Sair' }).waitFor();
    expect(await hrefsIn('dialog a')).toEqual(expect.arrayContaining(mainPages));
  }
  expect(faults).toEqual([]);

  await desk.goto('/lobby');
  await desk
    .locator('h1')
    .evaluate((h1) => (h1.style.cssText = 'flex: 0 0 1em; overflow: hidden; white-space: nowrap'));
  expect(await clippedTexts(desk)).toEqual([expect.stringMatching(/^Sa?l?\|/)]);
});

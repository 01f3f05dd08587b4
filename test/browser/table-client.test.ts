// A developer's own page, in React's StrictMode: what only a browser has, which is tabs, an address and storage.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { moduleOf } from '../../src/library/game/module.ts';
import { modules } from '../../src/modules.ts';
import { bundlesOf } from '../client/bundles.ts';
import { chat } from '../client/game.ts';
import { expectText } from './support/checks.ts';
import { phone, useSite } from './support/site.ts';

const key = 'the-key-of-this-test';
const site = useSite({ PLACAR_API_KEY: key });
site.server.modules = [...modules, moduleOf(chat)];
let script;

/** Chromium lets a page reach loopback only if it came from there, so a reply that Playwright makes up will not do. */
const pages = createServer(({ url }, response) => {
  response.setHeader('content-type', url.endsWith('.js') ? 'text/javascript' : 'text/html');
  response.end(url.endsWith('.js') ? script : '<script type="module" src="page.js"></script>');
});

beforeAll(async () => {
  await once(pages.listen(0, '127.0.0.1'), 'listening');
  script = (await bundlesOf('development', 'react')).react.code;
});
afterAll(() => pages.close());

/** Gives the way to open a tab on a new device. */
async function newDevice() {
  const device = (await site.open('/healthz', phone)).context();
  await device.route('**/chat/**', (route) =>
    route.continue({
      url: `http://127.0.0.1:${pages.address().port}${new URL(route.request().url()).pathname}`,
    }),
  );
  return async (address) => {
    const tab = await device.newPage();
    await tab.goto(address);
    return tab;
  };
}

const shows = (tab, seat, sitters) => expectText(tab.locator('h1, p'), [seat, sitters]);
const press = (tab, name) => tab.getByRole('button', { name }).click();
const linkOf = (tab) => tab.locator('a').getAttribute('href');

test('two tabs are two players, and a seat outlives a reload and its tab, but never shows on a TV', async () => {
  const open = await newDevice();
  const ana = await open('/chat/?name=Ana');
  await shows(ana, 'P1', 'Ana');
  // StrictMode runs the effect twice, and both calls must come through.
  await expectText(ana.locator('title'), '+joined+joined');
  const link = await linkOf(ana);
  const bia = await open(`${link}&name=Bia`);
  await shows(bia, 'P2', 'Ana,Bia');
  expect(bia.url()).toBe(`${site.origin}/chat/?name=Bia`);
  await press(bia, 'rude');
  await press(bia, 'hello');
  await expectText(ana.locator('output'), 'hello');

  await bia.goto('/chat/');
  await shows(bia, 'P2', 'Ana,Bia');
  await press(bia, 'toggle');
  await shows(ana, 'P1', 'Ana,Bia (away)');
  await press(bia, 'toggle');
  await shows(ana, 'P1', 'Ana,Bia');

  await ana.close();
  await shows(bia, 'P2', 'Ana (away),Bia');
  await bia.goto(`${link}&tv`);
  await shows(bia, 'no seat', 'Ana (away),Bia (away)');
  await bia.goto('/chat/');
  await shows(bia, 'P2', 'Ana (away),Bia');
  await shows(await open('/chat/'), 'P1', 'Ana,Bia');
});

test("another table's link sets a seat aside until it is joined, and a personal link leaves the address", async () => {
  const operator = site.server.as(key);
  const { createPerson } = await operator.call('mutation { createPerson(name: "Caio") { id } }');
  const { own, table } = await operator.call(`mutation {
    own: grantPerson(person: "${createPerson.id}") { token }
    table: chatJoin(name: "Dora", unlisted: true) { id }
  }`);
  const open = await newDevice();
  const tab = await open(`/chat/#token=${own.token}`);
  await shows(tab, 'no seat', '');
  expect(tab.url()).toBe(`${site.origin}/chat/`);
  await tab.goto('/chat/?name');
  await shows(tab, 'P1', 'Caio');
  const first = await linkOf(tab);

  await tab.goto(`/chat/?table=${table.id}`);
  await shows(tab, 'no seat', '');
  await tab.goto(first);
  await shows(tab, 'P1', 'Caio');
  await tab.goto('/chat/?table=ZZZZZZ&name');
  await expectText(tab.locator('title'), '+NOT_FOUND+NOT_FOUND');
  await shows(tab, 'P1', 'Caio');
  await tab.goto(`/chat/?table=${table.id}&name`);
  await shows(tab, 'P2', 'Dora (away),Caio');
});

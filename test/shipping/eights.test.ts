import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hostName, launchChromium } from '../browser/support/chromium.ts';
import { Client } from '../support/client.ts';
import { until } from '../support/until.ts';
import { root, sh, startServing, useFolders } from './commands.ts';
import { version } from './install.ts';

const top = useFolders()();
const [eights, dice] = [join(top, 'package/examples/eights'), join(top, 'games/dice')];
const tarball = `placar-${version}.tgz`;
const manifestOf = (project) => JSON.parse(readFileSync(join(project, 'package.json'), 'utf8'));

let browser;
const servers = [];

beforeAll(async () => {
  await sh(`npm pack --pack-destination ${top}`, root);
  await sh(`tar -xzf ${tarball} package/examples/eights`, top);
  await sh(`npm install --no-audit --no-fund ${join(top, tarball)}`, eights);
  await sh(`npx --no -- placar new ${dice}`, eights);
  // An install takes most of the time, so the two projects share one. A test below shows that theirs would be alike.
  symlinkSync(join(eights, 'node_modules'), join(dice, 'node_modules'));
  // Or else their first starts would both generate the Prisma client, in the one place.
  [browser] = await Promise.all([
    launchChromium(),
    sh('node node_modules/placar/scripts/prisma-client.js', dice),
  ]);
});

afterAll(() => Promise.all([browser?.close(), ...servers.map(({ stop }) => stop())]));

async function npm(project, args, settings = {}) {
  const server = await startServing(['npm', ...args], project, settings);
  servers.push(server);
  return server;
}

const expectTestsToPass = async (project) =>
  expect(await sh('npm test', project)).toMatch(/pass [1-9]\d*\n.*fail 0/);

/** A browser of its own. It notes each script error, and each thing that the page's policy has blocked. */
async function open(url, locale, faults) {
  const page = await browser.newPage({ locale, viewport: { width: 360, height: 640 } });
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()));
  await page.goto(url);
  return page;
}

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function sit(page, name) {
  await page.locator('input').first().fill(name);
  await page.keyboard.press('Enter');
  return page.locator('.code').textContent();
}

/** Taps a card that fits, a suit for an eight, or else the button that draws. Gives whether it could. */
const tap = (page) =>
  page.evaluate(() => {
    const button = document.querySelector<HTMLElement>(
      '.hand [aria-disabled=false], .hand + [aria-disabled=false]',
    );
    button?.click();
    return button !== null;
  });

test.concurrent(
  'two browsers and a bot play crazy eights to a win through a restart, on a server with a key',
  async () => {
    const settings = { PLACAR_API_KEY: 'only-for-this-test' };
    const server = await npm(eights, ['start'], settings);
    const { port } = new URL(server.url);
    const faults = [];
    const ana = await open(`http://${hostName}:${port}/eights`, 'en', faults);
    const code = await sit(ana, '<b>Ana</b>');
    const bia = await open(await ana.locator('figure a').textContent(), 'pt-BR', faults);
    expect(await sit(bia, 'Bia')).toBe(code);
    const tv = await open(`${server.url}/eights/tv?table=${code}`, 'en', faults);
    await tv.locator('.connected').nth(1).waitFor();
    await tv.locator('figure img').evaluate((image) => image.decode());
    await press(ana, 'Add a bot');
    await bia.getByText('robô', { exact: true }).waitFor();
    await press(bia, 'Dar as cartas');

    const anyone = new Client(() => server.url);
    const publicly = async () =>
      (
        await anyone.call(
          `{ eights(id: "${code}") { hand { fits } counts { cards } seating { places sitters { seat name } } } }`,
        )
      ).eights;
    const handOf = (page) => page.locator('.hand .card').allTextContents();
    // With Ana to play for the second time, everyone has moved, and nobody can have won.
    for (const last of [false, true]) {
      await until(async () => (await tap(bia), ana.locator('.turn.mine').count()));
      if (!last) await until(async () => (await tap(ana), !(await ana.locator('.turn.mine').count())));
    }
    await server.stop({ alone: true });
    await bia.getByText('Sem conexão').waitFor();
    const held = await handOf(ana);
    await npm(eights, ['start', '--', '--port', port], settings);
    await ana.reload();
    await ana.locator('.hand').waitFor();
    // On a slow machine the turn's timer may have added one.
    expect(await handOf(ana)).toEqual(expect.arrayContaining(held));

    await until(async () => {
      await Promise.all([tap(ana), tap(bia)]);
      return tv.locator('h2').count();
    });
    const { hand, counts, seating } = await publicly();
    const winner = seating.sitters.findIndex(({ seat }) => seat === seating.places[0][0]);
    expect([hand, counts[winner].cards]).toEqual([[], 0]);
    const { name } = seating.sitters[winner];
    expect(await Promise.all([ana, bia, tv].map((page) => page.locator('h2').textContent()))).toEqual([
      winner === 0 ? 'You win!' : `${name} wins`,
      winner === 1 ? 'Você venceu!' : `${name} venceu`,
      `${name} wins`,
    ]);
    expect(await tv.locator('.seats').textContent()).toContain('<b>Ana</b>');

    await press(ana, 'Rematch');
    await ana.getByText('1 player of the last game has yet to come.').waitFor();
    const asked = ana.waitForEvent('dialog').then((dialog) => dialog.dismiss().then(() => dialog.message()));
    await press(ana, 'Deal');
    expect(await asked).toContain('Start without them?');
    await press(bia, 'Revanche');
    await ana.getByText('yet to come').waitFor({ state: 'detached' });
    await tv.getByText(code, { exact: true }).waitFor({ state: 'detached' });
    await tv.locator('.connected').nth(1).waitFor();
    expect(faults).toEqual([]);
    await expectTestsToPass(eights);
  },
);

test.concurrent(
  'a new project passes its tests, serves, and under `npm run dev` reloads and keeps a game',
  async () => {
    const started = await npm(dice, ['start']);
    expect(started.output()).toContain(`${started.url}/dice/\n`);
    const faults = [];
    const page = await open(`${started.url}/dice/`, 'en', faults);
    const code = await sit(page, 'Ana');
    for (const path of ['phone.js', 'phone.js.map', 'tv.js'])
      expect(await (await fetch(`${started.url}/dice/built/${path}`)).text()).not.toMatch(
        /turnMs|"Started"|'Started'/,
      );
    await Promise.all([started.stop({ alone: true }), expectTestsToPass(dice)]);

    const dev = await npm(dice, ['run', 'dev'], { PORT: new URL(started.url).port });
    await page.reload();
    const edit = (file, from, to) =>
      writeFileSync(join(dice, file), readFileSync(join(dice, file), 'utf8').replace(from, to));
    edit('src/page/board.tsx', 'import', "import { game } from '../game.js';\nconsole.log(game);\nimport");
    await until(() => dev.output().includes('The build failed'));
    edit('src/page/board.tsx', /^[^]*console.log\(game\);/, '');
    edit('src/game.ts', 'min: 2', 'min: 3');
    edit('src/page/words.ts', "'Start'", "'Begin'");
    await page.getByRole('button', { name: 'Begin' }).waitFor();
    await page.getByText('It takes 3 to play').waitFor();
    edit('public/index.html', '</head>', "<script>document.title = 'Inline';</script></head>");
    await until(async () => (await page.title().catch(() => '')) === 'Inline');
    expect(await page.locator('.code').textContent()).toBe(code);
    expect(faults).toEqual([]);
    await dev.stop({ alone: true });
  },
);

test('a new project depends on a whole copy of the Placar that made it, and on the same tools as the example', async () => {
  expect(manifestOf(dice)).toMatchObject({
    name: 'dice',
    dependencies: { placar: `file:vendor/${tarball}` },
  });
  expect(manifestOf(dice).devDependencies).toEqual(manifestOf(eights).devDependencies);
  const filesOf = async (folder) => (await sh(`tar -tzf ${tarball}`, folder)).split('\n').sort();
  expect(await filesOf(join(dice, 'vendor'))).toEqual(await filesOf(top));
  expect(existsSync(join(dice, '.gitignore'))).toBe(true);
});

import { ClearLaneDocument } from '../generated/graphql.ts';
import { exported, imported } from '../operating/backups.ts';
import { change } from '../people/calls.ts';
import { withDatabase } from '../support/database.ts';
import { plantEvent } from '../support/journal.ts';
import { freshId } from '../support/server.ts';
import { until } from '../support/until.ts';
import { expectAccessible, expectText, screenshot } from './support/checks.ts';
import { button, expectSheets, openLane, press } from './support/lane.ts';
import { phone, tv, useSite } from './support/site.ts';

const site = useSite();
const stale = (page) => page.getByText('No connection.');

test('a screen says that it is stale while the server is away, and is right again after it', async () => {
  const lane = await openLane(site.server, ['Ana']);
  await lane.roll('Ana', 7);
  const screen = await site.open(lane.screen);
  await expectSheets(screen, 'Ana: 7 = 7');
  await site.server.stop();
  await stale(screen).waitFor();
  await expectSheets(screen, 'Ana: 7 = 7');
  await screenshot(screen, 'tv-stale');
  await expectAccessible(screen);
  await site.server.start();
  await lane.roll('Ana', 2);
  await expectSheets(screen, 'Ana: 72 = 9');
  expect(await stale(screen).count()).toBe(0);
});

test('after a restore, a keypad and a player go on from the restored game', async () => {
  const lane = await openLane(site.server, ['Ana']);
  await site.server.call('mutation { createCharacter(arena: "restored", key: "rui", name: "Rui") { id } }');
  const backup = await imported(await exported(site.server.databaseUrl));
  const keypad = await site.open(lane.keypad, phone);
  await press(keypad, '3 pins');
  await expectSheets(keypad, 'Ana: 3 = 3');
  const player = await site.open('/arenas/restored/play#as=restored:1', phone);
  const versionOfArena = async () =>
    (await site.server.call('{ arena(id: "restored") { version } }')).arena.version;
  async function walk() {
    const before = await versionOfArena();
    await player.locator('svg:has(#grid)').click({ position: { x: 40, y: 40 } });
    await until(async () => (await versionOfArena()) > before);
  }
  await walk();

  await site.server.stop();
  await stale(player).waitFor();
  site.server.settings.DATABASE_URL = backup;
  await site.server.start();
  await expectSheets(keypad, 'Ana: = 0');
  await press(keypad, '5 pins');
  await expectSheets(keypad, 'Ana: 5 = 5');
  await stale(player).waitFor({ state: 'detached' });
  await walk();
});

test('a dead connection is noticed, and a tap whose answer was lost counts once', async () => {
  const lane = await openLane(site.server, ['Ana']);
  const keypad = await site.open(lane.keypad, phone);
  await expectSheets(keypad, 'Ana: = 0');
  const balls = site.server.follow(
    `subscription { scoreboard(alley: "${lane.alley}") { players { total } } }`,
  );
  site.network.loseReplies();
  await button(keypad, '3 pins').click();
  await balls.until(({ scoreboard }) => scoreboard.players[0].total === 3);
  site.network.freeze();
  await stale(keypad).waitFor();
  await screenshot(keypad, 'phone-stale');
  site.network.mend();
  await keypad.locator('.sending').waitFor({ state: 'detached' });
  await press(keypad, '4 pins');
  await expectSheets(keypad, 'Ana: 34 = 7');
});

const lateTap = 'The game had moved on, so that was not counted.×';

test('a tap during a drop never lands in the next game', async () => {
  const lane = await openLane(site.server, ['Ana']);
  const keypad = await site.open(lane.keypad, phone);
  await expectSheets(keypad, 'Ana: = 0');
  site.network.freeze();
  await button(keypad, 'Strike').click();
  await lane.nextGame();
  site.network.mend();
  await expectText(keypad.getByRole('alert'), lateTap);
  await expectText(keypad.locator('h1'), `Lane ${lane.alley} · Game 2`);
  await expectSheets(keypad, 'Ana: = 0');
});

test.each([
  ['Add bowler', 'Name', 'Add bowler'],
  ['Edit bowler', 'Name', 'Save'],
  ['Move lane', 'To lane', 'Move lane'],
])('"%s" during a drop never reaches the next party', async (task, field, send) => {
  const lane = await openLane(site.server, ['Ana']);
  const keypad = await site.open(lane.keypad, phone);
  await press(keypad, task);
  await keypad.getByLabel(field, { exact: true }).fill('Zed');
  site.network.freeze();
  await button(keypad.getByRole('dialog'), send).click();
  await site.server.call(ClearLaneDocument, { alley: lane.alley });
  await openLane(site.server, ['Ana', 'Bia'], lane.alley);
  site.network.mend();
  await expectSheets(keypad, 'Ana: = 0', 'Bia: = 0');
  await expectText(keypad.getByRole('alert'), lateTap);
});

test.each([
  ['en-US', 'This game has stopped, because its record cannot be read. Tell the front desk.'],
  ['pt-BR', 'Este jogo parou, porque seu registro não pode ser lido. Avise a recepção.'],
])(
  'a screen in %s says that its lane cannot be read, and comes back once it is mended',
  async (locale, words) => {
    const lane = await openLane(site.server, ['Ana']);
    await lane.roll('Ana', 7);
    const screen = await site.open(lane.screen, { ...tv, locale });
    await expectSheets(screen, 'Ana: 7 = 7');
    const [{ databaseUrl }, stream] = [site.server, `bowling:${lane.alley}`];
    await plantEvent(databaseUrl, stream, 3, { type: 'LaneOiled' });
    await screen.getByText(words).waitFor();
    await screenshot(screen, `tv-unreadable-${locale}`);
    await withDatabase(databaseUrl, (db) =>
      db.collection('events').deleteOne({ _id: `${stream}/0000000003` }),
    );
    await lane.roll('Ana', 2);
    await screen.getByText(words).waitFor({ state: 'detached' });
    await expectSheets(screen, 'Ana: 72 = 9');
  },
);

test('a page whose script was lost on the way loads again, with all that its link carried', async () => {
  const arena = freshId();
  const ana = await change(site.server, `createCharacter(arena: "${arena}", name: "Ana") { id }`);
  const page = await site.open('/', phone);
  await page.locator('h1').waitFor();
  let losing = true;
  await page.route('**/assets/en-*.js', (route) => (losing ? route.abort() : route.continue()));
  const lost = page.waitForEvent('console', (message) => message.text().includes('dynamically imported'));
  await page.goto(`/arenas/${arena}/play#as=${ana.id}`);
  await lost;
  losing = false;
  site.faults.length = 0;
  await page.locator('.cooldown').waitFor();
  expect(new URL(page.url()).hash).toBe('');
});

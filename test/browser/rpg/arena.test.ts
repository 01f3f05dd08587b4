import { AttackDocument, RemoveFromArenaDocument } from '../../generated/graphql.ts';
import { change } from '../../people/calls.ts';
import { freshId } from '../../support/server.ts';
import { eventually, expectAccessible, expectText } from '../support/checks.ts';
import { button, press } from '../support/lane.ts';
import { phone, useSite } from '../support/site.ts';

const site = useSite();

/** Each character is a name and its x. Their keys are c0, c1 and so on. */
async function arenaOf(characters, client = site.server) {
  const arena = freshId();
  for (const [index, [name, x]] of characters.entries()) {
    await client.call(
      `mutation ($arena: ID!, $key: String, $name: String!, $x: Float!) {
        createCharacter(arena: $arena, key: $key, name: $name, position: { x: $x, y: 0 }) { id }
      }`,
      { arena, key: `c${index}`, name, x },
    );
  }
  return { arena, path: `/arenas/${arena}` };
}

const token = (page, name) => page.locator('.token', { hasText: name }).locator('.emblem');
const row = (page, name) => page.locator('.roster button', { hasText: name });
const lines = (page) => page.locator('.log p span');

async function expectLast(page, line) {
  await expectText(lines(page).first(), line);
  await page.locator('.sending').waitFor({ state: 'detached' });
}

test('a fight is set up and fought by pointing', async () => {
  const page = await site.open((await arenaOf([])).path);
  for (const [name, x] of [
    ['Nyx', 900],
    ['Aldric', 400],
  ]) {
    await press(page, 'Add');
    await page.locator('.map').click({ position: { x, y: 300 } });
    await page.getByLabel('Name').fill(name);
    await press(page, 'Create');
    await expectLast(page, `${name} appears`);
  }
  await press(page, 'Attack');
  await token(page, 'Nyx').click();
  await page.getByText(/^Nyx is [\d.]+ m away, and Aldric reaches 2 m\./).waitFor();
  await press(page, 'Move');
  await token(page, 'Nyx').click();
  await expectLast(page, expect.stringMatching(/^Aldric moves to/));
  await press(page, 'Attack');
  await token(page, 'Nyx').click();
  await expectLast(page, 'Aldric hits Nyx for 100');

  await press(page, 'New guild');
  await page.getByLabel('Name').fill('Owls');
  await press(page, 'Join', 'Select');
  await token(page, 'Nyx').click();
  await press(page, 'Join Owls', 'Attack');
  await token(page, 'Aldric').click();
  await expectText(page.getByRole('alert'), 'Nyx and Aldric are allies in Owls.×');
  await press(page, 'Heal');
  await token(page, 'Nyx').click();
  await expectLast(page, 'Nyx recovers 100');
  await press(page, 'Leave Owls', 'Attack');
  await page.getByLabel('Points').fill('1000');
  await token(page, 'Aldric').click();
  await expectLast(page, 'Nyx fells Aldric with 1,000');
  await expectText(page.locator('.roster .health'), ['1,000', 'Dead']);
  await expectAccessible(page);
});

test('a fight is fought by keyboard alone, in Portuguese', async () => {
  const page = await site.open((await arenaOf([['Nyx', 10.5]])).path, { ...phone, locale: 'pt-BR' });
  async function enter(control, text = '') {
    await control.waitFor();
    await eventually(async () => {
      await page.keyboard.press('Tab');
      expect(await control.evaluate((element) => element.matches(':focus'))).toBe(true);
    });
    await page.keyboard.type(`${text}\n`);
  }
  await enter(button(page, 'Incluir'));
  await enter(button(page, 'Incluir aqui'));
  await enter(page.getByLabel('Nome'), 'Aldric');
  await expectLast(page, 'Aldric aparece');
  await enter(button(page, 'Atacar'));
  await enter(row(page, 'Nyx'));
  await expectText(page.getByRole('alert'), 'Nyx está a 10,5 m, e Aldric alcança 2 m.×');
  await enter(button(page, 'Mover'));
  await enter(page.getByLabel('x (m)'), '9');
  await expectLast(page, 'Aldric vai para (9; 0)');
  await enter(button(page, 'Atacar'));
  await enter(row(page, 'Nyx'));
  await expectLast(page, 'Aldric causa 100 de dano em Nyx');
  await expectAccessible(page);
});

test('a name made of HTML stays text, and characters at one point can each be pointed at', async () => {
  const names = ['<img src=x onerror=alert(1)>', 'Nyx', 'Aldric'];
  const page = await site.open((await arenaOf(names.map((name) => [name, 0]))).path);
  for (const name of names) {
    await token(page, name).click();
    await expectText(page.locator('.controls h2'), name);
  }
  await expectText(lines(page), names.map((name) => `${name} appears`).reverse());
  expect(await page.locator('main img').count()).toBe(0);
});

test('the log has no repeat or gap through a lost connection, names those who have left, and reaches further back', async () => {
  const { arena, path } = await arenaOf([
    ['Nyx', 0],
    ['Aldric', 1],
  ]);
  const hit = (damage) => site.server.call(AttackDocument, { arena, attacker: 'c0', target: 'c1', damage });
  const downFrom = (last, length) =>
    Array.from({ length }, (_, index) => `Nyx hits Aldric for ${last - index}`);
  for (let damage = 1; damage <= 41; damage++) await hit(damage);
  const page = await site.open(path);
  await expectText(lines(page), downFrom(41, 40));
  site.network.freeze();
  await hit(42);
  await hit(43);
  await site.server.call(RemoveFromArenaDocument, { arena, id: 'c1' });
  site.network.mend();
  await expectText(lines(page), ['Aldric leaves the arena', ...downFrom(43, 39)]);
  await page.reload();
  await expectText(lines(page), ['Aldric leaves the arena', ...downFrom(43, 39)]);
  await press(page, 'Show earlier');
  await expectText(lines(page), [
    'Aldric leaves the arena',
    ...downFrom(43, 43),
    'Aldric appears',
    'Nyx appears',
  ]);
});

test('a dialog shows no older refusal and never comes to mean another character, and a double tap joins once', async () => {
  const { arena, path } = await arenaOf([
    ['Nyx', 0],
    ['Aldric', 1],
  ]);
  await change(site.server, `joinGuild(arena: "${arena}", character: "c1", guild: "Owls") { id }`);
  const page = await site.open(path);
  await row(page, 'Nyx').click();
  await button(page, 'Join Owls').dblclick({ delay: 100 });
  await expectLast(page, 'Nyx joins Owls');
  await press(page, 'Heal');
  await token(page, 'Nyx').click();
  await expectText(page.getByRole('alert'), 'Nyx is at full health.×');
  await press(page, 'New guild');
  await expectText(page.locator('dialog h2, dialog [role=alert]'), 'New guild');
  await press(page, 'Close', 'Remove');
  await site.server.call(RemoveFromArenaDocument, { arena, id: 'c0' });
  await row(page, 'Aldric').click();
  await expectText(page.locator('.controls h2, dialog h2'), 'Aldric');
});

test('the home page offers the arenas beyond its first six, and its language link keeps the theme', async () => {
  for (let count = 0; count < 7; count++) await arenaOf([['Nyx', 0]]);
  const page = await site.open('/?theme=light&lang=en');
  await press(page, 'More arenas');
  await eventually(async () => expect(await page.locator('a[href^="/arenas/"]').count()).toBeGreaterThan(6));
  expect(await page.getByRole('link', { name: 'Português' }).getAttribute('href')).toBe(
    '/?theme=light&lang=pt-BR',
  );
});

describe('with an operator key', () => {
  const key = 'the-front-desk-key';
  const keyed = useSite({ PLACAR_API_KEY: key });

  test("a character's link opens on that character, and plays no other", async () => {
    const { path } = await arenaOf(
      [
        ['Nyx', 0],
        ['Aldric', 1],
      ],
      keyed.server.as(key),
    );
    const operator = await keyed.open(`${path}#token=${key}`);
    await row(operator, 'Nyx').click();
    await press(operator, 'Share');
    const player = await keyed.open(
      await operator.getByRole('textbox', { name: 'Play as Nyx' }).inputValue(),
      phone,
    );
    await player.reload();
    await press(player, 'Attack');
    await token(player, 'Aldric').tap();
    await expectLast(operator, 'Nyx hits Aldric for 100');
    await expectText(player.locator('.tools button'), ['Move', 'Attack', 'Heal']);
    await expectText(player.locator('.whoami'), 'Nyx');
  });
});

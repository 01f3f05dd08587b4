import { ask, change, key } from '../../people/calls.ts';
import { freshId } from '../../support/server.ts';
import { eventually, expectAccessible, expectText, screenshot } from '../support/checks.ts';
import { openWithKey } from '../support/holders.ts';
import { button, press } from '../support/lane.ts';
import { phone, useSite } from '../support/site.ts';
import { expectNoOverflow } from '../support/tables.ts';

const smallTv = { viewport: { width: 1280, height: 720 } };
const token = (page, name) => page.locator('.token', { hasText: name }).locator('.emblem');
const health = (page) => page.locator('.status .health');
const expectStandings = (tv, rows) =>
  eventually(async () =>
    expect((await tv.locator('tbody tr').allInnerTexts()).map((row) => row.split(/\s+/).join(' '))).toEqual(
      rows,
    ),
  );

describe('on a private server', () => {
  const site = useSite({ PLACAR_API_KEY: key, PLACAR_PRIVATE: 'true' });
  const operator = site.server.as(key);

  async function enter(link, name, fighter, network = site.network) {
    const page = await site.open(link.replace(site.origin, ''), phone, network);
    await page.getByLabel('Your name').fill(name);
    await press(page, fighter);
    await button(page, 'Enter the arena').dblclick();
    await expectText(health(page), '1,000');
    return page;
  }

  test("three phones enter by the TV's code, form a guild, fight, die and respawn, and the standings are right", async () => {
    const desk = await openWithKey(site, key, '/arenas/hall', smallTv);
    await press(desk, 'Rules');
    for (const [rule, value] of Object.entries({ 'Most damage': 400, Cooldown: 0.7, Radius: 6, Respawn: 2 }))
      await desk.getByLabel(rule).fill(String(value));
    await screenshot(desk, 'arena-rules');
    await expectAccessible(desk);
    await press(desk, 'Save', 'Entry code');
    await desk.getByLabel('Lets in up to').fill('4');
    await press(desk, 'Make a code', 'Link for the TV');
    await screenshot(desk, 'arena-entry-code');
    const tv = await site.open(
      await desk.getByRole('textbox', { name: 'Link for the TV' }).inputValue(),
      smallTv,
    );
    await desk.keyboard.press('Escape');
    const link = await tv.locator('a:has(.qr)').getAttribute('href');
    await screenshot(tv, 'arena-tv-empty');

    const ana = await enter(link, 'Ana', 'Melee');
    const bia = await enter(link, 'Bia', 'Ranged');
    const cai = await enter(link, 'Cai', 'Ranged', site.otherNetwork);
    await ana.reload();

    await press(ana, 'Guild');
    await ana.getByLabel('Name of the guild').fill('Owls');
    await press(ana, 'Found the guild', 'Invite: Bia', 'Invite: Cai');
    await screenshot(ana, 'arena-guild');
    await expectAccessible(ana);
    await press(ana, 'Close');
    await bia.getByText('Ana invites you to Owls.').waitFor();
    await screenshot(bia, 'arena-invited');
    await button(bia, 'Join').dblclick();
    await press(cai, 'Decline');
    await expectText(ana.locator('.allies button'), 'Bia');

    await token(cai, 'Ana').tap();
    await expectText(ana.locator('.last-hit'), 'Cai hits Ana for 400');
    await screenshot(ana, 'arena-hit');
    await token(bia, 'Ana').tap();
    await expectText(health(ana), '700');
    // Ana walks up to Cai by herself.
    await token(ana, 'Cai').tap();
    await expectText(health(cai), '600');
    site.otherNetwork.freeze();
    await token(bia, 'Cai').tap();
    await expectText(bia.locator('.last-hit'), 'Bia hits Cai for 400');
    site.otherNetwork.mend();
    await expectText(health(cai), '200');
    await press(bia, 'Attack');
    await cai.getByText('Bia felled you').waitFor();
    await button(cai, /^Respawn in \d s/).waitFor();
    await screenshot(cai, 'arena-fallen');
    await expectStandings(tv, ['1 Bia 1 0 600', '2 Ana 0 0 400', '3 Cai 0 1 400']);
    await expectText(tv.locator('.latest-kills li'), 'Bia›Cai');
    await screenshot(tv, 'arena-tv-3');
    expect((await tv.locator('.bar').boundingBox()).height).toBeLessThan(80);
    await press(cai, 'Respawn');
    await expectText(health(cai), '1,000');
    await press(cai, 'Heal');
    await expectText(cai.getByRole('alert'), 'Cai is at full health.×');
    for (const page of [cai, tv]) await expectAccessible(page);

    await press(ana, 'Options', 'My link');
    const second = await site.open(await ana.getByRole('textbox', { name: 'My link' }).inputValue(), phone);
    await expectText(health(second), '700');
    await bia.goto(link);
    await expectText(bia.locator('main a, main button'), 'Go on as Bia');
    await bia.getByRole('link', { name: 'Go on as Bia' }).click();
    await expectText(bia.locator('h1'), 'Bia');

    await press(desk, 'New round');
    await desk.getByRole('dialog').getByRole('button', { name: 'New round' }).dblclick();
    await expectStandings(tv, ['1 Ana 0 0 0', '2 Bia 0 0 0', '3 Cai 0 0 0']);
    await expectText(tv.locator('.slide'), 'Round 2');
    await desk.locator('.roster button', { hasText: 'Cai' }).click();
    await screenshot(desk, 'arena-desk');
    await press(desk, 'Remove');
    await desk.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
    await cai.getByText('Your character is no longer in the arena.').waitFor();

    await press(desk, 'Entry code');
    await desk.getByText('3 of 4 entered').waitFor();
    expect(await desk.getByRole('textbox', { name: 'Link to enter' }).inputValue()).toBe(link);
    await press(desk, 'Revoke Arena hall', 'Revoke');
    await tv.getByText('Entry is closed.').waitFor();
    await expectStandings(tv, ['1 Ana 0 0 0', '2 Bia 0 0 0']);
    expect(await tv.getByRole('alert').count()).toBe(0);
    await button(desk, 'Make a code').waitFor();
    await bia.goto(link);
    await bia.getByRole('link', { name: 'Go on playing' }).click();
    await expectText(bia.locator('h1'), 'Bia');
    await expectText(health(second), '1,000');
  }, 90_000);

  test('an entry code gives an arena with no rules the usual ones', async () => {
    const desk = await openWithKey(site, key, '/arenas/new', smallTv);
    await press(desk, 'Entry code');
    await screenshot(desk, 'arena-entry-no-rules');
    await press(desk, 'Make a code', 'Link for the TV');
    expect(await ask(operator, 'arena(id: "new") { rules { mostDamage respawnSeconds } }')).toEqual({
      rules: { mostDamage: 100, respawnSeconds: 5 },
    });
  });

  test('a reload during an entry that got no answer makes no second character, and a full code says so', async () => {
    const { token: entry } = await change(operator, 'grantEntry(arena: "door", cap: 1) { token }');
    const page = await site.open(`/arenas/door/enter#token=${entry}`, phone);
    await page.getByLabel('Your name').fill('Ana');
    site.network.freeze();
    await button(page, 'Enter the arena').click();
    const reloaded = page.reload();
    site.network.mend();
    await reloaded;
    await expectText(health(page), '1,000');
    expect(await ask(operator, 'arena(id: "door") { characters { name } }')).toEqual({
      characters: [{ name: 'Ana' }],
    });
    const late = await site.open(`/arenas/door/enter#token=${entry}`, phone);
    await late.getByText('This code has let in all that it may.').waitFor();
  });
});

describe('on an open server', () => {
  const site = useSite();

  test('a player enters, walks and fights by keyboard alone, in Portuguese', async () => {
    const arena = freshId();
    await change(
      site.server,
      `setArenaRules(arena: "${arena}", rules: { cooldownMs: 100, speed: 50 }) { id }`,
    );
    await change(site.server, `createCharacter(arena: "${arena}", name: "Nyx") { id }`);
    const page = await site.open(`/arenas/${arena}/enter`, { ...smallTv, locale: 'pt-BR' });
    await page.getByLabel('Seu nome').focus();
    await page.keyboard.type('Téo\n');
    await expectText(health(page), '1.000');
    await page.keyboard.press('f');
    await expectText(page.locator('.last-hit'), 'Téo causa 100 de dano em Nyx');
    const place = async () =>
      (await ask(site.server, `arena(id: "${arena}") { characters { position { x y } } }`)).characters[1]
        .position;
    const { x, y } = await place();
    await page.keyboard.press('ArrowUp');
    await eventually(async () => expect(await place()).toEqual({ x, y: expect.closeTo(y + 2) }));
    await screenshot(page, 'arena-laptop');
    await button(page, 'Jogadores').press('Enter');
    await button(page, 'Atacar: Nyx').press('Enter');
    await eventually(async () =>
      expect(
        (await ask(site.server, `arena(id: "${arena}") { characters { health } }`)).characters[0].health,
      ).toBe(800),
    );
    await expectAccessible(page);
  });

  test('a 720p TV names sixty apart from each other and turns through their standings, and a phone fits a crowd', async () => {
    const at = `arena: "crowd"`;
    const names = [
      'Maria Auxiliadora da Conceição Albuquerque Wanderley <b>',
      'Bartholomew',
      'Inês',
      'Guilherme',
      'Lu',
      'محمد',
    ];
    await change(
      site.server,
      `setArenaRules(${at}, rules: { mostDamage: 1000, cooldownMs: 0, speed: 100, respawnSeconds: 9 }) { id }`,
    );
    const ids = [];
    for (let index = 0; index < 60; index++)
      ids.push(
        (
          await change(
            site.server,
            `enterArena(${at}, name: "${names[index % 6]} ${index}", fighter: RANGED) { character { id } }`,
          )
        ).character.id,
      );
    for (const [index, id] of ids.slice(0, 24).entries()) {
      await change(
        site.server,
        `moveCharacter(${at}, character: "${id}", to: { x: ${(index % 5) * 2}, y: ${index / 3} }) { id }`,
      );
      await change(
        site.server,
        `joinGuild(${at}, character: "${id}", guild: "${names[0].slice(0, 50)} ${index}") { id }`,
      );
      if (index % 2)
        await change(
          site.server,
          `attack(${at}, attacker: "${ids[index - 1]}", target: "${id}", damage: ${index > 5 ? 1000 : 750}) { damage }`,
        );
    }
    await change(
      site.server,
      `inviteToGuild(${at}, character: "${ids[6]}", guild: "${names[0].slice(0, 50)} 6", invitee: "${ids[0]}") { id }`,
    );

    const tv = await site.open('/arenas/crowd?watch', {
      ...smallTv,
      locale: 'pt-BR',
      reducedMotion: 'reduce',
    });
    await eventually(async () => expect(await tv.locator('.label text').count()).toBe(60));
    await screenshot(tv, 'arena-tv-60');
    const labels = await tv.locator('.label text').evaluateAll((all) =>
      all.map((each) => ({
        ...each.getBoundingClientRect().toJSON(),
        size: Number(each.getAttribute('font-size')),
      })),
    );
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 && Math.abs(a.top - b.top) < a.size;
    expect(
      labels.filter((a, index) => a.size < 18 || labels.slice(0, index).some((b) => overlap(a, b))),
    ).toEqual([]);
    await expectNoOverflow(tv);
    expect(
      await tv
        .locator('tbody tr:last-child')
        .last()
        .evaluate((row) => row.getBoundingClientRect().bottom),
    ).toBeLessThan(720);
    await tv.keyboard.press('ArrowLeft');
    await expectText(tv.locator('tbody td:first-child'), [
      '1',
      '2',
      '3',
      '4',
      '5',
      '56',
      '57',
      '58',
      '59',
      '60',
    ]);

    for (const [name, viewport] of Object.entries({
      small: { width: 320, height: 568 },
      sideways: { width: 740, height: 340 },
      usual: phone.viewport,
    })) {
      const page = await site.open(`/arenas/crowd/play#as=${ids[0]}`, {
        ...phone,
        viewport,
        locale: 'pt-BR',
      });
      await expectText(health(page), '1.000');
      await screenshot(page, `arena-crowd-${name}`);
      await expectNoOverflow(page);
      expect((await button(page, 'Guilda').boundingBox()).y).toBeLessThan(viewport.height - 44);
    }

    const desk = await site.open('/arenas/crowd', smallTv);
    await desk.getByLabel('Find by name').fill('ines 56');
    await desk.locator('.roster button', { hasText: 'Inês 56' }).click();
    await desk.getByLabel('Find by name').fill('');
    await expectText(desk.locator('.roster strong').first(), 'Inês 56');
    await screenshot(desk, 'arena-desk-60');
  });
});

// What a page shows can hide a command that was stored twice, so these tests count the journal's events.
import { change } from '../people/calls.ts';
import { freshId } from '../support/server.ts';
import { matchesOn, play, square } from './support/board.ts';
import { eventually, expectText, screenshot } from './support/checks.ts';
import { button, expectSheets, liftFinger, openLane } from './support/lane.ts';
import { phone, useSite } from './support/site.ts';

const site = useSite();
const expectWord = (page, words) => expectText(page.locator('[role=alert]:visible'), `${words}×`);

async function storedIn(game, id, type) {
  const { events } = await site.server.call(`{ events(game: ${game}, id: "${id}") { type } }`);
  return events.filter((event) => event.type === type).length;
}

/** Ana's phone, with Bia within her reach. */
async function openArena(rules) {
  const id = freshId();
  const call = (mutation, fields, shown = 'id') =>
    change(site.server, `${mutation}(arena: "${id}", ${fields}) { ${shown} }`);
  const setRules = (more) =>
    call('setArenaRules', `rules: { mostDamage: 1000, speed: 100, respawnSeconds: 0, ${more} }`);
  const ana = await call('createCharacter', 'name: "Ana", key: "ana", fighter: RANGED');
  await call('createCharacter', 'name: "Bia", key: "bia", position: { x: 4, y: 0 }');
  await call('setArenaRules', `rules: { ${rules} }`);
  const page = await site.open(`/arenas/${id}/play#as=${ana.id}`, phone);
  await expectText(page.locator('.cooldown'), 'Ready');
  const stored = (type) => storedIn('RPG', id, type);
  /** A walk is sent after all that came before it has been answered, so nothing can be stored later. */
  async function settle(key = 'ArrowUp') {
    const before = await stored('CharacterMoved');
    await page.keyboard.press(key);
    await eventually(async () => expect(await stored('CharacterMoved')).toBeGreaterThan(before));
  }
  return { id, page, call, setRules, stored, settle };
}

describe.each([0, 1100])('with replies delayed by %i ms', (delayMs) => {
  test('the keypad stores one ball for each tap or double tap', async () => {
    const lane = await openLane(site.server, ['Ana']);
    const page = await site.open(lane.keypad, phone);
    await expectSheets(page, 'Ana: = 0');
    site.network.delayReplies(delayMs);
    for (const [way, sheet] of [
      ['tap', '1 = 1'],
      ['dblclick', '11 = 2'],
      ['tap', '11 1 = 3'],
    ]) {
      await liftFinger(page);
      await button(page, '1 pin')[way]();
      await expectSheets(page, `Ana: ${sheet}`);
      await page.locator('.pad[aria-busy=false]').waitFor();
    }
    expect(await storedIn('BOWLING', lane.alley, 'BallRolled')).toBe(3);
  });

  test('the board stores one move for each that is tapped', async () => {
    const matches = matchesOn(site);
    const id = await matches.start({ variant: 'ENGLISH' });
    const page = await site.open(`/matches/${id}?side=both`, phone);
    await page.locator('[data-movable]').first().waitFor();
    site.network.delayReplies(delayMs);
    for (const [from, to, way] of [
      ['9', '13', 'tap'],
      ['24', '20', 'dblclick'],
      ['5', '9', 'tap'],
    ])
      await play(page, from, to, async () => {
        await square(page, from).tap();
        await square(page, to)[way]();
      });
    await page.locator('[data-square="28"][data-movable]').waitFor();
    expect(await storedIn('CHECKERS', id, 'MovePlayed')).toBe(3);
  });

  test('an arena with no cooldown stores one attack for each tap', async () => {
    const { page, stored, settle } = await openArena('mostDamage: 10, cooldownMs: 0');
    site.network.delayReplies(delayMs);
    for (let taps = 1; taps <= 4; taps++) {
      await button(page, 'Attack').tap();
      await page
        .locator(`.token:has-text("Bia") .well[width="${(22 * (1000 - 10 * taps)) / 1000}"]`)
        .waitFor();
    }
    await settle();
    expect(await stored('Attacked')).toBe(4);

    // These do not wait for one another's answers.
    for (let taps = 0; taps < 7; taps++) await button(page, 'Attack').tap();
    // A key that is held is one press.
    for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down('f');
    await settle('ArrowRight');
    expect(await stored('Attacked')).toBe(12);
  });
});

describe('a tap that waits for the cooldown', () => {
  const hour = 'cooldownMs: 3600000';
  const ally = async (call) => {
    await call('joinGuild', 'character: "ana", guild: "Owls"');
    await call('inviteToGuild', 'character: "ana", guild: "Owls", invitee: "bia"');
    await call('joinGuild', 'character: "bia", guild: "Owls"');
  };

  /** Ana has just hit Bia, and must wait. */
  async function coolingDown() {
    const arena = await openArena(hour);
    await arena.call('attack', 'attacker: "ana", target: "bia", damage: 10', 'damage');
    await arena.page.getByText('Ready in').waitFor();
    return arena;
  }

  test('is stored once, when the cooldown ends', async () => {
    const { page, setRules, stored, settle } = await coolingDown();
    await button(page, 'Attack').tap();
    await setRules('cooldownMs: 1');
    await page.getByText('Kills 1').waitFor();
    await settle();
    expect(await stored('Attacked')).toBe(2);
  });

  test.each([
    [
      'Bia is no longer your ally, so you did not heal.',
      /^Heal: Bia/,
      (call) => call('leaveGuild', 'character: "bia", guild: "Owls"'),
    ],
    ['Bia has become your ally, so you did not attack.', 'Attack', ally],
    ['A new round has begun, so your last tap was dropped.', 'Attack', (call) => call('newArenaRound', '')],
    [
      'Bia has already fallen.',
      'Attack',
      async (call, setRules) => {
        await setRules(hour);
        await call('createCharacter', 'name: "Cai", key: "cai", fighter: RANGED');
        // The page hears of the fall and the return together.
        site.network.delayReplies(300);
        await call('attack', 'attacker: "cai", target: "bia", damage: 1000', 'damage');
        await call('respawn', 'character: "bia"');
      },
    ],
  ])('is dropped with the word "%s"', async (words, name, meanwhile) => {
    const { page, call, setRules, stored, settle } = await coolingDown();
    if (name !== 'Attack') await ally(call);
    await button(page, name).tap();
    await meanwhile(call, setRules);
    const attacks = await stored('Attacked');
    await setRules('cooldownMs: 0');
    await expectWord(page, words);
    await screenshot(page, 'arena-tap-dropped');
    await expectText(page.locator('.cooldown'), 'Ready');
    await settle();
    expect([await stored('Attacked'), await stored('Healed')]).toEqual([attacks, 0]);
  });
});

test('an attack that a lost connection cut off is not sent later, and the page says so', async () => {
  const { id, page, stored, settle } = await openArena('cooldownMs: 0');
  const desk = await site.open(`/arenas/${id}`);
  const inRoster = (name) => desk.locator('.roster button', { hasText: name });
  await inRoster('Ana').click();
  await button(desk, 'Attack').click();
  site.network.freeze();
  await button(page, 'Attack').tap();
  await inRoster('Bia').click();
  site.network.mend();
  for (const each of [page, desk])
    await expectWord(each, 'The server did not answer, so your last tap may not have counted.');
  await page.getByText('No connection.').waitFor({ state: 'detached' });
  await settle();
  expect(await stored('Attacked')).toBe(0);
});

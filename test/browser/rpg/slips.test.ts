import { ask, change, key } from '../../people/calls.ts';
import { expectAccessible, expectText } from '../support/checks.ts';
import { button, press } from '../support/lane.ts';
import { phone, useSite } from '../support/site.ts';

const site = useSite({ PLACAR_API_KEY: key });
const operator = site.server.as(key);
const call = (mutation, fields, shown = 'id') =>
  change(operator, `${mutation}(arena: "hall", ${fields}) { ${shown} }`);
const inDialog = (page, name) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true }).press('Enter');
const expectRoster = (desk, names) => expectText(desk.locator('.roster strong'), names);
const expectSaid = (page, words) => expectText(page.locator('.saved span'), words);

test('a player and the desk each take their slips back, and no link that has ended is a dead end', async () => {
  const old = await call('createCharacter', 'name: "Ben", key: "ben"');
  await call('createCharacter', 'name: "Nyx", key: "nyx", fighter: RANGED, position: { x: 19, y: 0 }');
  const seat = await change(operator, 'grant(game: RPG, id: "hall", seat: "ben") { id token }');
  const entry = await change(operator, 'grantEntry(arena: "hall") { id token }');
  const desk = await site.open(`/arenas/hall#token=${key}`, { viewport: { width: 1280, height: 720 } });
  const tv = await site.open(`/arenas/hall/tv#token=${entry.token}`);

  // A link from before the rules goes on to the players' page, where whoever shoots from afar is seen.
  const ben = await site.open(`/arenas/hall#as=${old.id}&token=${seat.token}`, phone);
  await expectText(ben.locator('.controls h2'), 'Ben');
  await call('setArenaRules', 'rules: { mostDamage: 1000, cooldownMs: 0, respawnSeconds: 0 }');
  await ben.locator('.play .label', { hasText: 'Nyx' }).waitFor();
  await call('attack', 'attacker: "nyx", target: "ben", damage: 1000', 'damage');
  await call('setArenaRules', 'rules: { mostDamage: 1000, cooldownMs: 0 }');
  await ben.getByText('Nobody respawns here.').waitFor();
  await press(ben, 'Options');
  await expectText(ben.locator('dialog button:not([aria-label])'), ['Rename', 'My link']);
  await ben.keyboard.press('Escape');
  await call('setArenaRules', 'rules: { mostDamage: 1000, cooldownMs: 0, respawnSeconds: 0 }');
  await press(ben, 'Respawn');
  await expectText(ben.locator('.status .health'), '1,000');

  await change(operator, `revoke(grant: "${seat.id}")`);
  await ben.getByText('This device’s link to Ben has ended.').waitFor();
  await ben.goto(`/arenas/hall/enter#token=${entry.token}`);
  await ben.getByText('This device’s link to Ben has ended.').waitFor();
  await expectText(ben.locator('main a'), []);
  await ben.getByLabel('Your name').fill('nyx');
  await ben.keyboard.press('Enter');
  await expectText(ben.getByRole('alert'), 'Someone here is already called Nyx. Choose another name.×');
  await ben.getByLabel('Your name').fill('Ben');
  await ben.keyboard.press('Enter');
  await expectText(ben.locator('h1'), 'Ben (2)');
  await press(ben, 'Options', 'Rename');
  await ben.getByLabel('Name', { exact: true }).fill('Nýx');
  await expectText(ben.locator('.hint'), '“Nýx” looks like “Nyx”. Is it the same?');
  await ben.getByLabel('Name', { exact: true }).fill('Bento');
  await ben.keyboard.press('Enter');
  await expectRoster(desk, ['Ben', 'Nyx', 'Bento']);

  await press(ben, 'Guild');
  await ben.getByLabel('Name of the guild').fill('Owls');
  await press(ben, 'Found the guild', 'Invite: Nyx', 'Uninvite: Nyx');
  await expectText(desk.locator('.log p span').first(), 'Bento takes back the invitation of Nyx to Owls');
  await press(ben, 'Close', 'Options', 'Leave the arena');
  await ben.getByText('Bento will leave the field').waitFor();
  await press(ben, 'Leave the arena');
  await ben.getByText('Your character is no longer in the arena.').waitFor();
  await press(desk, 'Restore');
  await button(desk, 'Restore: Bento').waitFor();
  await expectAccessible(desk);
  await press(desk, 'Restore: Bento');
  await expectText(ben.locator('h1'), 'Bento');

  await desk.locator('.roster button', { hasText: 'Nyx' }).click();
  await press(desk, 'Level up');
  await expectSaid(desk, 'Nyx reaches level 2');
  await press(desk, 'Undo');
  await expectSaid(desk, 'Undone');
  await press(desk, 'Rules');
  await desk.getByLabel('Speed').fill('50');
  await press(desk, 'Save', 'Undo');
  await expectSaid(desk, 'Undone');
  await press(desk, 'New round');
  await inDialog(desk, 'New round');
  await expectText(tv.locator('.slide'), 'Round 2');
  await press(desk, 'Restore', 'Restore: Round 1');
  await expectText(tv.locator('.latest-kills li'), 'Nyx›Ben');
  await press(desk, 'Empty');
  await desk.getByText('These will leave, with their guilds and standings: Ben, Nyx, Bento.').waitFor();
  await inDialog(desk, 'Empty');
  await expectRoster(desk, []);
  await desk.reload();
  await press(desk, 'Restore', 'Restore: All that was emptied');
  await expectText(ben.locator('h1'), 'Bento');
  expect(
    await ask(
      operator,
      'arena(id: "hall") { round rules { speed } guilds { name } character(id: "nyx") { level kills } }',
    ),
  ).toEqual({ round: 1, rules: { speed: 5 }, guilds: [{ name: 'Owls' }], character: { level: 1, kills: 1 } });

  await tv.locator('.entry-code').waitFor();
  await change(operator, `revoke(grant: "${entry.id}")`);
  await tv.getByText('Entry is closed.').waitFor();
  await expectText(tv.getByRole('alert'), []);
  await ben.goto('/arenas/hall/enter');
  await ben.getByText('This entry code has ended.').waitFor();
  await expectText(ben.locator('main a'), 'Go on as Bento');
}, 90_000);

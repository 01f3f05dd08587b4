import { GrantDocument, TransferLaneDocument } from '../../generated/graphql.ts';
import { expectAccessible, expectText, screenshot } from '../support/checks.ts';
import { button, expectSheets, openLane, press } from '../support/lane.ts';
import { phone, useSite } from '../support/site.ts';

describe('on an open server', () => {
  const site = useSite({ PLACAR_LANES: '1-4' });

  test("a party's phones follow it to a free lane, and the lane's tablet and screen say where it went", async () => {
    const scanned = await site.open('/lanes/1/keypad#party', phone);
    await scanned.getByText('Who is bowling?').waitFor();
    const lane = await openLane(site.server, ['Ana', 'Bia'], '1');
    await openLane(site.server, ['Caio'], '3');
    const [tablet, screen] = [await site.open(lane.keypad), await site.open(lane.screen)];
    const away = await site.open(`${lane.keypad}#party`, phone);
    await press(away, 'Strike');
    await away.goto('/lanes');

    await press(tablet, 'Move lane');
    await expectText(tablet.getByRole('option'), ['2', '4']);
    await tablet.getByLabel('To lane').selectOption('4');
    await press(tablet, 'Move lane');
    for (const each of [tablet, screen]) {
      await expectText(each.locator('.moved'), 'The game has moved to lane 4');
      await expectText(each.locator('h1, [role=alert]'), 'Lane 1');
      await expectAccessible(each);
    }
    await screenshot(screen, 'tv-moved');
    await screenshot(tablet, 'tablet-moved');
    await away.goBack();
    for (const each of [scanned, away]) {
      await expectText(each.locator('h1'), 'Lane 4 · Game 1');
      await expectSheets(each, 'Ana: X = 10', 'Bia: = 0');
      expect(each.url()).toBe(`${site.origin}/lanes/4/keypad`);
    }

    await openLane(site.server, ['Duda'], '1');
    await openLane(site.server, ['Edu'], '2');
    await press(scanned, 'Move lane');
    await scanned.getByText('No lane is free.').waitFor();
  });
});

describe('with a key', () => {
  const site = useSite({ PLACAR_API_KEY: 'the-front-desk-key', PLACAR_PRIVATE: 'true' });
  const desk = site.server.as('the-front-desk-key');

  test('a tap made offline counts on the lane that the party has moved to, under a new name too', async () => {
    const lane = await openLane(desk, ['Ana', 'Bia'], '7');
    const { scoreboard } = await desk.call('{ scoreboard(alley: "7") { id } }');
    const { grant } = await desk.call(GrantDocument, { game: 'BOWLING', id: scoreboard.id });
    const keypad = await site.open(`${lane.keypad}#token=${grant.token}`, phone);
    await expectSheets(keypad, 'Ana: = 0', 'Bia: = 0');
    site.network.freeze();
    await button(keypad, 'Strike').click();
    await desk.call(TransferLaneDocument, { alley: '7', to: '8' });
    await desk.call('mutation { updateBowler(alley: "8", name: "Ana", changes: { name: "Aninha" }) { id } }');
    site.network.mend();
    await expectSheets(keypad, 'Aninha: X = 10', 'Bia: = 0');
    await keypad.locator('.sending').waitFor({ state: 'detached' });
    await keypad.reload();
    await press(keypad, '4 pins');
    await expectSheets(keypad, 'Aninha: X = 10', 'Bia: 4 = 4');
    await expectText(keypad.locator('h1, [role=alert]'), 'Lane 8 · Game 1');
  });
});

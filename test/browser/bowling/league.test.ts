import { readFileSync } from 'node:fs';
import { bowlGame, doubles, mutate, openLeague, pinfall } from '../../league/calls.ts';
import { createPerson, grantGame, key } from '../../people/calls.ts';
import { eventually, expectAccessible, expectText, screenshot } from '../support/checks.ts';
import { expectHolder, openWithKey } from '../support/holders.ts';
import { button, liftFinger, press } from '../support/lane.ts';
import { expectPrintsWhole } from '../support/paper.ts';
import { phone, tv, useSite } from '../support/site.ts';
import { expectRows, link } from '../support/tables.ts';

const laptop = { viewport: { width: 1280, height: 800 } };
const csv = (text) => ({ name: 'league.csv', mimeType: 'text/csv', buffer: Buffer.from(text, 'latin1') });

async function typeAll(page, ...entries) {
  for (const entry of entries) {
    await page.keyboard.type(entry);
    await page.keyboard.press('Enter');
  }
}

describe('on an open server', () => {
  const site = useSite();

  test('a league is set up, bowled by sensor, amended and printed', async () => {
    const desk = await site.open('/leagues', laptop);
    await link(desk, 'New league').click();
    const settings = {
      Name: 'Terça Doubles',
      Teams: '2',
      'Bowlers in a line-up': '2',
      'Games a week': '1',
      Lanes: '8-7',
      Base: '200',
    };
    for (const [label, value] of Object.entries(settings))
      await desk.getByLabel(label, { exact: true }).fill(value);
    await desk
      .getByLabel('CSV file')
      .setInputFiles(csv('Equipe;Nome;Média\r\nLeões;Ana;180\r\nLeões;Bia;150\r\nOwls;Cai;170\r\n'));
    await eventually(async () =>
      expect(await desk.getByRole('textbox', { name: 'Team 1' }).inputValue()).toBe('Leões'),
    );
    const owls = desk.getByRole('group', { name: 'Team 2' });
    await owls.getByLabel('Bowler 2').fill('Dan');
    await owls.getByLabel('Avg').nth(1).fill('139');
    const third = desk.getByRole('group', { name: 'Team 3' }).getByLabel('Bowler 1');
    await desk.getByLabel('Teams', { exact: true }).fill('3');
    await third.fill('Fay');
    for (const count of ['1', '10']) await desk.getByLabel('Teams', { exact: true }).fill(count);
    expect(await third.inputValue()).toBe('Fay');
    await desk.getByLabel('Teams', { exact: true }).fill('2');
    await desk.reload();
    await press(desk, 'Create the league');
    await expectText(desk.getByRole('alert'), '"8-7" is not a list such as 1-8, or 7, 14.×');
    await desk.getByLabel('Lanes').fill('7 - 8');
    await screenshot(desk, 'league-set-up', { fullPage: true });
    await expectAccessible(desk);
    await button(desk, 'Create the league').dblclick();
    await desk.waitForURL('/leagues/terca-doubles?view=schedule');
    await expectRows(desk.locator('.schedule tr:nth-child(-n+2)'), 'Week|Lanes 7–8', '1|1 – 2', '2|2 – 1');

    await link(desk, 'Meetings').click();
    await press(desk, 'Start on the lanes', 'Start on the lanes');
    await expectText(desk.locator('.meeting > p'), 'On the lanes');
    const [screen, wall] = [
      await site.open('/lanes/8', tv),
      await site.open('/leagues/terca-doubles/tv', tv),
    ];
    expect(await pinfall(site.server, '7', 10)).toBeNull();
    await mutate(site.server, 'endPractice', { alley: '7' });
    await expectText(screen.locator('h1, .turn, .beside'), ['Lane 8', 'Up Cai', 'Lane 7: Ana']);
    await bowlGame(site.server, ['7', '8'], { Ana: 10, Bia: 4, Cai: 3, Dan: 2 });
    await expectText(screen.locator('.side-line'), [
      'LeõesPoints 2380 + Hcp 63 = 443',
      'OwlsPoints 0100 + Hcp 81 = 181',
    ]);
    await expectRows(wall.locator('tbody tr'), '1|1 Leões|2|0|380|443', '2|2 Owls|0|2|100|181');
    await expectText(desk.locator('.meeting > p'), 'Final');

    await desk.goto('/leagues/terca-doubles?view=grid&week=1');
    await desk.getByLabel('Owls, position 1, game 1').fill('300');
    await typeAll(desk, '', '62', '');
    await expectRows(desk.locator('.asking tbody tr'), 'Leões|2 → 1|1', 'Owls|0 → 1|2');
    await button(desk, 'Change them').click();
    await expectText(screen.locator('.won'), ['1', '1']);
    await link(desk, 'Standings').click();
    await expectRows(desk.locator('.standings tbody tr'), '1|1 Leões|1|1|380|443', '2|2 Owls|1|1|362|443');
    await desk.evaluate('window.print = () => (window.printed = true); 0');
    await press(desk, 'Print');
    expect(await desk.evaluate('window.printed')).toBe(true);
    expect(await expectPrintsWhole(desk, 'league-sheet-small')).toEqual([1, 1]);
  });

  test('a week is typed by keyboard alone, and nothing typed is lost to a reload, a refusal or the network', async () => {
    const league = await openLeague(site.server, { lanes: [] });
    const page = await site.open(`/leagues/${league.id}?view=grid`, laptop);
    const team = (number) =>
      page
        .locator('.grid table')
        .nth(number - 1)
        .locator('tbody tr');
    await page.locator('[data-game]').first().focus();
    await typeAll(page, '200', 't90', 'a', 'V', '170', '18o');
    await expectRows(
      team(1),
      'Ana|200|t90|290',
      'Bia|a|V|260',
      'Scratch|340|210|550',
      'Handicap|63|90|153',
      'Total|403|300|703',
    );
    await page.reload();
    await page.getByLabel('Team 2, position 2, game 1').focus();
    await typeAll(page, '100', '101', '');
    await expectText(
      page.getByRole('alert'),
      'Game 2 is "18o". A score is 0 to 300, A, V, or T and the pins.×',
    );
    await screenshot(page, 'league-grid');
    await expectAccessible(page);

    // The wrong cell has the focus.
    await page.keyboard.type('180');
    for (const name of ['ArrowDown', 'ArrowLeft', 'ArrowLeft']) await page.keyboard.press(name);
    await page.keyboard.type('ana');
    await page.keyboard.press('Control+Enter');
    await expectText(page.getByRole('alert'), 'Ana is with team 2 that week.×');
    expect(await league.scores()).toEqual([[], []]);
    for (const name of ['Control+A', 'D', 'a', 'n', 'Tab', 'Space', 'Tab', 'Tab', 'Control+A'])
      await page.keyboard.press(name);
    await page.keyboard.type('eva');
    site.network.freeze();
    await page.locator('.grid .primary').first().focus();
    await page.keyboard.press('Control+Enter');
    await expectText(page.locator('.grid [role=status]'), 'Sending…');
    site.network.mend();
    await expectText(page.locator('.grid [role=status]'), 'Saved');
    expect(await league.scores()).toEqual([
      ['Ana 200, Bia A140', 'Ana T90, - V120'],
      ['Cai 170, Dan 100', 'Cai 180, Eva 101'],
    ]);
    await league.record(1, 1, 'Ana 1 2', 'Bia 3 4');
    await expectRows(team(1).first(), 'Ana|1|2|3');
  });

  test("the grid and the rules undo nobody else's change", async () => {
    const league = await openLeague(site.server, { lanes: [] });
    const page = await site.open(`/leagues/${league.id}?view=grid`, laptop);
    await page.getByLabel('Bowler: Team 1, Position 2').fill('Eva');
    await league.record(1, 1, 'Ana 1 2', 'Bia 3 4');
    await expectRows(page.locator('.grid tbody tr').nth(1), 'Bia|3|4|7');
    await page.getByLabel('Team 1, position 1, game 1').fill('');
    await press(page, 'Save');
    await league.expectScores([['Bia 3', 'Ana 2, Bia 4'], []]);

    await link(page, 'Rules').click();
    await page.getByLabel("Absentee's penalty").fill('15');
    await league.change('updateLeague', {
      changes: { name: 'Friday', rules: { ...doubles, vacancyScore: 99 } },
    });
    await expectText(page.locator('h1'), 'Friday');
    await press(page, 'Save');
    expect(await league.read('name rules { absentPenalty vacancyScore }')).toEqual({
      name: 'Friday',
      rules: { absentPenalty: 15, vacancyScore: 99 },
    });
  });

  test('files are previewed before they are stored, in Portuguese too', async () => {
    const league = await openLeague(site.server, { lanes: [] });
    const page = await site.open(`/leagues/${league.id}?view=grid&week=2`, { ...laptop, locale: 'pt-BR' });
    await press(page, 'Ler placares de um CSV');
    const choose = (text) => page.getByLabel('Arquivo CSV').setInputFiles(csv(text));
    await choose('Jogador;Partida 1;Partida 2\n\nAnna;150;160');
    await expectText(
      page.locator('dialog [role=alert]'),
      'Linha 3: Nenhum jogador desta liga se chama Anna.×',
    );
    expect(site.faults.splice(0)).toEqual([expect.stringContaining('400')]);
    await choose('Jogador;Partida 1;Partida 2;Série\nAna;150;A');
    await expectText(page.locator('.preview td:last-child'), ['Ana, 150', 'Ana, A']);
    await screenshot(page, 'league-preview');
    await expectAccessible(page);
    expect((await league.read('version')).version).toBe(1);
    await press(page, 'Gravar as mudanças');
    await league.expectScores([[], ['Ana 150', 'Ana A170']], 2);
    const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Placares em CSV')]);
    expect(readFileSync(await file.path(), 'utf8')).toContain('2;Team 1;1;Ana;150;A;');
  });

  test('a crowded league with long names fits a phone, a TV, A4 and Letter', async () => {
    const long = (start) =>
      `${start} Maria Aparecida dos Santos Albuquerque de Wolfeschlegel`.slice(0, 60).trim();
    const teams = Array.from({ length: 23 }, (_, team) => ({
      name: team % 3 ? `Strikers ${team}` : long(`Team ${team}`),
      bowlers: Array.from({ length: 5 }, (_, place) => ({
        name: place ? `João ${team}.${place}` : long(`${team}`),
        enteringAverage: place === 2 ? undefined : 140 + team,
      })),
    }));
    const lanes = Array.from({ length: 24 }, (_, lane) => String(101 + lane));
    const rules = { teamSize: 5, handicap: { base: 220, percent: 90 }, points: { bowlerGame: 0.5 } };
    const league = await openLeague(site.server, {
      name: long('League'),
      teams,
      lanes,
      rules,
      weeks: 36,
      positionRounds: [18],
      segmentStarts: [2],
    });
    const scores = teams.flatMap(({ bowlers }, team) =>
      bowlers.flatMap(({ name }, place) =>
        [1, 2].map(
          (week) =>
            `${week},${name},${120 + ((team * 37 + place * 53 * week) % 150)},${place === 3 ? 'A' : 180},${200 - team}`,
        ),
      ),
    );
    await site.server.rest(
      'POST',
      `/bowling/leagues/${league.id}/scores`,
      ['Week,Bowler,G1,G2,G3', ...scores].join('\n'),
    );
    await league.start(3);
    await league.change('setLineUp', {
      week: 3,
      team: 1,
      lineUp: teams[0].bowlers.map(({ name }, place) => ({
        bowler: name,
        kind: place === 1 ? 'ABSENT' : 'BOWLED',
      })),
    });
    const { meetings } = (await league.read('latestWeek { meetings { lanes sides { team { number } } } }'))
      .latestWeek;
    const pair = meetings.find(({ sides }) => sides.some(({ team }) => team.number === 1)).lanes;
    await bowlGame(site.server, pair, new Proxy({}, { get: () => 10 }));
    for (const pins of [7, 2, 6]) await pinfall(site.server, pair[1], pins);

    const path = `/leagues/${league.id}`;
    const [small, large] = [
      await site.open(path, { ...phone, locale: 'pt-BR' }),
      await site.open(path, laptop),
    ];
    const overflow = 'document.documentElement.scrollWidth - document.documentElement.clientWidth';
    const views = [
      'standings&week=2',
      'recap&week=2',
      'schedule',
      'week',
      'grid&week=2',
      'roster',
      'bowler&bowler=1',
      'rules',
    ];
    for (const [index, view] of views.entries()) {
      const name = `league-${view.split('&')[0]}`;
      for (const [device, page] of Object.entries({ phone: small, laptop: large })) {
        await page.goto(`${path}?view=${view}`);
        await page.locator('main .card').first().waitFor();
        expect([view, await page.evaluate(overflow)]).toEqual([view, 0]);
        await screenshot(page, `${name}-${device}`);
      }
      if (index < 3) await expectPrintsWhole(large, name);
    }

    const wall = await site.open(`${path}/tv`, { viewport: { width: 1280, height: 720 } });
    const lowest = (selector) =>
      wall
        .locator(selector)
        .evaluateAll((all) => Math.max(...all.map((each) => each.getBoundingClientRect().bottom)));
    const [standings, highs, tonight] = ['Standings · Weeks 2 to 36', 'Season highs', 'Meetings of week 3'];
    for (const [index, title] of [standings, standings, highs, highs, tonight, tonight].entries()) {
      await expectText(wall.locator('.slide'), `${title} ${index + 1}/6`);
      expect(await lowest('tr')).toBeLessThanOrEqual(720);
      await screenshot(wall, `league-tv-${index}`);
      await wall.keyboard.press('ArrowRight');
    }
    await wall.goto(`/lanes/${pair[0]}`);
    await wall.locator('.blind').waitFor();
    expect([await wall.locator('.sheet').count(), (await lowest('.sheet')) <= 720]).toEqual([10, true]);
    await screenshot(wall, 'league-overhead');
    await small.goto(`/lanes/${pair[1]}/keypad`);
    await small.locator('.blind').waitFor();
    await screenshot(small, 'league-keypad');
  });
});

describe('on a server with private history', () => {
  const site = useSite({ PLACAR_API_KEY: key });
  const operator = site.server.as(key);

  test("a captain's link sets a line-up, and a lane's keypad keeps score on its pair", async () => {
    const league = await openLeague(operator);
    await createPerson(operator, 'Zoe Prado');
    const desk = await openWithKey(site, key, `/leagues/${league.id}?view=roster`, laptop);
    await button(desk, 'Add bowler').nth(1).click();
    await desk.getByLabel('Name', { exact: true }).fill('ana');
    await press(desk, 'Save');
    await desk.getByRole('dialog').getByText('Two bowlers would be named').waitFor();
    await desk.getByLabel('Name', { exact: true }).fill('zoe');
    await desk.getByRole('option', { name: 'Zoe Prado' }).click();
    await press(desk, 'Save');
    await liftFinger(desk);
    await button(desk, "Captain's link").nth(1).click();
    const captain = await site.open(await desk.locator('.shared input').inputValue(), phone);
    await expectHolder(captain, 'Captain of Team 2');
    await expectText(captain.locator('.meeting button'), 'Line-up: Team 2');
    expect(await captain.getByText(/Type scores|Start on|Change the/).count()).toBe(0);
    await league.start();
    await press(captain, 'Line-up: Team 2');
    await captain.getByLabel('Position 1').selectOption('Zoe Prado');
    await captain.getByLabel('Attendance 2').selectOption('ABSENT');
    await screenshot(captain, 'league-line-up');
    await expectAccessible(captain);
    await press(captain, 'Save');

    const { token } = await grantGame(operator, 'BOWLING', league.lanes[1]);
    const keypad = await site.open(`/lanes/${league.lanes[1]}/keypad#token=${token}`, phone);
    await expectText(keypad.locator('.prompt strong'), 'Zoe Prado');
    await press(keypad, 'Strike');
    await expectText(keypad.locator('.prompt strong'), 'Ana');
    expect(await pinfall(operator, league.lanes[0], 1)).toBe('Ana');
    expect(await keypad.getByText(/Add bowler|Edit bowler/).count()).toBe(0);
    await expectAccessible(keypad);

    await captain.locator('.logo').click();
    await captain.locator('.own-games a').click();
    await link(captain, 'Teams').click();
    await captain.getByLabel('Find a bowler').fill('zoé');
    await captain.locator('.members a').click();
    await expectText(captain.locator('main h2'), 'Zoe Prado');
    const stranger = await site.open(`/leagues/${league.id}`, phone);
    await stranger.getByText('This needs a link').waitFor();
    await stranger.goto(`/leagues/${league.id}/tv`);
    await stranger.getByText('For a TV, the desk presses Share').waitFor();
  });
});

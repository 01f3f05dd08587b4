import iconv from 'iconv-lite';
import { readFile } from 'node:fs/promises';
import { eventually, expectAccessible, expectText, screenshot } from '../support/checks.ts';
import { phone, useSite } from '../support/site.ts';

const site = useSite();
const shortPhone = { ...phone, viewport: { width: 375, height: 553 } };
const laptop = { viewport: { width: 1280, height: 720 } };

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const report = (page) => page.locator('.pdn-outcome p');
const choose = (page, buffer) =>
  page.locator('[type=file]').setInputFiles({ name: 'club.pdn', mimeType: 'text/plain', buffer });
const expectPdn = (page, pdn) =>
  eventually(async () => expect(await page.locator('textarea.pdn').inputValue()).toBe(pdn));
const game = (name) => `[Black "${name}"]\n[GameType "21"]\n1. 11-15 22-18 1-0\n\n`;
const stored = async (player) =>
  (await site.server.call('query($player: String) { matches(player: $player) { nodes { id } } }', { player }))
    .matches.nodes.length;

async function dialog(device = phone, label = 'Import PDN') {
  const page = await site.open('/archive', device);
  await press(page, label);
  return page;
}

test('a Latin-1 file is imported, and its game is downloaded under its players and date', async () => {
  const page = await dialog();
  const pdn = `[Date "2026.03.14"]\n[White "Zé Lima"]\n${game('João')}`;
  await choose(page, Buffer.from(pdn, 'latin1'));
  await expectPdn(page, pdn);
  await press(page, 'Import');
  await expectText(report(page), ['Games imported: 1.', 'A name was read as “Zé Lima”.']);
  await page.getByRole('dialog').getByRole('link', { name: 'João' }).click();
  await press(page, 'PDN');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('João_Zé-Lima_2026-03-14.pdn');
  const { match } = await site.server.call(`{ match(id: "${page.url().split('/').at(-1)}") { pdn } }`);
  expect(await readFile(await download.path(), 'utf8')).toBe(match.pdn);
  await press(page, 'Copy');
  await page.getByRole('button', { name: 'Copied' }).waitFor();
});

test('a file that is too large leaves nothing of the one before it to import', async () => {
  const page = await dialog();
  await choose(page, Buffer.from(game('First')));
  await expectPdn(page, game('First'));
  await choose(page, Buffer.from(game('Large').repeat(30_000)));
  await expectText(page.getByRole('dialog').getByRole('alert'), expect.stringContaining('too much to send'));
  await expectPdn(page, '');
  await press(page, 'Import');
  await page.getByLabel('PDN text').fill(game('Typed'));
  await press(page, 'Import');
  await expectText(report(page).first(), 'Games imported: 1.');
  expect([await stored('First'), await stored('Large'), await stored('Typed')]).toEqual([0, 0, 1]);
});

test('a file is stored once, through a double tap and on a second device', async () => {
  const [one, other] = [await dialog(), await dialog(laptop)];
  for (const page of [one, other]) {
    await choose(page, Buffer.from(game('Twice')));
    await expectPdn(page, game('Twice'));
  }
  await one.getByRole('button', { name: 'Import', exact: true }).dblclick();
  await expectText(report(one).first(), 'Games imported: 1.');
  await one.getByRole('dialog').getByRole('link', { name: 'Twice' }).dispatchEvent('click', { detail: 2 });
  await press(other, 'Import');
  await expectText(report(other).first(), 'Games imported: 0. Already here, and not stored again: 1.');
  expect([await stored('Twice'), one.url()]).toEqual([1, `${site.origin}/archive`]);
});

const words = {
  'en-US': {
    open: 'Import PDN',
    send: 'Import',
    lines: [
      'A name was read as “Петров П.”.',
      'Assumed for game 1: No rules are named, so they were guessed from the moves: International. Games that fit them: 1 of 1.',
      'Assumed for game 1: The result “10-0” was taken as: White wins.',
      'Game 2, line 8, was not read: Black’s move 2, 9-13, cannot be played (English). A capture is compulsory: 15x22.',
      'Game 3, line 11, was not read: The FEN tag is no position (International). The man on 4 would have been crowned. Write K4 for a king.',
    ],
  },
  'pt-BR': {
    open: 'Importar PDN',
    send: 'Importar',
    lines: [
      'Um nome foi lido como “Петров П.”.',
      'Suposição na partida 1: O texto não diz as regras, e elas foram deduzidas dos lances: Internacionais. Partidas que cabem nelas: 1 de 1.',
      'Suposição na partida 1: O resultado “10-0” foi lido como: Brancas vencem.',
      'A partida 2, linha 8, não foi lida: O lance 2 das Pretas, 9-13, não pode ser jogado (Inglesas). A captura é obrigatória: 15x22.',
      'A partida 3, linha 11, não foi lida: A etiqueta FEN não é uma posição (Internacionais). A pedra em 4 já teria virado dama. Escreva K4 para uma dama.',
    ],
  },
};

test.each([
  ['en-US', 'phone', shortPhone],
  ['pt-BR', 'phone', shortPhone],
  ['en-US', 'laptop', laptop],
  ['pt-BR', 'laptop', laptop],
])('a file is read in the chosen encoding, and reported in %s on a %s', async (locale, name, device) => {
  const { open, send, lines } = words[locale];
  const page = await dialog({ ...device, locale }, open);
  await screenshot(page, `pdn-empty-${locale}-${name}`);
  const pdn =
    `[White "Петров П."]\n[Black "${'W'.repeat(60)}"]\n[Event "${locale} ${name}"]\n[Result "10-0"]\n1. 33-29 *\n\n` +
    '[GameType "21"]\n1. 11-15 22-18 2. 9-13 *\n\n[GameType "20"]\n[FEN "W:W4:B12"]\n*\n';
  await choose(page, iconv.encode(pdn, 'windows-1251'));
  await expectPdn(page, pdn);
  await page.locator('[name=encoding]').selectOption('windows-1252');
  await expectPdn(page, pdn.replace('Петров П.', 'Ïåòðîâ Ï.'));
  await page.locator('[name=encoding]').selectOption('windows-1251');
  await expectPdn(page, pdn);
  await screenshot(page, `pdn-chosen-${locale}-${name}`);
  await press(page, send);
  await expectText(report(page), [expect.stringMatching(/: 1\. .*: 2\.$/), ...lines]);
  const { x, y, width, height } = await report(page).first().boundingBox();
  expect(
    Math.min(x, y, device.viewport.width - x - width, device.viewport.height - y - height),
  ).toBeGreaterThan(0);
  await screenshot(page, `pdn-report-${locale}-${name}`);
  await expectAccessible(page);
});

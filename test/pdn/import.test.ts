import iconv from 'iconv-lite';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runPlacar, stopEveryPlacar } from '../support/process.ts';
import { freshId, useServer } from '../support/server.ts';

const server = useServer();
const importing = `mutation($pdn: String!, $variant: Variant, $requestId: ID) {
  importPdn(pdn: $pdn, variant: $variant, requestId: $requestId) {
    matches {
      id variant status result ending imported fen pdn black { name } white { name }
      tags { name value } moves { notation } legalMoves { notation }
    }
    problems { game line message }
  }
}`;
const imported = async (variables) => (await server.call(importing, variables)).importPdn;
const game = (name, moves = '11-15 22-18 15x22') => `[Black "${name}"]\n1. ${moves} 1-0\n\n`;
const gamesOf = async (player) =>
  (
    await server.call('query($player: String) { matches(player: $player, first: 200) { nodes { id } } }', {
      player,
    })
  ).matches.nodes;

test('good games are stored as finished matches, beside the problems of the others', async () => {
  const { matches, problems } = await imported({ pdn: game('Ana', '11-19') + game('Rui') });
  expect(problems).toEqual([{ game: 1, line: 2, message: expect.stringContaining('11-19') }]);
  expect(matches).toMatchObject([
    { variant: 'ENGLISH', status: 'FINISHED', result: 'BLACK_WON', ending: 'RECORDED', imported: true },
  ]);
  const [match] = matches;
  expect((await imported({ pdn: match.pdn })).matches).toEqual([match]);
  await server.restart();
  expect(await server.call(`{ match(id: "${match.id}") { pdn fen } }`)).toEqual({
    match: { pdn: match.pdn, fen: match.fen },
  });
  const move = `mutation { move(match: "${match.id}", side: WHITE, from: "25", to: "18") { __typename } }`;
  expect((await server.refusal(move)).code).toBe('MATCH_OVER');
});

test('a repeated request stores nothing more, and another text under its id stores nothing at all', async () => {
  const [requestId, name] = [freshId(), freshId()];
  const pdn = game(name).repeat(60);
  const [first, second] = await Promise.all([imported({ pdn, requestId }), imported({ pdn, requestId })]);
  expect(second).toEqual(first);
  for (const other of [pdn + game(name), game(name, '1-2').repeat(70) + game(name)])
    expect((await server.refusal(importing, { pdn: other, requestId })).code).toBe('REQUEST_ID_REUSED');
  expect(await gamesOf(name)).toHaveLength(60);
});

const reporting = `mutation($pdn: String!, $requestId: ID) {
  importPdn(pdn: $pdn, requestId: $requestId) {
    matches { id } skipped sampleName
    problems { game line reason details message }
    assumptions { games line reason details message }
  }
}`;
const reported = async (pdn, requestId = freshId()) =>
  (await server.call(reporting, { pdn, requestId })).importPdn;

test('problems and assumptions come as data, beside a name as it was read', async () => {
  expect(await reported(game('Íris', '11-15 22-18 9-13') + game('Inês'))).toMatchObject({
    sampleName: 'Inês',
    problems: [
      {
        game: 1,
        reason: 'BAD_MOVE',
        details: { move: '9-13', refusal: { code: 'CAPTURE_REQUIRED', details: { moves: ['15x22'] } } },
      },
    ],
    assumptions: [
      { games: [2], line: 4, reason: 'VARIANT_GUESSED', details: { variant: 'ENGLISH', fits: 1, of: 2 } },
    ],
  });
});

test('a text that comes again, at once or grown, adds only its new games', async () => {
  const [name, requestId] = [freshId(), freshId()];
  const pdn = game(name).repeat(2);
  const [one, other] = await Promise.all([reported(pdn), reported(pdn)]);
  expect([one.matches, one.skipped + other.skipped]).toEqual([other.matches, 2]);
  const grown = await reported(pdn + game(name, '9-14'), requestId);
  expect(grown).toMatchObject({ skipped: 2, matches: [...one.matches, { id: expect.any(String) }] });
  expect(await reported(pdn + game(name, '9-14'), requestId)).toEqual(grown);
  expect(await gamesOf(name)).toHaveLength(3);
});

test("an export's Date and TimeControl outlast its import and a restart", async () => {
  const { pdn } = (await server.call('mutation { createMatch(clock: { initialSeconds: 90 }) { pdn } }'))
    .createMatch;
  expect(pdn).toMatch(/^\[Date "\d{4}\.\d\d\.\d\d"]\n\[TimeControl "90\+0"]/);
  const [{ id }] = (await imported({ pdn })).matches;
  await server.restart();
  expect((await server.call(`{ match(id: "${id}") { pdn } }`)).match.pdn).toBe(pdn);
});

test('a match that was played here is not stored again, whatever zone its PDN was dated in', async () => {
  const { id } = (
    await server.call('mutation { createMatch(variant: ENGLISH, white: { name: "Zoe" }) { id } }')
  ).createMatch;
  const { pdn, createdAt } = (
    await server.call(`mutation { resign(match: "${id}", side: BLACK) { pdn createdAt } }`)
  ).resign;
  const dated = (hours) => {
    const day = new Date(Date.parse(createdAt) + hours * 3600_000).toISOString().slice(0, 10);
    return pdn.replace(/\d{4}\.\d\d\.\d\d/, day.replaceAll('-', '.'));
  };
  for (const hours of [-11, 0, 14])
    expect(await reported(dated(hours))).toMatchObject({ skipped: 1, matches: [{ id }] });
  expect((await reported(dated(72))).skipped).toBe(0);
});

test('a text with too many games is refused whole', async () => {
  const name = freshId();
  expect(await server.refusal(importing, { pdn: game(name).repeat(1001) })).toMatchObject({
    code: 'LIMIT_EXCEEDED',
    details: { limit: 'games', max: 1000, games: 1000, line: 3001 },
  });
  expect(await gamesOf(name)).toEqual([]);
});

describe('placar import-pdn', () => {
  const folder = mkdtempSync(join(tmpdir(), 'placar-pdn-'));
  afterAll(async () => {
    await stopEveryPlacar();
    rmSync(folder, { recursive: true });
  });
  const run = async (bytes, ...flags) => {
    writeFileSync(join(folder, 'club.pdn'), bytes);
    const placar = runPlacar(['import-pdn', join(folder, 'club.pdn'), ...flags], {
      DATABASE_URL: server.databaseUrl,
    });
    return { status: await placar.exited, output: placar.output() };
  };

  test('stores a game once, in whatever encoding and however often its file is read', async () => {
    const text = game('João').repeat(2);
    expect(await run(Buffer.from(text, 'latin1'))).toEqual({
      status: 0,
      output: expect.stringMatching(
        /^Found 2 games.\nImported 2 games.\n.*club.pdn:1: games 1, 2: assumed: .*ENGLISH was guessed.*\n.*"João"/,
      ),
    });
    expect((await run(Buffer.from(`\uFEFF${text}`, 'utf16le'))).output).toContain('Skipped 2');
    expect(await run(game('João', '11-19') + text + game('João', '9-14'))).toEqual({
      status: 1,
      output: expect.stringMatching(
        /club.pdn:2: game 1: .*11-19.*Imported 1 game\..*1 game could not be read/s,
      ),
    });
    expect(await gamesOf('João')).toHaveLength(3);
    expect((await reported(text)).skipped).toBe(2);
  }, 60_000);

  test('finds the encoding unless it is given one, and a dry run stores nothing', async () => {
    const bytes = iconv.encode(game('Петров П.'), 'windows-1251');
    expect((await run(bytes, '--dry-run', '--encoding', 'latin1')).output).toMatch(
      /Would import 1 game.*"Ïåòðîâ Ï.".*--encoding/s,
    );
    expect((await run(bytes)).output).toContain('"Петров П."');
    expect([await gamesOf('Ïåòðîâ Ï.'), await gamesOf('Петров П.')]).toEqual([[], [expect.anything()]]);
    expect(await run(bytes, '--encoding', 'cyrilic')).toEqual({
      status: 1,
      output: expect.stringMatching(/--encoding must be .*"cyrilic"/),
    });
  }, 60_000);

  test('prints the command that undoes it, with any part that went on with it', async () => {
    const name = freshId();
    await imported({ pdn: game(name) });
    const { output } = await run(game(name).repeat(30));
    const [, id] = /To take this import back: placar undo-pdn (\S+)\n$/.exec(output);
    expect(output).toContain(`run it again with --import ${id}`);
    await server.call(`mutation($pdn: String!) { importPdn(pdn: $pdn, import: "${id}") { skipped } }`, {
      pdn: game(name, '9-14'),
    });
    const undoing = runPlacar(['undo-pdn', id], { DATABASE_URL: server.databaseUrl });
    expect([await undoing.exited, undoing.output()]).toEqual([
      0,
      expect.stringContaining('Removed 30 games.'),
    ]);
    expect(await gamesOf(name)).toHaveLength(1);
  }, 60_000);

  test('names the variants when given another', async () => {
    expect(await run('', '--variant', 'turkish')).toEqual({
      status: 1,
      output: expect.stringContaining('RUSSIAN'),
    });
  }, 30_000);
});

import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { namesErased } from '../../src/contract/erasure.ts';
import { race } from '../library/games.ts';
import { check, kindsWith, modulesWith } from '../library/stored.ts';
import { answersAbout, eventsIn } from './answers.ts';
import { exported, imported, quiet, served } from './backups.ts';

const folder = join(__dirname, '../fixtures');
const names = readdirSync(folder).filter((name) => name.endsWith('.jsonl'));
const read = (name) => readFileSync(join(folder, name), 'utf8');

/** However a match came to be stored, and under whatever id, its PDN is known again. */
async function expectOwnGamesKnown(server) {
  const { body: pdn } = await server.rest('GET', '/checkers/games.pdn');
  if (!pdn) return;
  const importing = 'mutation($pdn: String!) { importPdn(pdn: $pdn) { skipped matches { id } } }';
  const { skipped, matches } = (await server.call(importing, { pdn })).importPdn;
  expect([skipped > 0, skipped]).toEqual([true, matches.length]);
}

test.each(names)('%s opens whole, and gives the answers recorded for it', async (name) => {
  const answers = join(folder, 'answers', name.replace(/jsonl$/, 'json'));
  const games = eventsIn(read(name)).some(({ game }) => game === race.name) ? [race] : [];
  const url = await imported(read(name), undefined, kindsWith(games));
  expect(eventsIn(await exported(url, quiet, kindsWith(games)))).toEqual(eventsIn(read(name)));
  if (games.length > 0)
    expect(await check(url, games)).toMatch(/^race: (\d+) stored games, \1 as before\.\nSOUND$/);
  const askAll = async (server) => {
    if (process.env.RECORD_ANSWERS && !existsSync(answers)) {
      const recorded = await answersAbout(server, read(name));
      writeFileSync(answers, `[\n${recorded.map((each) => JSON.stringify(each)).join(',\n')}\n]\n`);
    }
    const expected = JSON.parse(readFileSync(answers, 'utf8'));
    expect(expected.length).toBeGreaterThan(0);
    for (const { query, data } of expected)
      // An event's data may gain fields.
      expect({ query, data: await server.call(query) }).toMatchObject({ query, data });
    if (name.startsWith('checkers')) await expectOwnGamesKnown(server);
  };
  await served(url, askAll, {}, modulesWith(games));
});

test('every event type of every kind of stream is in some fixture', () => {
  const covered = names
    .flatMap((name) => eventsIn(read(name)))
    .map(({ game, type }) => (type === namesErased.type ? type : `${game} ${type}`));
  const all = kindsWith([race]).flatMap(({ name, events }) =>
    Object.keys(events).map((type) => `${name} ${type}`),
  );
  expect([...new Set(covered)].sort()).toEqual([...all, namesErased.type].sort());
});

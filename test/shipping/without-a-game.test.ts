import { buildClientSchema, getIntrospectionQuery, parse, validate } from 'graphql';
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '../support/client.ts';
import { withDatabase } from '../support/database.ts';
import { useServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { expectPages, root, sh, useFolders, whileServing } from './commands.ts';

const folder = useFolders();
const whole = useServer();

function copyWithoutCheckers() {
  const copy = folder();
  const filter = (path) => path !== join(root, 'src/games/checkers');
  for (const part of [
    'bin',
    'generated',
    'prisma',
    'scripts',
    'src',
    'package.json',
    'package-lock.json',
    'tsconfig.json',
    'vite.config.js',
  ])
    cpSync(join(root, part), join(copy, part), { recursive: true, filter });
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'));
  const entries = /^import .*\/checkers\/.*\n|checkers, |'checkers' \| | & CheckersSettings/gm;
  for (const list of ['src/modules.ts', 'src/web/modules.ts'].map((file) => join(copy, file)))
    writeFileSync(list, readFileSync(list, 'utf8').replace(entries, ''));
  return copy;
}

/** Every document of the database that has one of these ids in it, by collection. */
const storedOf = (ids) =>
  withDatabase(whole.databaseUrl, async (database) => {
    const found = {};
    for (const collection of await database.collections()) {
      const all = await collection.find().sort({ _id: 1 }).toArray();
      const own = all.filter((each) => ids.some((id) => JSON.stringify(each).includes(id)));
      if (own.length > 0) found[collection.collectionName] = own;
    }
    return found;
  });

test("without its checkers folder, Placar builds, serves the rest and leaves checkers' data as it is", async () => {
  const { id: ana } = (await whole.call('mutation { createPerson(name: "Ana") { id } }')).createPerson;
  const start = async () => {
    const { id } = (
      await whole.call(`mutation {
        createMatch(black: { person: "${ana}" }, clock: { initialSeconds: 3600 }) { id }
      }`)
    ).createMatch;
    await whole.call(`mutation {
      move(match: "${id}", side: BLACK, from: "c1", to: "d2") { match { id } }
    }`);
    return id;
  };
  const matches = [await start(), await start()];
  await whole.call(`mutation { resign(match: "${matches[0]}", side: WHITE) { id } }`);
  await whole.follow('subscription { results { type } }').next();
  await until(async () => !(await storedOf([matches[0]])).tasks);
  await whole.stop();
  const before = await storedOf(matches);
  expect(Object.keys(before)).toEqual(expect.arrayContaining(['events', 'matches', 'archive', 'tasks']));

  const copy = copyWithoutCheckers();
  await sh('npm run build', copy);
  expect(await sh('node bin/placar.js --help', copy)).not.toMatch(/perft|import-pdn/);
  await whileServing(
    ['node', 'bin/placar.js', 'serve'],
    copy,
    { DATABASE_URL: whole.databaseUrl },
    async (url) => {
      const client = new Client(() => url);
      const played = await client.call(`mutation {
      roll(alley: "1", name: "Ana", pins: 1) { accepted }
      createCharacter(name: "Ana") { health }
    }`);
      expect(played).toEqual({ roll: { accepted: true }, createCharacter: { health: 1000 } });
      expect(await client.call('{ now server { games } results(first: 1) { type } }')).toEqual({
        now: expect.any(String),
        server: { games: ['BOWLING', 'RPG'] },
        results: [{ type: 'MatchEnded' }],
      });
      await expectPages(client, ['/', '/lanes/1', '/arenas/main', `/people/${ana}`, '/graphql']);
      expect((await client.rest('GET', '/lobby')).status).toBe(404);

      const operations = readdirSync(join(copy, 'src'), { recursive: true })
        .filter((file) => file.endsWith('.graphql'))
        .map((file) => readFileSync(join(copy, 'src', file), 'utf8'));
      const schema = buildClientSchema(await client.call(getIntrospectionQuery()));
      expect(validate(schema, parse(operations.join('\n'))).map(String)).toEqual([]);
    },
  );

  expect(await storedOf(matches)).toEqual(before);
  await whole.start();
  expect(await whole.call(`{ match(id: "${matches[1]}") { turn ply } }`)).toEqual({
    match: { turn: 'WHITE', ply: 1 },
  });
});

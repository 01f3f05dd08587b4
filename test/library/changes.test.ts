import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { storedGames } from '../../src/library/changes/stored-games.ts';
import { defineGame, playerName, z } from '../../src/library/index.ts';
import { exported, imported, quiet } from '../operating/backups.ts';
import { ask, change, erased, refusalOf } from '../people/calls.ts';
import { emptyDatabaseUrl, withDatabase } from '../support/database.ts';
import { runPlacar } from '../support/process.ts';
import { until } from '../support/until.ts';
import { race, raceParts } from './games.ts';
import { sit, tableOf, useNodes } from './servers.ts';
import { check, kindsWith, modulesWith, rebuilt } from './stored.ts';

const start = useNodes([]);

/** Runs a server for as long as `use` takes. */
async function serving(url, games, use = async () => {}, options = {}) {
  const { operator, stop } = await start(url, games, options);
  try {
    return await use(operator);
  } finally {
    await stop();
  }
}

const stored = (url, name, filter = {}) =>
  withDatabase(url, (db) => db.collection(name).find(filter).toArray());

/** Whoever takes the total to 3 has won. `worth` is a constant that no function's source shows. */
const climbParts = (worth = 1) => ({
  name: 'climb',
  state: z.object({ total: z.int(), last: playerName.nullable() }),
  initial: { total: 0, last: null },
  commands: { go: z.object({ by: playerName }) },
  events: { Went: z.object({ by: playerName }) },
  decide: { go: (_state, { by }) => ({ type: 'Went', by }) },
  evolve: { Went: (state, { by }) => ({ ...state, total: state.total + worth, last: by }) },
  outcome: ({ total }) => (total >= 3 ? { places: [['A'], ['B']] } : null),
});
const climb = (parts = {}, worth = 1) => [defineGame({ ...climbParts(worth), ...parts })];

const go = (client, id, times, by = 'Ana') =>
  Promise.all(
    Array.from({ length: times }, () => change(client, `climbGo(id: "${id}", by: "${by}") { id }`)),
  );

/** A database with a game that is `done`, and one that is still `open`. */
async function played(more = async () => {}) {
  const url = emptyDatabaseUrl();
  await serving(url, climb(), async (operator) => {
    await Promise.all([go(operator, 'done', 3, 'Zedekiah'), go(operator, 'open', 1)]);
    await more(operator);
  });
  return url;
}

const reversed = { outcome: ({ total }) => (total >= 3 ? { places: [['B'], ['A']] } : null) };

const renamed = {
  events: { Moved: z.object({ who: playerName }) },
  decide: { go: (_state, { by }) => ({ type: 'Moved', who: by }) },
  evolve: { Moved: ({ total }, { who }) => ({ total: total + 1, last: who }) },
};

describe('a check', () => {
  let url;
  beforeAll(async () => (url = await played()));

  test.each([
    ['nothing', climb(), /^climb: 2 stored games, 2 as before\.\nSOUND$/],
    [
      'a field gained and one lost',
      climb({
        state: z.object({ total: z.int(), moves: z.int() }),
        initial: { total: 0, moves: 0 },
        evolve: { Went: ({ total, moves }) => ({ total: total + 1, moves: moves + 1 }) },
      }),
      /2 as before\.\nSOUND$/,
    ],
    ['a constant', climb({}, 2), /Different: 2 games\n {2}climb:done: its state differs in total\n.*AMISS$/s],
    ['an early end', climb({}, 3), /Different: 2.*climb:open: its outcome was none, and would be A > B; /s],
    [
      'the outcome',
      climb(reversed),
      /another outcome: 1 game\n {2}climb:done: .* was A > B, and would be B > A/,
    ],
    [
      'an outcome that throws',
      climb({ outcome: ({ total }) => (total ? JSON.parse('') : null) }),
      /outcome\(\) throws Syntax/,
    ],
    [
      'an event',
      climb(renamed),
      /Unreadable: 2 games\n {2}climb:done: .* version 1: climb has no event type "Went"/,
    ],
    [
      'the schema',
      climb({ state: climbParts().state.extend({ total: z.int().max(2) }) }),
      /Unfit for the schemas: 1 game\n {2}climb:done: its state does not fit the schema \(total: .*AMISS$/s,
    ],
    [
      'the view',
      climb({ view: z.object({}), show: ({ total }) => (total === 1 ? JSON.parse('') : {}) }),
      /climb:open: it cannot be shown: SyntaxError/,
    ],
    ['the game', [race], /Stored, but not loaded:\n {2}climb: 2 stored games\nAMISS$/],
    [
      'an upgrade that throws',
      climb({ ...renamed, upgrade: { Went: () => JSON.parse('') } }),
      /climb:done: it cannot be read at version 1: .*SyntaxError/,
    ],
    [
      'an upgrade to an unfit event',
      climb({ ...renamed, upgrade: { Went: () => ({ type: 'Moved' }) } }),
      /version 1: "data.who" of this Went: /,
    ],
    [
      'an upgrade to no event',
      climb({ ...renamed, upgrade: { Went: (old) => old } }),
      /upgrade.Went must give one of the game's events, and Went is none/,
    ],
  ])('reports a change of %s', async (_what, games, words) => {
    expect(await check(url, games)).toMatch(words);
  });

  test('of a sample takes only whole games, and a game that never had an outcome needs no read', async () => {
    const kind = kindsWith(climb()).at(-1);
    const sample = (mostEvents) =>
      withDatabase(url, async (db) => {
        const streams = [];
        for await (const { stream } of storedGames(db, kind, { ...quiet, mostEvents })) streams.push(stream);
        return streams.join();
      });
    expect(await Promise.all([2, 3, 4].map(sample))).toEqual(['', 'climb:done', 'climb:done,climb:open']);
    const plain = modulesWith(climb({ outcome: undefined })).at(-1);
    await expect(plain.checkStored({ db: undefined, record: { format: 3 } })).resolves.toBeUndefined();
  });

  test('runs as a command beside a server, where it changes nothing and accepts nothing', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'placar-check-'));
    const file = join(folder, 'climb.mjs');
    const library = pathToFileURL(join(__dirname, '../../dist/library/index.js'));
    writeFileSync(
      file,
      `import { defineGame, z } from '${library}';
      export const climb = defineGame({
        name: 'climb', state: z.object({}), initial: {}, commands: { go: z.object({}) }, events: { Went: z.object({}) },
        decide: { go: () => null }, evolve: { Went: (state) => state },
      });`,
    );
    await serving(url, climb(), async () => {
      const before = await Promise.all([stored(url, 'events'), stored(url, 'meta')]);
      const placar = runPlacar(['check', '--load', file, '--database-url', url]);
      expect([await placar.exited, placar.output()]).toEqual([
        2,
        expect.stringContaining('was A > B, and would be none'),
      ]);
      const bin = join(__dirname, '../../bin/placar.js');
      const unplayed = (...flags) =>
        spawnSync(process.execPath, [bin, 'check', '--load', file, ...flags], {
          cwd: folder,
          env: {},
          encoding: 'utf8',
        });
      expect([unplayed(), unplayed('--data-dir', 'misspelt')]).toMatchObject([
        { status: 0, stdout: expect.stringContaining('Nothing is stored') },
        { status: 1, stderr: expect.stringContaining('There is no database') },
      ]);
      await expect(check(url, climb(reversed), true)).rejects.toThrow(
        'A Placar server is using the database',
      );
      expect(await Promise.all([stored(url, 'events'), stored(url, 'meta')])).toEqual(before);
    }).finally(() => rmSync(folder, { recursive: true }));
  });
});

test('a changed outcome stops every start until it is accepted, also after a rebuild or an import', async () => {
  const url = await played((operator) => Promise.all([...'abcdefghijk'].map((id) => go(operator, id, 3))));
  const stops = (database, games) =>
    expect(start(database, games)).rejects.toThrow(
      /would change 12 finished games.*climb:a: its outcome was A > B.*and 2 more.*placar check --load FILE --database-url URL --accept/s,
    );
  await stops(url, climb(reversed));
  await rebuilt(url, climb(reversed));
  await stops(url, climb(reversed));
  const text = await exported(url, quiet, kindsWith(climb()));
  await stops(await imported(text, undefined, kindsWith(climb())), climb({ outcome: undefined }));
  await stops(url, climb({ outcome: undefined }));

  expect(await check(url, climb(reversed), true)).toMatch(/Accepted 12 games.*SOUND$/s);
  expect(await check(url, climb(reversed))).toMatch(/13 as before\.\nSOUND$/);
  const events = await serving(url, climb(reversed), (operator) =>
    ask(operator, 'events(game: CLIMB, id: "done", after: 3) { type data }'),
  );
  expect(events).toEqual([{ type: 'placar.accepted', data: {} }]);
  await expect(start(url, climb())).rejects.toThrow('was B > A, and would be A > B');
});

test('a changed constant is noticed, and accepting it drops the snapshots of the old states', async () => {
  const url = await played((operator) => go(operator, 'long', 70));
  expect(await stored(url, 'snapshots')).toHaveLength(1);
  await expect(start(url, climb({}, 0))).rejects.toThrow('would change 2 finished games');
  const log = jest.spyOn(process.stderr, 'write').mockImplementation(() => true);
  await serving(url, climb({}, 2), undefined, { logLevel: 'warn' });
  expect(log.mock.calls.join()).toMatch(
    /change 3 stored games, such as climb:done, but no finished game's outcome/,
  );
  await check(url, climb({}, 2), true);
  const long = await serving(url, climb({}, 2), (operator) => ask(operator, 'climb(id: "long") { total }'));
  expect(long).toEqual({ total: 140 });
});

test('a finished game that cannot be read stops the start once for each time that it is lost', async () => {
  const url = await played();
  const lost = /would change 1 finished game.*climb:done: it cannot be read at version 1/s;
  await expect(start(url, climb(renamed))).rejects.toThrow(lost);
  expect(await check(url, climb(renamed), true)).toMatch(/no longer keeps the server from starting.\nAMISS$/);
  for (const revision of [undefined, 2])
    await serving(url, climb({ ...renamed, revision }), async (operator) => {
      expect(await refusalOf(operator, 'climb(id: "done") { id }', 'query')).toBe('UNAVAILABLE unreadable');
    });
  await serving(url, climb());
  await expect(start(url, climb(renamed))).rejects.toThrow(lost);
});

test('a table takes an accepted outcome with its list, and one that was cut short keeps its own', async () => {
  const url = emptyDatabaseUrl();
  const unmanned = (parts) => [defineGame({ ...raceParts, bot: undefined, ...parts })];
  const [ids, statuses] = [[], []];
  await serving(url, unmanned(), async (operator) => {
    for (const moves of [['Step', 'Step', 'Step'], ['Step'], ['Leave']]) {
      const seats = await tableOf(operator, ['Ana', 'Bia']);
      const { id } = seats[0];
      ids.push(id);
      for (const [turn, move] of ['Begin', ...moves].entries())
        await change(seats[(turn + 1) % 2].client, `race${move}(id: "${id}") { id }`);
    }
  });
  const sooner = unmanned({ outcome: ({ steps }) => (steps > 0 ? { places: [['P2'], ['P1']] } : null) });
  expect(await check(url, sooner, true)).toMatch(/3 stored games, 1 as before.*Accepted 2 games/s);
  await serving(url, sooner, async (operator) => {
    for (const id of ids)
      statuses.push((await ask(operator, `race(id: "${id}") { seating { status places } }`)).seating);
    const announced = async () =>
      (await ask(operator, 'results { type data }')).filter(({ type }) => type === 'TableEnded');
    await until(async () => (await announced()).length === 3);
    expect((await announced()).find(({ data }) => data.id === ids[0]).data.places).toEqual([['P1'], ['P2']]);
  });
  expect(statuses).toEqual(Array(3).fill({ status: 'OVER', places: [['P2'], ['P1']] }));
  expect((await stored(url, 'gameTables')).map(({ status }) => status)).toEqual(Array(3).fill('OVER'));
});

test.each([
  ['a renamed event', 'Moved', { type: 'Moved' }],
  ['a changed field', 'Went', {}],
])(
  '%s is upgraded wherever it is read, and loses an erased name as it is stored',
  async (_what, type, retyped) => {
    const url = await played();
    const games = climb({
      events: { [type]: renamed.events.Moved },
      decide: { go: (_state, { by }) => ({ type, who: by }) },
      evolve: { [type]: renamed.evolve.Moved },
      upgrade: { Went: ({ by }) => ({ ...retyped, who: by }) },
      publish: { [type]: ({ who }) => ({ mover: who }) },
      results: (_state, event) => ({ type: event.type, data: { who: event.who } }),
    });
    await rebuilt(url, games);
    await serving(url, games, async (operator) => {
      await go(operator, 'done', 1, 'Bia');
      expect(await ask(operator, 'events(game: CLIMB, id: "done", after: 2) { type data }')).toEqual(
        ['Zedekiah', 'Bia'].map((mover) => ({ type, data: { mover } })),
      );
      const results = () => ask(operator, 'results { type data }');
      await until(async () => (await results()).length === 5);
      expect(await results()).toContainEqual({ type, data: { id: 'open', who: 'Ana' } });
      await erased(operator, 'eraseName(name: "Zedekiah")');
      expect(await ask(operator, 'climb(id: "done") { version total }')).toEqual({ version: 5, total: 4 });
    });
    expect(JSON.stringify(await stored(url, 'events'))).not.toMatch(/Zedekiah/);
    const data = (await stored(url, 'events', { stream: 'climb:done' })).map((each) => each.data).join();
    expect([data.match(/"by":"Anon /g).length, data.includes('marks')]).toEqual([3, false]);
    expect(await check(url, games)).toMatch(/2 as before\.\nSOUND$/);
  },
);

test('an erasure reaches a name in a field that its event has since lost', async () => {
  const url = await played();
  const games = climb({
    events: { Went: z.object({}) },
    evolve: { Went: ({ total }) => ({ total: total + 1, last: null }) },
  });
  await serving(url, games, (operator) => erased(operator, 'eraseName(name: "Zedekiah")'));
  const names = (await stored(url, 'events')).flatMap(({ data }) => data.match(/Zedekiah|Anon |Ana/g) ?? []);
  expect(names.sort()).toEqual(['Ana', 'Anon ', 'Anon ', 'Anon ']);
});

test('a game from before events had notes is read and played on, also once its rules have a table', async () => {
  const url = emptyDatabaseUrl();
  const { table: _table, bot: _bot, outcome: _outcome, timers: _timers, ...parts } = raceParts;
  const decide = {
    ...parts.decide,
    begin: (_state, { turnMs }) => ({ type: 'Began', order: ['P1', 'P2'], turnMs }),
    step: (_state, { seat }) => ({ type: 'Stepped', name: seat }),
  };
  const before = [defineGame({ ...parts, decide, seats: ['P1', 'P2'] })];
  const after = [defineGame({ ...raceParts, decide })];
  const move = (operator, name) => change(operator, `race${name}(id: "old-1", seat: "P1") { version steps }`);
  await serving(url, before, (operator) => move(operator, 'Begin'));
  await withDatabase(url, async (db) => {
    const { $: _notes, ...data } = JSON.parse(
      (await db.collection('events').findOne({ stream: 'race:old-1' })).data,
    );
    await db
      .collection('events')
      .updateOne({ stream: 'race:old-1' }, { $set: { data: JSON.stringify(data) } });
  });
  expect(await check(url, after)).toMatch(/0 as before\.\nRead, but not compared: 1 game.*\nSOUND$/);
  expect(await serving(url, before, (operator) => move(operator, 'Step'))).toEqual({ version: 2, steps: 1 });
  expect(await serving(url, after, (operator) => move(operator, 'Step'))).toEqual({ version: 3, steps: 2 });
  expect(await check(url, after)).toMatch(/1 as before\.\nSOUND$/);
});

test('an import and a rebuild keep the list, and make the timers and bots of tables again', async () => {
  const url = emptyDatabaseUrl();
  const still = defineGame({ ...raceParts, timers: {}, table: { ...raceParts.table, botPauseMs: 60_000 } });
  const move = (client, { id, token }, name, more = '') =>
    change(client.as(token), `race${name}(id: "${id}" ${more}) { word seating { status } }`);
  const [waiting, timed, botted] = await serving(url, [still], async (operator) => {
    const nobody = operator.as(undefined);
    const [timed] = await tableOf(nobody, ['Bia', 'Caio']);
    const [botted] = await tableOf(nobody, ['Duda']);
    await move(nobody, timed, 'Begin', 'turnMs: 1');
    for (const name of ['AddBot', 'Begin', 'Step']) await move(nobody, botted, name);
    return [await sit(nobody, 'name: "Ana"'), timed, botted];
  });
  const copy = await imported(await exported(url, quiet, kindsWith([race])), undefined, kindsWith([race]));
  await rebuilt(url, [race]);
  for (const database of [url, copy])
    await serving(database, [race], async (operator) => {
      const stepped = ({ id }, count) =>
        until(async () => (await ask(operator, `race(id: "${id}") { steps }`)).steps === count);
      expect(await ask(operator, 'raceList { nodes { id } }')).toEqual({ nodes: [{ id: waiting.id }] });
      expect(await sit(operator.as(undefined), 'name: "Eva"')).toMatchObject({ id: waiting.id, seat: 'P2' });
      expect((await move(operator, waiting, 'Hide', 'word: "pear"')).word).toBe('pear');
      await Promise.all([stepped(timed, 3), stepped(botted, 2)]);
      expect((await move(operator, botted, 'Step')).seating.status).toBe('OVER');
    });
});

test.each(['evaluation', 'judgement'])(
  'a game called %s is served by a process that leaves out the built-in games',
  (name) => {
    const program = `
    import { createPlacar, defineGame, z } from '${pathToFileURL(join(__dirname, '../../dist/library/index.js'))}';
    const game = defineGame({
      name: '${name}',
      state: z.object({ total: z.int() }),
      initial: { total: 0 },
      commands: { add: z.object({}) },
      events: { Added: z.object({}) },
      decide: { add: () => ({ type: 'Added' }) },
      evolve: { Added: ({ total }) => ({ total: total + 1 }) },
      listed: () => true,
    });
    const databaseUrl = '${emptyDatabaseUrl()}';
    const placar = await createPlacar({ games: [game], builtIn: [], port: 0, databaseUrl, logLevel: 'silent' });
    const reply = await fetch(new URL('/graphql', placar.url), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ query: 'mutation { added: ${name}Add(id: "a") { __typename total } }' }),
    });
    console.log(await reply.text());
    await placar.stop();`;
    const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', program], {
      encoding: 'utf8',
    });
    expect(stderr).toBe('');
    expect(JSON.parse(stdout).data.added).toEqual({
      __typename: name[0].toUpperCase() + name.slice(1),
      total: 1,
    });
  },
);

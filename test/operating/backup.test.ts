import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { exportJournal } from '../../src/database/backup/export-journal.ts';
import { startEmbeddedDatabase } from '../../src/database/embedded/mongod.ts';
import { naturalOrder } from '../../src/database/row-pages.ts';
import { defineTable, Removal } from '../../src/database/table.ts';
import { arenaKind } from '../../src/games/rpg/arena/kind.ts';
import { scratchFolder } from '../embedded/scratch.ts';
import { CreateCharacterDocument, MoveCharacterDocument, RollDocument } from '../generated/graphql.ts';
import { announced } from '../results/calls.ts';
import { Client } from '../support/client.ts';
import { freshDatabaseUrl, withDatabase } from '../support/database.ts';
import { changeEvent } from '../support/journal.ts';
import { runPlacar, servePlacar, stopEveryPlacar } from '../support/process.ts';
import { startServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { answersAbout, eventsIn } from './answers.ts';
import { exported, imported, kinds, quiet, served } from './backups.ts';

afterEach(stopEveryPlacar);

const fixture = readFileSync(join(__dirname, '../fixtures/journal-v1.jsonl'), 'utf8');
const lines = fixture.trim().split('\n');
const changed = (number, fields) =>
  lines.with(number - 1, JSON.stringify({ ...JSON.parse(lines[number - 1]), ...fields })).join('\n');
const fileOf = (events) =>
  [lines[0], ...[...events, { end: true, events: events.length }].map((each) => JSON.stringify(each))].join(
    '\n',
  );
const cleared = (id, version) => ({
  ...JSON.parse(lines[1]),
  game: 'rpg',
  type: 'ArenaCleared',
  data: {},
  id,
  version,
  requestId: `r${version}`,
});
const long = (id, length) => Array.from({ length }, (_, index) => cleared(id, index + 1));

test('an import gives the same answers to every query, and still knows its request ids', async () => {
  const roll = { alley: 'again', pins: 4, requestId: 'once' };
  const ask = async (server, text) => [
    await answersAbout(server, text),
    (await server.rest('GET', '/game')).body,
  ];
  const [text, answers] = await served(await imported(fixture), async (server) => {
    await server.call(RollDocument, roll);
    await server.rest('GET', '/game/newgame');
    await server.call(CreateCharacterDocument, { arena: 'long', key: 'a', name: '$Zoë "🎳"' });
    const walk = (_, x) =>
      server.call(MoveCharacterDocument, { arena: 'long', character: 'a', to: { x: x / 7, y: 1 } });
    await Promise.all(Array.from({ length: 70 }, walk));
    await announced(server.databaseUrl);
    const text = await exported(server.databaseUrl);
    return [text, await ask(server, text)];
  });
  expect(text).toMatch(/^[\n -~]+$/);
  await expect(imported(text.replace('"pins":10', '"pins":9'))).rejects.toThrow(/changed since the export/);
  const url = await imported(text);
  expect(
    await withDatabase(url, (db) => db.collection('snapshots').findOne({ _id: 'rpg:long' })),
  ).toMatchObject({ version: 71 });
  await served(url, async (server) => {
    expect(await ask(server, text)).toEqual(answers);
    expect((await server.call(RollDocument, roll)).roll.scoreboard.version).toBe(1);
    expect((await server.refusal(RollDocument, { ...roll, pins: 5 })).code).toBe('REQUEST_ID_REUSED');
  });
});

test('an export holds one point in time, whatever is written while it runs', async () => {
  await served(await imported(fileOf(long('a', 4500))), (server) =>
    withDatabase(server.databaseUrl, async (db) => {
      let text = '';
      for await (const piece of exportJournal(db, kinds, quiet)) {
        if (!text) await server.call(CreateCharacterDocument, { arena: 'z', name: 'Late' });
        text += piece;
      }
      expect(eventsIn(text)).toEqual(long('a', 4500));
    }),
  );
});

test("an export that outlasts MongoDB's memory of its instant still holds that instant, unless an erasure came between", async () => {
  const { url, stop } = await startEmbeddedDatabase({
    dataDir: scratchFolder(),
    mongod: process.env.PLACAR_MONGOD,
    report() {},
  });
  const events = [...long('a', 2500), ...long('m', 1600), ...long('y', 3)];
  const slowly = (meanwhile) =>
    withDatabase(url, async (db) => {
      const window = (seconds) =>
        db.admin().command({ setParameter: 1, minSnapshotHistoryWindowInSeconds: seconds });
      const read = (at) =>
        db.command({ find: 'events', limit: 1, readConcern: { level: 'snapshot', ...at } });
      let [text, pieces] = ['', 0];
      for await (const piece of exportJournal(db, kinds, quiet)) {
        text += piece;
        // One piece from each of the first two pages.
        if (![1, 5].includes(++pieces)) continue;
        await meanwhile();
        const { atClusterTime } = (await read()).cursor;
        await window(0);
        await until(() =>
          read({ atClusterTime }).then(
            () => false,
            ({ codeName }) => codeName === 'SnapshotTooOld',
          ),
        );
        await window(300);
      }
      return eventsIn(text);
    });
  try {
    await served(await imported(fileOf(events), url), async (server) => {
      const play = () =>
        Promise.all(
          ['a', 'm', 'n', 'y', 'z'].map((arena) =>
            server.call(CreateCharacterDocument, { arena, name: 'Late' }),
          ),
        );
      expect(await slowly(play)).toEqual(events);
      const rewrite = () => changeEvent(url, 'rpg:y', 1, { $set: { data: '{ }' } });
      await expect(slowly(rewrite)).rejects.toThrow(/changed while the export ran/);
    });
  } finally {
    await stop();
  }
});

test.each([
  ['in memory', 0],
  ['staged', 3000],
])(
  'a stream that gave a row up does not take it from the stream that has it now, with rows %s',
  async (_, more) => {
    const padding = 'x'.repeat(1000);
    const rows = ({ id, version }) => {
      if (version === 1) return [{ id: 'shared', sortKey: id }];
      return [
        version === more + 2 ? new Removal('shared') : { id: `${version}`, sortKey: version + padding },
      ];
    };
    const kind = { ...arenaKind, tables: [defineTable('Arena', { indexes: {}, order: naturalOrder, rows })] };
    const url = await imported(fileOf([...long('new', 1), ...long('old', more + 2)]), undefined, [kind]);
    await withDatabase(url, async (db) => {
      expect(await db.collection('arenas').findOne({ _id: 'shared' })).toMatchObject({ sortKey: 'new' });
      expect(await db.collection('arenas').estimatedDocumentCount()).toBe(more + 1);
      expect(await db.listCollections({ name: 'staging' }).toArray()).toEqual([]);
    });
  },
);

test('each kind of bad file is named with its line, is never served, and can be followed by a good one', async () => {
  const url = freshDatabaseUrl();
  const last = lines.length;
  for (const [text, message] of [
    ['', /input is empty/],
    ['name,pins\n', /Line 1 .* not the header/],
    [changed(1, { version: 4 }), /Line 1 .* has format 4/],
    [lines.with(2, '{"game"').join('\n'), /Line 3 .* not a JSON object/],
    [changed(3, { at: 'noon' }), /Line 3 .*"at"/],
    [lines.toSpliced(2, 1).join('\n'), /Line 3 .* version 3 where version 2 belongs/],
    [changed(2, { game: 'chess' }), /Line 2 .* no game "chess"/],
    [changed(2, { id: 'a/b' }), /Line 2 .* not an id/],
    [changed(2, { type: 'toString' }), /Line 2 .* no event type "toString"/],
    [changed(2, { data: {} }), /Line 2 .*"data.bowler"/],
    [changed(3, { requestId: JSON.parse(lines[1]).requestId }), /Line 3 .* already has the request id/],
    [fileOf([...long('a', 1), ...long('b', 2100), ...long('a', 1)]), /Line 2103 .* already has a version 1/],
    [Buffer.from(changed(3, { requestId: 'é' }), 'latin1'), /Line 3 .* not UTF-8/],
    [changed(last, { events: 1 }), /counts 1 events/],
    [fixture + fixture, /after the closing line/],
    [fileOf(long('a', 2100)).replace(/\n.*$/, ''), /cut short: it ends at line 2101/],
  ]) {
    await expect(imported(text, url)).rejects.toThrow(message);
  }
  await expect(startServer({ DATABASE_URL: url })).rejects.toThrow(/import .* has not finished/);
  await expect(exported(url)).rejects.toThrow(/has not finished/);
  await imported(fixture, url);
  await expect(imported(fileOf([]), url)).rejects.toThrow(/already has games/);
  expect(eventsIn(await exported(url))).toEqual(eventsIn(fixture));
});

const windows = `\ufeff${fixture.replaceAll('\n', '\r\n')}\r\n`;
test.each([
  ['UTF-8', Buffer.from(windows)],
  ['UTF-16', Buffer.from(windows, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(windows, 'utf16le').swap16()],
])('a file in %s with a byte-order mark and CRLF is read', async (_, bytes) => {
  expect(eventsIn(await exported(await imported(bytes)))).toEqual(eventsIn(fixture));
});

test('an import waits for the server on an empty database to stop', async () => {
  const url = freshDatabaseUrl();
  await served(url, () => expect(imported(fixture, url)).rejects.toThrow(/server is using the database/));
  await imported(fixture, url);
});

test('the commands restore an embedded database, and back it up while its server runs', async () => {
  const [folder, files] = [scratchFolder(), scratchFolder()];
  const [from, to] = [join(files, 'from.jsonl.gz'), join(files, 'to.jsonl.gz')];
  writeFileSync(from, gzipSync(fixture).subarray(0, -100));
  const cut = runPlacar(['import', from], { DATABASE_URL: freshDatabaseUrl() });
  expect([await cut.exited, cut.output()]).toEqual([
    1,
    expect.stringMatching(/Could not import .*end of file\n$/),
  ]);
  writeFileSync(from, gzipSync(fixture));
  expect(await runPlacar(['import', from, '--data-dir', folder]).exited).toBe(0);
  const { url } = await servePlacar(['--data-dir', folder]);
  await new Client(() => url).call(RollDocument, { alley: 'new', pins: 1 });
  const backup = runPlacar(['export', to, '--data-dir', folder]);
  expect(await backup.exited).toBe(0);
  const events = eventsIn(gunzipSync(readFileSync(to)).toString());
  expect(statSync(to).mode & 0o777).toBe(0o600);
  expect(backup.output()).toContain(`Exported ${events.length} events.`);
  const ofFixture = events.filter(({ game, id }) => game !== 'result' && id !== 'new');
  expect([ofFixture, events.some(({ id }) => id === 'new')]).toEqual([eventsIn(fixture), true]);

  const before = readFileSync(to, 'utf8');
  expect(await runPlacar(['export', to], { DATABASE_URL: freshDatabaseUrl() }).exited).toBe(1);
  expect(readFileSync(to, 'utf8')).toBe(before);
});

import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { readOwner } from '../../src/database/embedded/folder-owner.ts';
import { Readiness } from '../../src/server/operating/readiness.ts';
import { scratchFolder } from '../embedded/scratch.ts';
import { FollowScoreboardDocument, RollDocument } from '../generated/graphql.ts';
import { Client } from '../support/client.ts';
import { freshDatabaseUrl, withDatabase } from '../support/database.ts';
import { runPlacar, servePlacar, stopEveryPlacar } from '../support/process.ts';
import { startServer } from '../support/server.ts';

afterEach(stopEveryPlacar);

async function untilReadiness(client, body) {
  for (;;) {
    const reply = await client.rest('GET', '/readyz');
    if (Object.values(reply.body).includes(body)) return reply.status;
    await sleep(20);
  }
}

/** Runs `use` on a server whose own mongod it may freeze. */
async function withFreezer(use) {
  const folder = scratchFolder();
  const placar = await servePlacar(['--data-dir', folder]);
  const { mongodPid } = readOwner(folder);
  const thaw = () => process.kill(mongodPid, 'SIGCONT');
  const client = new Client(() => placar.url);
  try {
    await use({ placar, client, thaw, freeze: () => process.kill(mongodPid, 'SIGSTOP') });
  } finally {
    await Promise.allSettled([Promise.resolve().then(thaw), client.closeSockets()]);
  }
}

test('/readyz follows the database, and SIGTERM answers the commits in flight before 1001', () =>
  withFreezer(async ({ placar, client, freeze, thaw }) => {
    expect((await client.rest('GET', '/readyz')).status).toBe(200);
    freeze();
    expect(await untilReadiness(client, 'The database does not take writes.')).toBe(503);
    expect((await client.rest('GET', '/healthz')).status).toBe(200);
    thaw();
    expect(await untilReadiness(client, 'ready')).toBe(200);

    const socket = client.socket();
    const screen = client.follow(FollowScoreboardDocument, { alley: '3' }, socket);
    await screen.next();
    freeze();
    const overHttp = client.call(RollDocument, { alley: '1', pins: 1 });
    const overSocket = client.follow(RollDocument, { alley: '2', pins: 2 }, socket).next();
    // These need no database, and were sent later.
    await client.follow('{ __typename }', undefined, socket).next();
    await client.call('{ __typename }');
    const exited = placar.stop();
    expect(await untilReadiness(client, 'The server is stopping.')).toBe(503);
    expect((await client.refusal(RollDocument, { alley: '4', pins: 4 })).code).toBe('UNAVAILABLE');
    const late = client.follow('{ __typename }', undefined, socket);
    await client.rest('GET', '/healthz');
    thaw();
    expect((await overHttp).roll.accepted).toBe(true);
    expect((await overSocket).roll.accepted).toBe(true);
    await expect(screen.next()).rejects.toMatchObject({ code: 1001 });
    expect(late.seen).toEqual([]);
    expect(await exited).toBe(0);
  }));

test('SIGTERM ends with 0 though the database is frozen and clients never answer', () =>
  withFreezer(async ({ placar, client, freeze }) => {
    const wires = [
      'POST /game/1/score HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: 9\r\n\r\n',
      'GET /graphql HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n' +
        'Sec-WebSocket-Protocol: graphql-transport-ws\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n',
    ].map((text) => {
      const wire = connect(Number(new URL(placar.url).port), '127.0.0.1').on('error', () => {});
      wire.write(text);
      return once(wire, 'data');
    });
    await Promise.all(wires);
    freeze();
    const roll = client.refusal(RollDocument, { alley: '1', pins: 1 });
    await client.call('{ __typename }');
    expect(await placar.stop()).toBe(0);
    expect((await roll).code).toBe('UNAVAILABLE');
  }));

test('probes share one write, and a broken feed is a reason too', async () => {
  const write = jest.fn(async () => {});
  const readiness = new Readiness({ stopping: () => false, feedLive: () => false, write });
  const reasons = await Promise.all([readiness.obstacle(), readiness.obstacle()]);
  expect(reasons).toEqual(Array(2).fill('The live feed from the database is broken.'));
  expect(write).toHaveBeenCalledTimes(1);
});

test('nodes that start together record format 3, and none starts on a newer one', async () => {
  const DATABASE_URL = freshDatabaseUrl();
  const nodes = await Promise.all([1, 2, 3].map(() => startServer({ DATABASE_URL })));
  await Promise.all(nodes.map((node) => node.stop()));
  const raise = (db) => db.collection('meta').findOneAndUpdate({ _id: 'storage' }, { $set: { format: 4 } });
  expect(await withDatabase(DATABASE_URL, raise)).toEqual({ _id: 'storage', format: 3 });
  const placar = runPlacar(['serve', '--port', '0'], { DATABASE_URL });
  expect(await placar.exited).toBe(1);
  expect(placar.output()).toMatch(/^placar: The database has storage format 4.*upgrade this one\.\n$/m);
});

test('a start that the database refuses half-way says why in one line', async () => {
  const DATABASE_URL = freshDatabaseUrl();
  await withDatabase(DATABASE_URL, (db) =>
    db.collection('events').insertMany([{ stream: 'a' }, { stream: 'a' }]),
  );
  const placar = runPlacar(['serve', '--port', '0'], { DATABASE_URL });
  expect(await placar.exited).toBe(1);
  expect(placar.output()).toMatch(/^placar: Could not start: .*duplicate key.*\n$/m);
  expect(placar.output()).not.toMatch(/^\s+at /m);
});

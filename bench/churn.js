// Subscribes and disconnects 10,000 times, then compares the heap with what it was.
// After `npm run build`: node --expose-gc bench/churn.js
// It writes a few lanes, in a temporary embedded database unless DATABASE_URL names another.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import WebSocket from 'ws';
import { startPlacar } from '../dist/app.js';
import { openDatabase } from '../dist/commands/open-database.js';
import { readConfig } from '../dist/config.js';
import { Engine } from '../dist/engine/engine.js';
import { createLog } from '../dist/server/log.js';
import { Hub } from '../dist/server/sockets/hub.js';

const cycles = 10_000;
const warmUp = 2000;
const together = 50;
const lanes = 20;

/** The server's own instance of a class, caught at its first call of a method. */
function instanceOf({ prototype }, method) {
  const original = prototype[method];
  return new Promise((resolve) => {
    prototype[method] = function (...args) {
      prototype[method] = original;
      resolve(this);
      return original.apply(this, args);
    };
  });
}

/** A third of the clients leave before their first result, and every one reuses an id. */
async function cycle(address, n) {
  const socket = new WebSocket(`ws://${address}/graphql`, 'graphql-transport-ws');
  const send = (message) => socket.send(JSON.stringify(message));
  const start = (id, field) =>
    send({ id, type: 'subscribe', payload: { query: `subscription { ${field} }` } });
  await once(socket, 'open');
  send({ type: 'connection_init' });
  await once(socket, 'message');
  start('1', `scoreboard(alley: "churn${n % lanes}") { version }`);
  start('2', 'lanes { complete }');
  send({ id: '1', type: 'complete' });
  start('1', `events(game: BOWLING, id: "churn${n % lanes}") { version }`);
  if (n % 3 > 0) await once(socket, 'message');
  if (n % 2 > 0) socket.close();
  else socket.terminate();
  await once(socket, 'close');
}

async function heapAfter(address, count) {
  for (let done = 0; done < count; done += together)
    await Promise.all(Array.from({ length: together }, (_, n) => cycle(address, done + n)));
  await setTimeout(1000);
  globalThis.gc();
  return process.memoryUsage().heapUsed / 1e6;
}

if (!globalThis.gc) throw new Error('Run this with node --expose-gc.');
const dataDir = mkdtempSync(join(tmpdir(), 'placar-churn-'));
const { DATABASE_URL, PLACAR_MONGOD } = process.env;
const config = readConfig({ dataDir }, { DATABASE_URL, PLACAR_MONGOD, PORT: '0', PLACAR_RATE_LIMIT: '0' });
const database = await openDatabase(config);
try {
  const parts = Promise.all([instanceOf(Hub, 'subscribe'), instanceOf(Engine, 'watch')]);
  const placar = await startPlacar(config, database.url, createLog('error'));
  const address = `127.0.0.1:${placar.port}`;
  for (let n = 0; n < lanes; n++)
    await fetch(`http://${address}/game/churn${n}/score`, {
      method: 'POST',
      body: '{"name":"Ana","pins":1}',
    });
  const before = await heapAfter(address, warmUp);
  const after = await heapAfter(address, cycles);
  const [{ subscribers }, { watchedStreams }] = await parts;
  console.log(`After ${cycles} cycles: ${subscribers} subscribers, ${watchedStreams} watched streams.`);
  console.log(
    `Heap: ${before.toFixed(1)} MB, then ${after.toFixed(1)} MB, a ratio of ${(after / before).toFixed(3)}.`,
  );
  if (subscribers > 0 || watchedStreams > 0 || after / before > 1.05) process.exitCode = 1;
  await placar.stop();
} finally {
  await database.stop();
  rmSync(dataDir, { recursive: true, force: true });
}

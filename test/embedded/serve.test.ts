import { setTimeout as sleep } from 'node:timers/promises';
import { readOwner } from '../../src/database/embedded/folder-owner.ts';
import { isRunning } from '../../src/database/embedded/process-state.ts';
import { runPlacar, servePlacar, stopEveryPlacar } from '../support/process.ts';
import { scratchFolder } from './scratch.ts';

afterEach(stopEveryPlacar);

const serve = (folder) => servePlacar(['--data-dir', folder]);
const score = async ({ url }) => (await fetch(`${url}/game/1/score`)).text();

async function roll({ url }, name) {
  const reply = await fetch(`${url}/game/1/score`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name, pins: 6 }),
  });
  expect(reply.ok).toBe(true);
}

async function refusal(args) {
  const placar = runPlacar(['serve', ...args]);
  expect(await placar.exited).toBe(1);
  expect(placar.output()).not.toMatch(/^\s+at /m);
  return placar.output();
}

test('SIGTERM and Ctrl-C stop the server and then its mongod, and the game is there after a restart', async () => {
  const folder = scratchFolder();
  const first = await serve(folder);
  await roll(first, 'Ana');
  const before = await score(first);
  expect(before).toContain('Ana');
  expect(first.output()).toMatch(/MongoDB +\d+\.\d+\.\d+, from \S/);
  expect(await first.stop()).toBe(0);
  expect(isRunning(readOwner(folder).mongodPid)).toBe(false);

  const second = await serve(folder);
  expect(await score(second)).toBe(before);
  // A terminal signals the whole group, and mongod leads a group of its own.
  expect(process.kill(-readOwner(folder).mongodPid, 0)).toBe(true);
  process.kill(-second.pid, 'SIGINT');
  expect(await second.exited).toBe(0);
  expect(isRunning(readOwner(folder).mongodPid)).toBe(false);
});

test('a start straight after kill -9 has every acknowledged roll, and not even a frozen mongod outlives the server', async () => {
  const folder = scratchFolder();
  const first = await serve(folder);
  await roll(first, 'Ana');
  await first.kill();

  const second = await serve(folder);
  await roll(second, 'Bia');
  const before = await score(second);
  expect(before).toMatch(/Ana.*Bia/);
  process.kill(readOwner(folder).mongodPid, 'SIGKILL');
  expect(await second.exited).toBe(1);
  expect(second.output()).toContain('The database stopped');

  const third = await serve(folder);
  expect(await score(third)).toBe(before);
  process.kill(readOwner(folder).mongodPid, 'SIGSTOP');
  expect(await refusal(['--port', '0', '--data-dir', folder])).toContain(
    `frozen (process ${readOwner(folder).mongodPid})`,
  );
  await third.kill();
  while (isRunning(readOwner(folder).mongodPid)) await sleep(50);
});

test('a second server on the same folder or port is told so, and the first carries on', async () => {
  const [folder, otherFolder] = [scratchFolder(), scratchFolder()];
  const first = await serve(folder);
  const { port } = new URL(first.url);

  expect(await refusal(['--port', '0', '--data-dir', folder])).toContain(
    `${folder} is in use by another Placar (process ${first.pid})`,
  );
  expect(await refusal(['--port', port, '--data-dir', otherFolder])).toMatch(new RegExp(`${port}.*in use`));
  await roll(first, 'Ana');
});

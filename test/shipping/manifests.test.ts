// Needs docker-compose and kubectl on PATH. Neither talks to a daemon or a cluster here.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseAllDocuments } from 'yaml';
import { settingsOf } from '../../src/config.ts';
import { modules } from '../../src/modules.ts';
import { root, sh, useFolders } from './commands.ts';

const folder = useFolders();

const project = async (files, extra) =>
  JSON.parse(
    await sh(
      `docker-compose ${files.map((file) => `-f ${file}`).join(' ')} config --format json`,
      root,
      extra,
    ),
  );
const compose = async (files, extra) => (await project(files, extra)).services;

test('compose publishes on loopback alone, and beyond it only with a key', async () => {
  const { placar, mongo } = await compose(['docker-compose.yml']);
  expect([placar.ports.map((port) => port.host_ip), mongo.ports]).toEqual([['127.0.0.1'], undefined]);
  expect(placar.environment.PLACAR_OPEN).toBe('direct');
  expect(mongo.environment).toEqual({ GLIBC_TUNABLES: 'glibc.pthread.rseq=1' });
  const venue = ['docker-compose.yml', 'docker-compose.venue.yml'];
  await expect(compose(venue, { PLACAR_API_KEY: '' })).rejects.toThrow(/set PLACAR_API_KEY/);
  const published = (await compose(venue, { PLACAR_API_KEY: 'key' })).placar;
  expect([published.ports.map((port) => port.host_ip), published.environment]).toMatchObject([
    [undefined],
    { PLACAR_API_KEY: 'key', PLACAR_OPEN: 'false' },
  ]);
});

test("compose's database is on a network where only Placar has an address too", async () => {
  const { services, networks } = await project(['docker-compose.yml']);
  expect(Object.keys(services.mongo.networks)).toEqual(['database']);
  expect(Object.keys(services.placar.networks).sort()).toEqual(['database', 'default']);
  expect(networks.database).toMatchObject({
    internal: true,
    driver_opts: { 'com.docker.network.bridge.inhibit_ipv4': 'true' },
  });
});

test('each setting reaches the container from the shell or from .env, and one that is not set stays so', async () => {
  const names = Object.values(settingsOf(modules))
    .map(({ variable }) => variable)
    .filter((name) => /^PLACAR_(?!DATA_DIR|MONGOD)/.test(name));
  const given = Object.fromEntries(names.map((name) => [name, `${name}#a=b+c`]));
  const file = join(folder(), '.env');
  writeFileSync(file, names.map((name) => `${name}=${given[name]}\n`).join(''));
  for (const extra of [given, { COMPOSE_ENV_FILES: file }])
    expect((await compose(['docker-compose.yml'], extra)).placar.environment).toMatchObject(given);
  expect((await compose(['docker-compose.yml'])).placar.environment.PLACAR_PRIVATE_HISTORY).toBeNull();
});

test.each([
  ['deploy/kubernetes', [undefined]],
  ['deploy/kubernetes/per-game', ['bowling', 'checkers', 'rpg']],
])('RND01 and RND02: %s builds, and each part points at its own deployment', async (path, games) => {
  const objects = parseAllDocuments(await sh(`kubectl kustomize ${path}`, root)).map((each) => each.toJSON());
  expect(objects).toHaveLength(5 * games.length);
  for (const game of games) {
    const name = game ? `placar-${game}` : 'placar';
    const spec = (kind) => objects.find((each) => each.kind === kind && each.metadata.name === name).spec;
    const { metadata, spec: pod } = spec('Deployment').template;
    expect(pod.containers[0].env.find((each) => each.name === 'PLACAR_GAMES')?.value).toBe(game);
    expect([spec('Service').selector, spec('PodDisruptionBudget').selector.matchLabels]).toEqual([
      metadata.labels,
      metadata.labels,
    ]);
    expect(spec('HorizontalPodAutoscaler').scaleTargetRef.name).toBe(name);
    expect(pod.containers[0].envFrom).toEqual([{ secretRef: { name: 'placar' } }]);
    expect(spec('Ingress').ingressClassName).toBeUndefined();
    expect(spec('Ingress').rules).toMatchObject([
      { host: `${game ?? 'placar'}.example.com`, http: { paths: [{ backend: { service: { name } } }] } },
    ]);
  }
});

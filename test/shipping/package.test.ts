import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brokenLinks, pagesIn } from '../support/manual.ts';
import { Client } from '../support/client.ts';
import { expectToServe, root, sh, useFolders, whileServing } from './commands.ts';
import { install, serves, version } from './install.ts';

const folder = useFolders();

describe('the tarball', () => {
  let tarball;
  let project;
  beforeAll(async () => {
    const into = folder();
    await sh(`npm pack --pack-destination ${into}`, root);
    tarball = join(into, `placar-${version}.tgz`);
    project = await install(`--ignore-scripts ${tarball}`, folder());
  });

  test('holds no tests, no benchmarks and nothing built for one platform', async () => {
    const files = (await sh(`tar -tzf ${tarball}`, root)).split('\n');
    expect(files).toContain('package/dist/web/index.html');
    expect(
      files.filter((file) =>
        /^package\/(test|bench|chaos|generated|node_modules)\/|\.(node|so|dylib|dll)$|^package\/src.*\.test\.ts$/.test(
          file,
        ),
      ),
    ).toEqual([]);
  });

  test('holds the whole manual, with every file and image that it links to', () => {
    const installed = join(project, 'node_modules/placar');
    expect(pagesIn(installed)).toEqual(pagesIn(root));
    expect(pagesIn(installed).flatMap((page) => brokenLinks(installed, page))).toEqual([]);
  });

  test("gives each game's rules alone, with types, and loads no package but zod", async () => {
    const use = `import { total } from 'placar/bowling';
      import { english, legalMoves, startPosition } from 'placar/checkers';
      import { distance } from 'placar/rpg';
      const answers = [total([[{ pins: 10 }], [{ pins: 3 }]]), legalMoves(english, startPosition(english)).length, distance({ x: 0, y: 0 }, { x: 3, y: 4 })];`;
    const onlyZod = `export function resolve(name, context, next) {
      if (!/^(\\.|#contract\\/|file:|placar\\/|zod$)/.test(name)) throw new Error('Loaded ' + name);
      return next(name, context);
    }`;
    writeFileSync(join(project, 'hooks.js'), onlyZod);
    writeFileSync(join(project, 'use.js'), `${use} console.log(String(answers));`);
    writeFileSync(
      join(project, 'use.ts'),
      `${use} export const checked: number[] = answers;\n// @ts-expect-error\ntotal('X');`,
    );
    expect(await sh('node --no-warnings --loader ./hooks.js use.js', project)).toBe('16,7,5\n');
    expect(
      await sh(
        `node ${root}/node_modules/typescript/bin/tsc --noEmit --strict --skipDefaultLibCheck --module nodenext use.ts`,
        project,
      ),
    ).toBe('');
  });

  test("types the options and a program's calls, with no need of Node's or Express's types", async () => {
    writeFileSync(
      join(project, 'options.ts'),
      `import type { Placar, PlacarOptions } from 'placar';
      import { defineGame, z } from 'placar';
      const game = defineGame({
        name: 'sum', state: z.object({ total: z.int() }), initial: { total: 0 },
        commands: { add: z.object({ points: z.int() }) }, events: {}, decide: { add: () => null }, evolve: {},
      });
      export const routes: PlacarOptions['routes'] = {
        'GET /sum/:id': async (_request, { params, caller }) => new Response((await caller.read(game, params.id)).view.total.toFixed()),
      };
      export async function use(placar: Placar): Promise<number> {
        // @ts-expect-error
        await placar.send(game, 'a', 'take', { points: 1 });
        // @ts-expect-error
        await placar.send(game, 'a', 'add', { points: 'one' });
        // @ts-expect-error
        await placar.send(game, 'a', 'add');
        return (await placar.send(game, 'a', 'add', { points: 1 }, { ifVersion: 0 })).view.total;
      }
      export const right: PlacarOptions = { builtIn: ['rpg'], lanes: ['1-24'], privateHints: true };
      // @ts-expect-error
      export const wrongType: PlacarOptions = { lanes: true };
      // @ts-expect-error
      export const wrongGame: PlacarOptions = { builtIn: ['chess'] };`,
    );
    const tsc = `node ${root}/node_modules/typescript/bin/tsc --noEmit --strict --skipDefaultLibCheck --module nodenext`;
    expect(await sh(`${tsc} options.ts`, project)).toBe('');
  });

  test('gives the client, with types, and loads nothing of the server', async () => {
    const use = `import { createClient, Refusal } from 'placar/client';
      const placar = createClient({ url: 'http://127.0.0.1:4000' });
      const intention = placar.intend();
      intention.withdraw();
      const sent = intention.mutate('mutation { clearLane(alley: "1") { cleared } }');
      const code = sent.catch((error) => error instanceof Refusal && error.code);`;
    const onlyClient = `export async function resolve(name, context, next) {
      const found = await next(name, context);
      const allowed = /^node:|client\\.js$|\\/(placar\\/dist\\/client|graphql-ws|ws)\\//;
      if (!allowed.test(found.url)) throw new Error('Loaded ' + found.url);
      return found;
    }`;
    writeFileSync(join(project, 'client-hooks.js'), onlyClient);
    writeFileSync(join(project, 'client.js'), `${use} console.log(await code);`);
    writeFileSync(join(project, 'client.ts'), `${use}\n// @ts-expect-error\ncreateClient({});`);
    expect(await sh('node --no-warnings --loader ./client-hooks.js client.js', project)).toBe(
      'UNAVAILABLE\n',
    );
    expect(
      await sh(
        `node ${root}/node_modules/typescript/bin/tsc --noEmit --strict --skipDefaultLibCheck --module nodenext client.ts`,
        project,
      ),
    ).toBe('');
  });

  test('installed with --ignore-scripts, finishes its set-up at first start and serves', () =>
    serves(project));

  test('unbuilt, as a git URL with --ignore-scripts leaves it, builds itself at first start and serves', () => {
    for (const made of ['dist', 'generated'])
      rmSync(join(project, 'node_modules/placar', made), { recursive: true });
    return serves(project);
  });

  test('run by npx, makes a project that installs and serves once it has moved, and that Placar has gone', async () => {
    const [maker, moved] = [folder(), folder()];
    cpSync(join(project, 'node_modules'), join(maker, 'node_modules'), {
      recursive: true,
      verbatimSymlinks: true,
    });
    await sh('npx --no -- placar new games/dice', maker);
    renameSync(join(maker, 'games/dice'), moved);
    rmSync(maker, { recursive: true });
    await sh('npm install --no-audit --no-fund', moved);
    await whileServing(['npm', 'start'], moved, {}, async (url) => {
      expect(await (await fetch(`${url}/dice/`)).text()).toContain('<title>Dice</title>');
    });
  });

  describe('in a copy of the example game', () => {
    let game;
    beforeAll(async () => {
      game = folder();
      cpSync(join(project, 'node_modules/placar/examples/duel'), game, { recursive: true });
      await sh(`npm install --no-audit --no-fund ${tarball}`, game);
    });

    test('type-checks and passes its tests, one of which plays through a restart', async () => {
      expect(await sh('npm test', game)).toMatch(/pass 5\n.*fail 0/);
    });

    test('has types that catch mistakes in a game', async () => {
      const source = readFileSync(join(game, 'src/duel.ts'), 'utf8');
      const mistakes = [
        ["refuse('DUEL_OVER'", "refuse('DUEL_DONE'"],
        ["type: 'Ended', answer: hand,", "type: 'Ended', answer: 1,"],
        ['over: true', "over: 'yes'"],
        ['=> deadline,', '=> deadline.at,'],
      ];
      const files = mistakes.map(([right, wrong], index) => {
        writeFileSync(join(game, `wrong${index}.ts`), source.replace(right, wrong));
        return `wrong${index}.ts`;
      });
      const said = await sh(
        `npx tsc --noEmit --strict --skipDefaultLibCheck --module nodenext ${files.join(' ')} || true`,
        game,
      );
      expect([...new Set(said.match(/^\S+\.ts/gm))]).toEqual(files);
    });

    test('is a library that leaves signals alone, and lets the process end by itself', async () => {
      const program = `import { createPlacar } from 'placar';
        const handlers = () => ['SIGINT', 'SIGTERM', 'SIGHUP', 'uncaughtException'].map((name) => process.listenerCount(name)).join();
        const { url, stop } = await createPlacar({ port: 0, dataDir: 'library' });
        const query = 'mutation { createMatch(black: { bot: 1 }, white: { bot: 1 }) { id } }';
        const { status } = await fetch(url + '/graphql', { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify({ query }) });
        console.log(status, handlers());
        await Promise.all([stop(), stop()]);
        setTimeout(() => console.log('kept alive by', process.getActiveResourcesInfo()), 3000).unref();`;
      writeFileSync(join(game, 'program.js'), program);
      expect(await sh('node program.js 2>&1', game)).toBe('200 0,0,0,0\n');
    });

    test('is served, exported, rebuilt and imported by the command, which loses nothing without it', async () => {
      const placar = (line) => sh(`set +e; npx --no -- placar ${line} 2>&1; echo "exit $?"`, game);
      const serving = (data, use) =>
        expectToServe(
          ['npx', '--no', '--', 'placar', 'serve', '--load', 'dist/duel.js'],
          game,
          { PLACAR_DATA_DIR: data },
          (port) => use(new Client(() => `http://127.0.0.1:${port}`)),
        );
      const expectListed = async (client) =>
        expect((await client.call('{ duelList { nodes { id } } }')).duelList.nodes).toEqual([{ id: 'a' }]);
      await sh('npm run build', game);
      await serving('one', (client) =>
        client.call(
          'mutation { duelPlay(id: "a", seat: LEFT, name: "Ana", hand: ROCK, seconds: 3600) { id } }',
        ),
      );
      expect(await placar('rebuild --data-dir one')).toMatch(/no game "duel", unless --load[^]*exit 2/);
      await serving('one', expectListed);
      expect(await placar('export bare.jsonl --data-dir one')).toMatch(/is whole all the same.*\nexit 2/);
      expect(await placar('import bare.jsonl --data-dir two --load dist/duel.js')).toMatch(/exit 0/);
      expect(await placar('rebuild --data-dir two --load dist/duel.js')).toMatch(/exit 0/);
      expect(await placar('export --data-dir two --load dist/duel.js')).toMatch(/"game":"duel"[^]*exit 0/);
      await serving('two', expectListed);
      expect(await placar('serve --load package.json')).toMatch(
        /^placar: Could not load package.json.*\nexit 1/,
      );
    });
  });
});

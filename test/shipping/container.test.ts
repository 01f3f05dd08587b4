import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { freshDatabaseUrl } from '../support/database.ts';
import { expectToServe, root, sh, useFolders } from './commands.ts';

const folder = useFolders();
const lines = (file) =>
  readFileSync(join(root, file), 'utf8')
    .replace(/\\\n/g, ' ')
    .split('\n')
    .filter((line) => /^[^#\s]/.test(line));

/**
 * Carries out the Dockerfile's instructions, with an empty folder for each stage's /app. The base stage only
 * installs system packages, and is passed over.
 */
async function build() {
  const context = folder();
  for (const line of lines('.dockerignore').filter((each) => each.startsWith('!'))) {
    cpSync(join(root, line.slice(1)), join(context, line.slice(1)), { recursive: true });
  }
  const stages = {};
  let stage;
  for (const [, instruction, rest] of lines('Dockerfile').map((line) => /^(\w+)\s+(.*)/.exec(line))) {
    const words = rest.split(/\s+/);
    if (instruction === 'FROM') stage = stages[words[2]] = { name: words[2], app: folder(), env: {} };
    else if (stage.name === 'base') continue;
    else if (instruction === 'RUN') await sh(rest, stage.app, stage.env);
    else if (instruction === 'ENV')
      Object.assign(stage.env, Object.fromEntries(words.map((word) => word.split('='))));
    else if (instruction !== 'COPY') stage[instruction] = rest;
    else {
      const from = words[0].startsWith('--from=')
        ? stages[words.shift().slice('--from='.length)].app
        : context;
      const to = words.pop();
      for (const source of words) {
        const target = join(stage.app, to, to.endsWith('/') ? basename(source) : '');
        mkdirSync(dirname(target), { recursive: true });
        cpSync(join(from, source.replace(/^\/app\//, '')), target, {
          recursive: true,
          verbatimSymlinks: true,
        });
      }
    }
  }
  return stage;
}

test("RND02: the Dockerfile's steps give a folder that serves, passes its health check, and fetches or writes nothing at start", async () => {
  const image = await build();
  expect(image.USER).toMatch(/^[1-9]/);
  const files = () => sh('find . -type f -printf "%p %T@\\n" | sort | cksum', image.app);
  const before = await files();
  // With no mirror to reach, a start that needed Prisma's engines would fail.
  const settings = {
    ...image.env,
    HOST: '127.0.0.1',
    DATABASE_URL: freshDatabaseUrl(),
    PLACAR_API_KEY: 'key',
    PRISMA_ENGINES_MIRROR: 'file:///nowhere',
  };
  const check = JSON.parse(image.HEALTHCHECK.slice(image.HEALTHCHECK.indexOf('[')));
  await expectToServe(
    [...JSON.parse(image.ENTRYPOINT), ...JSON.parse(image.CMD)],
    image.app,
    settings,
    (PORT) => sh(`${check[0]} ${check[1]} "$CHECK"`, image.app, { PORT, CHECK: check[2] }),
  );
  expect(await files()).toBe(before);
});

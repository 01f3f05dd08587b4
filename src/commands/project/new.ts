import { execFile } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { capital } from '#api/graphql/shape-types.ts';
import { version } from '#manifest.ts';
import { StartupError } from '#startup-error.ts';
import { checkName } from './name.ts';

const placar = fileURLToPath(new URL('../../..', import.meta.url));
const template = join(placar, 'template');

/** Writes a project in the folder at `path`, with a game that is named as that folder is. */
export async function newProject(path: string): Promise<void> {
  const folder = resolve(path);
  const name = basename(folder);
  checkName(name);
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0))
    throw new StartupError(`${folder} is there already, and is not an empty folder.`);
  if (!existsSync(template))
    throw new StartupError('This Placar has no template. Run `placar new` from a clone or from its package.');

  // The project is made aside, so that a failure leaves no half of it.
  const draft = await mkdtemp(join(tmpdir(), 'placar-new-'));
  try {
    await copyTemplate(draft, name);
    await packPlacar(join(draft, 'vendor'));
    await mkdir(folder, { recursive: true });
    await cp(draft, folder, { recursive: true });
  } catch (error) {
    throw new StartupError(`Could not write ${folder}: ${(error as Error).message.trim()}`, { cause: error });
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  console.log(`The game ${name} is in ${folder}. Its rules are in src/game.ts. To play it:

  cd ${/^[\w./-]+$/.test(path) ? path : JSON.stringify(path)}
  npm install
  npm run dev

Then open http://127.0.0.1:4000/${name}/`);
}

async function copyTemplate(into: string, name: string): Promise<void> {
  const values: Record<string, string> = {
    mygame: name,
    Mygame: capital(name),
    'placar-VERSION': `placar-${version}`,
  };
  for (const file of await readdir(template, { recursive: true })) {
    if (!statSync(join(template, file)).isFile()) continue;
    // npm leaves a file called .gitignore out of a package.
    const target = join(into, file === 'gitignore' ? '.gitignore' : file);
    const text = await readFile(join(template, file), 'utf8');
    await mkdir(dirname(target), { recursive: true });
    await writeFile(
      target,
      text.replace(/[mM]ygame|placar-VERSION/g, (found) => values[found] ?? found),
    );
  }
}

/** The project keeps its own copy of this Placar, which is not on npm, and may be moved or deleted. */
async function packPlacar(into: string): Promise<void> {
  await mkdir(into);
  await promisify(execFile)('npm', ['pack', '--loglevel=error'], {
    cwd: placar,
    env: { ...process.env, npm_config_pack_destination: into },
    shell: process.platform === 'win32',
  });
}

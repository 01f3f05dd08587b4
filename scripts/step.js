import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

export const manifestOf = (name) => createRequire(import.meta.url).resolve(`${name}/package.json`);

/** The files at or under `path`, in order. Both are relative to the project. */
export function filesAt(path) {
  if (!existsSync(join(root, path))) return [];
  if (!statSync(join(root, path)).isDirectory()) return [path];
  const names = readdirSync(join(root, path)).sort();
  return names.flatMap((name) => filesAt(`${path}/${name}`));
}

/** Runs a program in the project, and ends this process if it fails. Standard output stays the caller's. */
export function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (status === 0) return;
  console.error(`Placar could not finish its set-up: ${error ? error.message : 'see the error above'}.`);
  process.exit(1);
}

/** Runs the command `bin` of the installed package `name`. */
export function runTool(name, bin, args, options) {
  const manifest = manifestOf(name);
  run(process.execPath, [join(dirname(manifest), readJson(manifest).bin[bin]), ...args], options);
}

/**
 * Calls `make` unless `stamp` shows that it last finished on the same `files` and `facts`, and `product` is
 * still there. Contents are compared, because a checkout or a copy changes the times of files.
 */
export function whenChanged({ title, files, facts = [], stamp, product }, make) {
  const hash = createHash('sha256').update(JSON.stringify(facts));
  for (const file of files) hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  const inputs = hash.digest('hex');

  const stampFile = join(root, stamp);
  const made = existsSync(stampFile) && existsSync(join(root, product));
  if (made && readFileSync(stampFile, 'utf8') === inputs) return;
  console.error(`${title}...`);
  rmSync(stampFile, { force: true });
  make();
  writeFileSync(stampFile, inputs);
}

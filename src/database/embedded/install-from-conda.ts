import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { searchPath } from './search-path.ts';

const PROGRESS_EVERY_MS = 5000;

export const condaPrograms = (): string[] =>
  ['micromamba', 'mamba', 'conda'].flatMap((name) => searchPath(name).slice(0, 1));

/** Installs MongoDB from conda-forge under `folder`, and gives the path of its mongod. */
export async function installFromConda(
  conda: string,
  folder: string,
  report: (line: string) => void,
  version = '8.0',
): Promise<string> {
  const prefix = join(folder, 'env');
  const source = ['--override-channels', '--channel', 'conda-forge', `mongodb=${version}`];
  const child = spawn(conda, ['create', '--yes', '--prefix', prefix, ...source], {
    stdio: ['ignore', 'pipe', 'pipe'],
    env: process.env,
  });

  let latest = 'starting';
  const complaints: string[] = [];
  createInterface(child.stdout).on('line', (line) => (latest = line.trim().replace(/\s+/g, ' ') || latest));
  createInterface(child.stderr).on('line', (line) => line.trim() && complaints.push(line.trim()));

  const began = Date.now();
  const progress = setInterval(
    () => report(`  ${Math.round((Date.now() - began) / 1000)} s: ${latest}`),
    PROGRESS_EVERY_MS,
  );
  await once(child, 'close').finally(() => clearInterval(progress));

  if (child.exitCode !== 0) throw new Error(complaints.slice(-3).join(' ') || latest);
  return join(prefix, process.platform === 'win32' ? 'Library/bin/mongod.exe' : 'bin/mongod');
}

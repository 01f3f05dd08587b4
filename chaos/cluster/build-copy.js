import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** Copies the built server, so that neither a rebuild nor a patch reaches the other. Gives its command. */
export function copyBuild(folder, { acknowledgeEarly }) {
  for (const path of ['dist', 'package.json'])
    cpSync(join(root, path), join(folder, path), { recursive: true });
  for (const path of ['node_modules', 'generated']) symlinkSync(join(root, path), join(folder, path));
  if (acknowledgeEarly) stopWaitingForCommits(join(folder, 'dist/engine/committer.js'));
  return join(folder, 'dist/cli.js');
}

function stopWaitingForCommits(file) {
  const wait = 'await bounded(write,';
  const source = readFileSync(file, 'utf8');
  if (!source.includes(wait)) throw new Error(`${file} no longer has "${wait}" to patch.`);
  writeFileSync(file, source.replace(wait, 'write.catch(() => {}); await bounded(Promise.resolve(),'));
}

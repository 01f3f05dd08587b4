// Builds an installed Placar that came unbuilt, as from a git URL with --ignore-scripts. The tools go in a
// temporary folder, so that the project around it is left as it was.
import { cpSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root, run } from './step.js';

const aside = mkdtempSync(join(tmpdir(), 'placar-build-'));
process.on('exit', () => rmSync(aside, { recursive: true, force: true }));

console.error('Building Placar, once...');
for (const name of ['package.json', 'prisma', 'scripts', 'src', 'tsconfig.json', 'vite.config.js']) {
  cpSync(join(root, name), join(aside, name), { recursive: true });
}
const install = [
  'install',
  '--include=dev',
  '--ignore-scripts',
  '--no-audit',
  '--no-fund',
  '--loglevel=error',
];
run('npm', install, { cwd: aside, shell: process.platform === 'win32' });
run(process.execPath, ['scripts/prepare.js'], { cwd: aside });
// A copy that is cut short must not be taken for a build.
cpSync(join(aside, 'dist'), join(root, 'dist.new'), { recursive: true });
rmSync(join(root, 'dist'), { recursive: true, force: true });
renameSync(join(root, 'dist.new'), join(root, 'dist'));

// Builds an installed Placar that came unbuilt, as from a git URL with --ignore-scripts. The tools go in a
// temporary folder, so that the project around it is left as it was.
import { cpSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readJson, root, run } from './step.js';

/** The other development packages only check and test, and are most of the download. */
const forBuilding =
  /^(typescript|vite|vite-plugin-compression2|preact|react|react-dom|graphiql|dialog-polyfill|@fontsource\/.+|@types\/(?!jest).+)$/;

const aside = mkdtempSync(join(tmpdir(), 'placar-build-'));
process.on('exit', () => rmSync(aside, { recursive: true, force: true }));

console.error('Building Placar, once...');
for (const name of ['prisma', 'scripts', 'src', 'tsconfig.json', 'vite.config.js']) {
  cpSync(join(root, name), join(aside, name), { recursive: true });
}
const manifest = readJson(join(root, 'package.json'));
const devDependencies = Object.fromEntries(
  Object.entries(manifest.devDependencies).filter(([name]) => forBuilding.test(name)),
);
writeFileSync(join(aside, 'package.json'), JSON.stringify({ ...manifest, devDependencies }));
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

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, root, run } from './step.js';

// npm writes this last, so an interrupted first install has none.
const record = join(root, 'node_modules/.package-lock.json');

function isBehind() {
  const installed = readJson(record).packages;
  return Object.entries(readJson(join(root, 'package-lock.json')).packages).some(([path, wanted]) => {
    if (path === '') return false;
    if (!installed[path]) return !wanted.optional;
    return installed[path].version !== wanted.version || !existsSync(join(root, path));
  });
}

function npm(...command) {
  console.error('Installing packages...');
  // Building needs the development packages, which NODE_ENV=production would leave out.
  const args = [...command, '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'];
  run('npm', args, { shell: process.platform === 'win32' });
}

if (!existsSync(record)) npm('ci');
else if (isBehind()) npm('install', '--no-save');

import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import config from './jest.config.js';

const root = dirname(fileURLToPath(import.meta.url));
const rules = /\/src\/.*\/rules(\/|\.ts$)/;
const impure = /^(mongodb|#prisma|ws|node:(child_process|worker_threads|http|net))$|\/dist\//;

/** Every file and package that a file imports, however indirectly. */
function importsOf(file, found = new Set()) {
  for (const [, name] of readFileSync(file, 'utf8').matchAll(/^(?:import|export) (?!type)[^;']*'(.+)';$/gm)) {
    const isOurs = /^[.#].*\.[jt]s$/.test(name) && !impure.test(name);
    const path = name.startsWith('#') ? join(root, 'src', name.slice(1)) : join(dirname(file), name);
    const isNew = !found.has(path);
    found.add(isOurs ? path : name);
    if (isOurs && isNew) importsOf(path, found);
  }
  return found;
}

/** A test of the rules imports some `rules`, and no database, socket, thread, process or build. */
function isOfRules(file) {
  const names = [...importsOf(file)].map((name) => name.replaceAll('\\', '/'));
  return names.some((name) => rules.test(name)) && !names.some((name) => impure.test(name));
}

export default {
  ...config,
  testMatch: readdirSync(join(root, 'test'), { recursive: true })
    .filter((name) => name.endsWith('.test.ts') && isOfRules(join(root, 'test', name)))
    .map((name) => `<rootDir>/test/${name}`),
  globalSetup: undefined,
  globalTeardown: undefined,
  maxWorkers: '100%',
};

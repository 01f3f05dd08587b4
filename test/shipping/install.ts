import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectToServe, root, sh } from './commands.ts';

export const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** Makes an empty folder a project that has installed `what`, and checks the command's help. */
export async function install(what, project) {
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  await sh(`npm install --no-audit --no-fund ${what}`, project);
  expect(await sh('npx --no -- placar --version', project)).toBe(`${version}\n`);
  expect(await sh('npx --no -- placar --help && npx --no -- placar serve --help', project)).toMatch(
    /perft[^]*PLACAR_API_KEY/,
  );
  return project;
}

export const serves = (project) =>
  expectToServe(['npx', '--no', '--', 'placar', 'serve'], project, {
    PLACAR_DATA_DIR: mkdtempSync(join(project, 'data-')),
  });

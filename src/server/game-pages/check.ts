import { statSync } from 'node:fs';
import type { Module } from '#api/module.ts';
import { StartupError } from '#startup-error.ts';

const serverPaths = ['/assets', '/graphql', '/healthz', '/metrics', '/readyz'];

/** Whether a page or a route of Placar's starts with /NAME, in any of these modules. */
export function isPathTaken(name: string, modules: readonly Module[]): boolean {
  const paths = modules.flatMap(({ pages = {}, endpoints = [] }) => [
    ...Object.values(pages),
    ...endpoints.map(({ route }) => route),
  ]);
  return [...serverPaths, ...paths].some((path) => path.split('/')[1] === name);
}

/** Throws a `StartupError` where the pages of a served game have no folder, or no path of their own. */
export function checkGamePages(served: readonly Module[], all: readonly Module[]): void {
  for (const { name, site: { folder } = {} } of served) {
    if (folder === undefined) continue;
    if (isPathTaken(name, all))
      throw new StartupError(
        `The pages of the game "${name}" cannot be served at /${name}/, which is one of Placar's own paths. Rename the game.`,
      );
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
      throw new StartupError(
        `The pages of the game "${name}" are to be in ${folder}, and there is no such folder.`,
      );
  }
}

import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Catalogue } from '#api/catalogue.ts';
import type { Module } from '#api/module.ts';
import type { Config } from '#config.ts';
import { isGame } from '#library/game/check.ts';
import { moduleOf } from '#library/game/module.ts';
import { modules } from '#modules.ts';
import { StartupError } from '#startup-error.ts';

async function gamesIn(file: string): Promise<unknown[]> {
  const exported = (await import(pathToFileURL(resolve(file)).href).catch((error: unknown) => {
    throw new StartupError(
      `Could not load ${file}: ${error instanceof Error ? error.message : String(error)}`,
      { cause: error },
    );
  })) as Record<string, unknown>;
  const games = Object.values(exported).filter(isGame);
  if (games.length === 0) throw new StartupError(`${file} exports nothing that defineGame has made.`);
  return games;
}

/** Placar's own modules, and the games that the files of PLACAR_LOAD export. */
export async function loadModules({ load }: Config): Promise<readonly Module[]> {
  const games = new Set((await Promise.all(load.map(gamesIn))).flat());
  return new Catalogue([...modules, ...[...games].map(moduleOf)]).all;
}

import { kindsOf } from '../../src/api/catalogue.ts';
import { connect } from '../../src/database/connect.ts';
import { rebuild } from '../../src/database/rebuild/rebuild.ts';
import { checkGames } from '../../src/library/changes/check-games.ts';
import { moduleOf } from '../../src/library/game/module.ts';
import { modules } from '../../src/modules.ts';
import { quiet } from '../operating/backups.ts';

export const modulesWith = (games) => [...modules, ...games.map(moduleOf)];

export const kindsWith = (games) => kindsOf(modulesWith(games));

async function onDatabase(url, use) {
  const database = await connect(url);
  try {
    return await use(database);
  } finally {
    await database.close();
  }
}

export const rebuilt = (url, games) =>
  onDatabase(url, (database) => rebuild(database, kindsWith(games), quiet));

/** The report of `placar check`, whose last line says whether it found nothing amiss. */
export async function check(url, games, accept = false) {
  const lines = [];
  const options = { ...quiet, accept, say: (line) => lines.push(line) };
  const sound = await onDatabase(url, (database) => checkGames(database, kindsWith(games), options));
  return [...lines, sound ? 'SOUND' : 'AMISS'].join('\n');
}

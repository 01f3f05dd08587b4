import { kindsOf } from '#api/catalogue.ts';
import { defaultDataDir, type Config } from '#config.ts';
import { checkGames } from '#library/changes/check-games.ts';
import { StartupError } from '#startup-error.ts';
import { loadModules } from './load-modules.ts';
import { Progress } from './progress.ts';
import { doneWithDamage } from './unreadable-report.ts';
import { hasDatabase, requireDatabase, useDatabase } from './use-database.ts';

export async function checkStoredGames(accept: boolean, config: Config): Promise<void> {
  if (config.load.length === 0)
    throw new StartupError('Name the file that exports your game, as in `placar check --load game.js`.');
  const kinds = kindsOf(await loadModules(config));
  // A folder that was named and has no database is more likely a slip, which must not pass for a clean check.
  if (config.dataDir === defaultDataDir && !hasDatabase(config)) {
    console.log(
      `Nothing is stored in ${defaultDataDir}, so no game can differ. For games that are elsewhere, set PLACAR_DATA_DIR or DATABASE_URL.`,
    );
    return;
  }
  requireDatabase(config);
  await useDatabase(config, 'check', async (database) => {
    const { reached } = new Progress('Replayed');
    if (!(await checkGames(database, kinds, { accept, say: console.log, reached })))
      process.exitCode = doneWithDamage;
  });
}

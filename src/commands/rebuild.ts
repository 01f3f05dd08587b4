import { kindsOf } from '#api/catalogue.ts';
import type { Config } from '#config.ts';
import { rebuild } from '#database/rebuild/rebuild.ts';
import { loadModules } from './load-modules.ts';
import { UnreadableReport } from './unreadable-report.ts';
import { requireDatabase, useDatabase } from './use-database.ts';

export async function rebuildFromJournal(config: Config): Promise<void> {
  const kinds = kindsOf(await loadModules(config));
  requireDatabase(config);
  const damage = new UnreadableReport();
  await useDatabase(config, 'rebuild', (database) =>
    rebuild(database, kinds, { say: console.error, unreadable: damage.met }),
  );
  damage.close(
    'All else is rebuilt. Each has the rows that it had until then, and no tasks: mend it, and rebuild again.',
  );
}

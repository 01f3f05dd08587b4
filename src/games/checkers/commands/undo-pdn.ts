import type { Module } from '#api/module.ts';
import { Progress } from '#commands/progress.ts';
import { requireDatabase, useDatabase } from '#commands/use-database.ts';
import type { Config } from '#config.ts';
import { quote } from '#contract/fields.ts';
import { unlessRefused } from '#contract/refusal.ts';
import type { Database } from '#database/connect.ts';
import { everyPage, largestPage } from '#database/row-pages.ts';
import type { Engine } from '#engine/engine.ts';
import { StartupError } from '#startup-error.ts';
import { importTable } from '../imports/kind.ts';
import { changeEach, countOf, knownImport, stillOwed } from '../imports/undo.ts';
import { withEngine } from './with-engine.ts';

export interface UndoFlags {
  readonly restore?: true | undefined;
  readonly dataDir?: string | undefined;
}

const forShell = (text: string) => (/^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

/** As it can be pasted into a shell. */
export const undoCommand = (id: string, dataDir: string | undefined) =>
  `placar undo-pdn ${id}${dataDir === undefined ? '' : ` --data-dir ${forShell(dataDir)}`}`;

export async function undoPdn(
  id: string | undefined,
  flags: UndoFlags,
  config: Config,
  modules: readonly Module[],
): Promise<void> {
  if (id === undefined && flags.restore) throw new StartupError('--restore needs the id of an import.');
  requireDatabase(config);
  await useDatabase(config, 'undo an import', (database) =>
    withEngine(database, modules, 'Run this again to do the rest.', (engine) =>
      id === undefined ? list(engine, database) : change(engine, database, id, flags),
    ),
  );
}

async function change(engine: Engine, { rows }: Database, given: string, { restore, dataDir }: UndoFlags) {
  const id = (await unlessRefused(() => knownImport(engine, given), 'NOT_FOUND'))?.id;
  if (!id) throw new StartupError(`There is no import with the id ${quote(given)}. Give none to list them.`);
  const type = restore ? 'restoreMatch' : 'removeMatch';
  const progress = new Progress(restore ? 'Restored' : 'Removed', 'game');
  const next = () => stillOwed(id, type)(rows);
  for (let [ids, count] = [await next(), 0]; ids.length > 0; ids = await next())
    progress.reached((count += await changeEach(engine, ids, { type, import: id })));
  progress.done();
  if (!restore) console.error(`To bring them back: ${undoCommand(id, dataDir)} --restore`);
}

async function list(engine: Engine, { rows }: Database): Promise<void> {
  let any = false;
  for await (const page of everyPage((after) =>
    importTable.page({ index: 'byTime', first: largestPage, after })(rows),
  ))
    for (const { id } of page) {
      const [stored, undone] = await Promise.all([
        countOf(id, 'FINISHED')(rows),
        countOf(id, 'UNDONE')(rows),
      ]);
      if (stored + undone === 0) continue;
      const { begunAt } = await knownImport(engine, id);
      console.log(`${id}  ${new Date(begunAt).toISOString()}  ${stored} stored, ${undone} undone`);
      any = true;
    }
  if (!any) console.error('No import has games to undo or restore.');
}

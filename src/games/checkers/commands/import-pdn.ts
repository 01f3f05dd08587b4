import iconv from 'iconv-lite';
import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { Module } from '#api/module.ts';
import type { Config } from '#config.ts';
import type { Database } from '#database/connect.ts';
import type { Engine } from '#engine/engine.ts';
import { unlessRefused } from '#contract/refusal.ts';
import { batchSize } from '../imports/import-games.ts';
import { beginImport, importId } from '../imports/kind.ts';
import { matchIds } from '../imports/match-ids.ts';
import { matchKind } from '../match/kind.ts';
import { writtenGames } from '../pdn/games.ts';
import { variantCalled } from '../pdn/header.ts';
import { isProblem, PdnReader, type PdnReport } from '../pdn/read.ts';
import { variantNames } from '../match/rules/variant.ts';
import { decodeText } from '#input/decode-text.ts';
import { quote } from '#contract/fields.ts';
import { StartupError } from '#startup-error.ts';
import { explained } from '#commands/failure.ts';
import { Progress } from '#commands/progress.ts';
import { useDatabase } from '#commands/use-database.ts';
import type { GameRecord } from '../match/rules/events.ts';
import { undoCommand } from './undo-pdn.ts';
import { withEngine } from './with-engine.ts';

export interface PdnFlags {
  readonly variant?: string | undefined;
  readonly encoding?: string | undefined;
  readonly dryRun?: true | undefined;
  readonly import?: string | undefined;
  readonly dataDir?: string | undefined;
}

export async function importPdn(
  file: string,
  { variant: variantName, encoding, dryRun, import: partOf, dataDir }: PdnFlags,
  config: Config,
  modules: readonly Module[],
): Promise<void> {
  const variant = variantName === undefined ? undefined : variantCalled(variantName);
  if (variantName !== undefined && !variant)
    throw new StartupError(`--variant must be ${variantNames.join(' or ')}, not ${quote(variantName)}.`);
  if (encoding !== undefined && !iconv.encodingExists(encoding))
    throw new StartupError(
      `--encoding must be a name such as windows-1251 or koi8-r, not ${quote(encoding)}.`,
    );
  const id = importId.safeParse(partOf ?? randomUUID()).data;
  if (!id)
    throw new StartupError(`--import must be the id of an import, which is a UUID, not ${quote(partOf)}.`);
  const text = await readFile(file)
    .then((bytes) => decodeText(bytes, encoding))
    .catch((error: unknown) => {
      throw explained(`read ${file}`, error);
    });

  // The text is split twice, so that only a batch of games is in memory at a time.
  const reader = new PdnReader(variant);
  const found = new Progress('Found', 'game');
  for (const written of writtenGames(text)) {
    reader.survey(written);
    found.reached(written.number);
  }
  found.done();

  let problems = 0;
  function* records(): Generator<GameRecord> {
    for (const written of writtenGames(text)) {
      const reading = reader.read(written);
      if (isProblem(reading)) {
        problems++;
        console.error(`${file}:${reading.line}: game ${reading.game}: ${reading.message}`);
      } else yield reading;
    }
  }
  let wayBack = '';
  if (dryRun) {
    const read = new Progress('Would import', 'game');
    for (let count = 0, each = records(); !each.next().done;) read.reached(++count);
    read.done();
  } else {
    const begun = (isLong: boolean) => {
      wayBack = `To take this import back: ${undoCommand(id, dataDir)}`;
      // A long import may be stopped before its report.
      if (isLong) console.error(`This is import ${id}. If it is cut off, run it again with --import ${id}`);
    };
    const again = `Run this again with --import ${id} to store the rest.`;
    await useDatabase(config, `import ${file}`, (database) =>
      withEngine(database, modules, again, (engine) => store(engine, database, id, records(), begun)),
    );
  }
  printReport(file, reader.report());
  if (wayBack) console.error(wayBack);
  if (problems > 0)
    throw new StartupError(`${problems} ${problems === 1 ? 'game' : 'games'} could not be read.`);
}

const mostListed = 10;

function printReport(file: string, { assumptions, sampleName }: PdnReport): void {
  for (const { games, line, message } of assumptions) {
    const more = games.length > mostListed ? ` and ${games.length - mostListed} more` : '';
    const which = `${games.length === 1 ? 'game' : 'games'} ${games.slice(0, mostListed).join(', ')}${more}`;
    console.error(`${file}:${line}: ${which}: assumed: ${message}`);
  }
  if (sampleName !== null)
    console.error(`A name was read as ${quote(sampleName)}. If its letters are wrong, give --encoding.`);
}

async function store(
  engine: Engine,
  { rows }: Database,
  id: string,
  records: Iterable<GameRecord>,
  begun: (isLong: boolean) => void,
): Promise<void> {
  const progress = new Progress('Imported', 'game');
  const place = matchIds((query) => query(rows));
  let [added, known] = [0, 0];
  let batch: GameRecord[] = [];
  let listed = false;
  const flush = async () => {
    const fresh = (await place(batch)).filter((each) => !each.known);
    if (fresh.length > 0 && !listed) {
      await beginImport(engine, id);
      listed = true;
      begun(batch.length === batchSize);
    }
    const stored = await Promise.all(
      fresh.map(({ id: match, record }) =>
        // A page may have stored it since its id was found.
        unlessRefused(
          () => engine.execute(matchKind, match, { type: 'importMatch', record, import: id }),
          'ALREADY_EXISTS',
        ),
      ),
    );
    const count = stored.filter(Boolean).length;
    [added, known] = [added + count, known + batch.length - count];
    batch = [];
    progress.reached(added);
  };
  for (const record of records) {
    if (batch.push(record) === batchSize) await flush();
  }
  await flush();
  progress.done();
  if (known > 0) console.error(`Skipped ${known} that the database already has.`);
}

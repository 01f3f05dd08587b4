import iconv from 'iconv-lite';
import { readFile } from 'node:fs/promises';
import { kindsOf } from '#api/catalogue.ts';
import type { Module } from '#api/module.ts';
import type { Config } from '#config.ts';
import type { Database } from '#database/connect.ts';
import { DatabaseClock } from '#database/time/database-clock.ts';
import { prepareDatabase } from '#database/prepare.ts';
import { Presence } from '#database/presence.ts';
import { Engine } from '#engine/engine.ts';
import { refusedAs, unlessRefused } from '#contract/refusal.ts';
import { Unreadable } from '#engine/unavailable.ts';
import { matchKind } from '../match/kind.ts';
import { batchSize } from '../match/import-games.ts';
import { importIds } from '../match/import-ids.ts';
import { writtenGames } from '../pdn/games.ts';
import { variantCalled } from '../pdn/header.ts';
import { isProblem, PdnReader, type PdnReport } from '../pdn/read.ts';
import { variantNames } from '../match/rules/variant.ts';
import { decodeText } from '#input/decode-text.ts';
import { quote } from '#contract/fields.ts';
import { StartupError } from '#startup-error.ts';
import { explained } from '#commands/failure.ts';
import { Progress } from '#commands/progress.ts';
import { UnreadableReport } from '#commands/unreadable-report.ts';
import { useDatabase } from '#commands/use-database.ts';
import type { GameRecord } from '../match/rules/events.ts';

export interface PdnFlags {
  readonly variant?: string | undefined;
  readonly encoding?: string | undefined;
  readonly dryRun?: true | undefined;
}

export async function importPdn(
  file: string,
  { variant: variantName, encoding, dryRun }: PdnFlags,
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
  if (dryRun) {
    const read = new Progress('Would import', 'game');
    for (let count = 0, each = records(); !each.next().done;) read.reached(++count);
    read.done();
  } else {
    await useDatabase(config, `import ${file}`, (database) =>
      withEngine(database, modules, (engine) => store(engine, database, records())),
    );
  }
  printReport(file, reader.report());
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

async function store(engine: Engine, { rows }: Database, records: Iterable<GameRecord>): Promise<void> {
  const progress = new Progress('Imported', 'game');
  const place = importIds((query) => query(rows));
  let [added, known] = [0, 0];
  let batch: GameRecord[] = [];
  const flush = async () => {
    await Promise.all(
      (await place(batch)).map(async ({ id, record }) => {
        if (await storeIfNew(engine, id, record)) added++;
        else known++;
      }),
    );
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

async function storeIfNew(engine: Engine, id: string, record: GameRecord): Promise<boolean> {
  if ((await engine.read(matchKind, id)).state.match) return false;
  const add = () => engine.execute(matchKind, id, { type: 'importMatch', record }, { requestId: id });
  // A page may have stored it since the read.
  return (await unlessRefused(add, 'ALREADY_EXISTS')) !== undefined;
}

/** Writes as one more node would, so servers on the same database stay right. */
async function withEngine(
  database: Database,
  modules: readonly Module[],
  job: (engine: Engine) => Promise<void>,
): Promise<void> {
  const presence = new Presence(database);
  const ignore = () => undefined;
  // The engine tries again by itself, and refuses a game that it cannot store in time.
  const observer = { command: ignore, committed: ignore, trouble: ignore };
  const time = await DatabaseClock.of(database.driver.db());
  const engine = new Engine(database.newJournal(), observer, { time });
  try {
    await prepareDatabase(database, kindsOf(modules), presence, {
      say: console.error,
      unreadable: new UnreadableReport().met,
    });
    await job(engine);
  } catch (error) {
    if (!refusedAs(error, 'UNAVAILABLE') || error instanceof Unreadable) throw error;
    throw new StartupError('The database did not answer in time. Run this again to store the rest.');
  } finally {
    await engine.close();
    await presence.leave();
  }
}

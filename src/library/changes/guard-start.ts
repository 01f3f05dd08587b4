import type { BeforeServing } from '#api/module.ts';
import type { Config } from '#config.ts';
import { AcceptedRules } from '#database/accepted-rules.ts';
import { counted } from '#server/operating/log-text.ts';
import { StartupError } from '#startup-error.ts';
import type { GameKind } from '../game/kind.ts';
import { Findings, reasonOf } from './findings.ts';
import { noOutcome, rulesHash, storedGames } from './stored-games.ts';

/** A changed constant or helper is not in the hash of the rules, so this many events are replayed at every start. */
const sampleEvents = 20_000;
const progressEveryMs = 5000;

const shellWord = (text: string) => (/^[\w./:,@=-]+$/.test(text) ? text : JSON.stringify(text));

const isEmbedded = ({ databaseUrl, developing }: Config) => developing?.embedded ?? !databaseUrl;

/** The address of a database may hold a password, so it is not repeated. */
function checkCommand(config: Config): string {
  const { load, dataDir } = config;
  const storage = isEmbedded(config) ? `--data-dir ${shellWord(dataDir)}` : '--database-url URL';
  return `npx placar check --load ${load.length > 0 ? shellWord(load.join()) : 'FILE'} ${storage}`;
}

function stopped(name: string, changed: Findings, config: Config): StartupError {
  const command = checkCommand(config);
  return new StartupError(
    [
      `These rules of ${name} would change ${counted(changed.count, 'finished game')}, so the server has not started.`,
      ...changed.lines(),
      'Put the rules back, or give an event that no longer fits an `upgrade`. If the change is meant, stop any other server and run:',
      `  ${command} --accept`,
      ...(config.load.length > 0 ? [] : [`FILE is a JavaScript file that exports ${name}.`]),
      ...(isEmbedded(config) ? [] : ["URL is this server's database."]),
      'Without --accept it only reports, and changes nothing.',
    ].join('\n'),
  );
}

/** Throws a `StartupError` where the rules would change how a stored game has ended. */
export async function guardStart(kind: GameKind, { db, record, config, log }: BeforeServing): Promise<void> {
  const { name } = kind;
  const rules = rulesHash(kind);
  const known = record?.rules && Object.hasOwn(record.rules, name) ? record.rules[name] : undefined;
  // An export does not say whether a game has had an outcome.
  if (rules === noOutcome && (known ? known === noOutcome : !record?.imported)) return;
  const accepted = new AcceptedRules(db, name, rules);
  let toldAt = performance.now();

  function reached(events: number): void {
    if (performance.now() - toldAt < progressEveryMs) return;
    toldAt = performance.now();
    log.info(`Checking the rules of ${name}: replayed ${counted(events, 'event')} so far`);
  }

  async function compare(mostEvents?: number) {
    const [changed, others] = [new Findings(), new Findings()];
    for await (const game of storedGames(db, kind, { mostEvents, reached })) {
      const difference = game.difference();
      if (!difference) continue;
      const { what, version } = difference;
      if (what === 'lost' && (await accepted.keepsLoss({ stream: game.stream, version }))) continue;
      (game.finished && what !== 'state' ? changed : others).add(game.stream, reasonOf(difference));
      if (mostEvents) break;
    }
    return { changed, others, any: changed.count + others.count > 0 };
  }

  if (known === rules && !(await compare(sampleEvents)).any) return;
  const { changed, others } = await compare();
  if (changed.count > 0) throw stopped(name, changed, config);
  if (others.count > 0)
    log.warn(
      `These rules of ${name} change ${counted(others.count, 'stored game')}, such as ${others.streams[0] ?? ''}, but no finished game's outcome. To see how, run: ${checkCommand(config)}`,
    );
  await accepted.record();
}

import type { StreamKind } from '#contract/kind.ts';
import type { Database } from '#database/connect.ts';
import { countStreams, storedKinds } from '#database/journal/kind-entries.ts';
import { checkUsed, storageFormat } from '#database/storage-format.ts';
import { counted } from '#server/operating/log-text.ts';
import { StartupError } from '#startup-error.ts';
import type { GameKind } from '../game/kind.ts';
import { isGameKind } from '../game/loaded.ts';
import { Acceptor, refuseBesideServer } from './acceptor.ts';
import { Findings, reasonOf } from './findings.ts';
import { storedGames } from './stored-games.ts';

export interface CheckOptions {
  readonly accept: boolean;
  /** Is given each line of the report. */
  readonly say: (line: string) => void;
  /** Hears how many events of the game in hand have been replayed. */
  readonly reached: (events: number) => void;
}

const headings = {
  outcome: 'Finished, with another outcome',
  state: 'Different',
  lost: 'Unreadable',
  unfit: 'Unfit for the schemas',
};

/** Says whether nothing is left amiss. */
async function checkKind(database: Database, kind: GameKind, options: CheckOptions): Promise<boolean> {
  const { accept, say, reached } = options;
  const acceptor = accept ? await Acceptor.of(database, kind) : undefined;
  const found = {
    outcome: new Findings(),
    state: new Findings(),
    lost: new Findings(),
    unfit: new Findings(),
  };
  let [games, same, onlyRead] = [0, 0, 0];
  for await (const game of storedGames(database.driver.db(), kind, { reached })) {
    const difference = game.difference();
    const unfit = difference?.what === 'lost' ? undefined : game.unfit();
    games += 1;
    if (unfit) found.unfit.add(game.stream, unfit);
    if (difference) {
      found[difference.what].add(game.stream, reasonOf(difference));
      await acceptor?.take(game, difference);
    } else if (!game.comparable) onlyRead += 1;
    else same += 1;
  }
  await acceptor?.finish();

  say(`${kind.name}: ${counted(games, 'stored game')}, ${same.toLocaleString('en')} as before.`);
  if (onlyRead > 0)
    say(`Read, but not compared: ${counted(onlyRead, 'game')}, from an older Placar or with a name erased.`);
  for (const [what, heading] of Object.entries(headings)) {
    const findings = found[what as keyof typeof headings];
    if (findings.count > 0)
      [`${heading}: ${counted(findings.count, 'game')}`, ...findings.lines()].forEach((line) => say(line));
  }
  const differing = found.outcome.count + found.state.count;
  if (differing > 0)
    say(
      accept
        ? `Accepted ${counted(differing, 'game')}. Results and ratings that were announced stay as they are.`
        : 'If that is meant, stop the server and run this again with --accept.',
    );
  if (found.lost.count > 0)
    say(
      accept
        ? 'An unreadable game stays stored and cannot be played, but no longer keeps the server from starting.'
        : 'Give an event that no longer fits an `upgrade`. With --accept, a server starts without those games.',
    );
  return found.lost.count + found.unfit.count + (accept ? 0 : differing) === 0;
}

/** Replays all that is stored of the developer's games among `kinds`, and says whether nothing is left amiss. */
export async function checkGames(
  database: Database,
  kinds: readonly StreamKind[],
  options: CheckOptions,
): Promise<boolean> {
  const db = database.driver.db();
  const record = await checkUsed(db);
  if (options.accept) {
    await refuseBesideServer(database);
    if (record?.format !== storageFormat || record.rebuilding)
      throw new StartupError('An upgrade or a rebuild of this database is owed. Run `placar rebuild` first.');
  }
  let sound = true;
  for (const kind of kinds)
    if (isGameKind(kind) && !(await checkKind(database, kind, options))) sound = false;

  const missing = new Findings();
  for await (const name of storedKinds(db))
    if (!kinds.some((kind) => kind.name === name))
      missing.add(name, counted(await countStreams(db, name), 'stored game'));
  if (missing.count > 0) ['Stored, but not loaded:', ...missing.lines()].forEach((line) => options.say(line));
  return sound && missing.count === 0;
}

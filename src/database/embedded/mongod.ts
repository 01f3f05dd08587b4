import { closeSync, existsSync, mkdirSync, openSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { StartupError } from '#startup-error.ts';
import { adminCommand } from './admin-command.ts';
import { diskFull, exitBehind, isLocked, isOutOfSpace } from './exit-cause.ts';
import { findMongod, type MongodSearch } from './find-mongod.ts';
import { awaitFolder, FREED_WITHIN_MS } from './folder-lock.ts';
import { readOwner, recordOwner } from './folder-owner.ts';
import { freePort } from './free-port.ts';
import { EarlyExit, startMongoProcess, type MongoProcess } from './mongo-process.ts';
import { ensurePassword, keyFileUser, passwordFile, readPassword } from './password.ts';
import { isRunning } from './process-state.ts';
import { formReplicaSet } from './replica-set.ts';

const REPLICA_SET = 'placar';
const EXIT_PORT_TAKEN = 48;

export interface EmbeddedDatabase {
  /** It holds the password. */
  readonly url: string;
  readonly mongod: { readonly program: string; readonly version: string };
  /** Resolves with the reason if mongod dies without `stop`, and never otherwise. */
  readonly exited: Promise<string>;
  readonly stop: () => Promise<void>;
}

const filesIn = (folder: string): string => join(folder, 'db');
const logIn = (folder: string): string => join(folder, 'mongod.log');

function urlAt(port: number, password: string | undefined): string {
  const url = new URL(`mongodb://127.0.0.1:${port}/placar?replicaSet=${REPLICA_SET}`);
  if (password) {
    Object.assign(url, { username: keyFileUser.username, password });
    url.searchParams.set('authSource', keyFileUser.authSource);
  }
  return url.href;
}

/** Gives the folder's password. */
function prepare(folder: string): string {
  try {
    mkdirSync(filesIn(folder), { recursive: true, mode: 0o700 });
    closeSync(openSync(logIn(folder), 'a', 0o600));
    return ensurePassword(folder);
  } catch (error) {
    if (isOutOfSpace(error)) throw new StartupError(diskFull(folder));
    throw new StartupError(
      `Placar cannot write to its data folder ${folder} (${(error as Error).message}). Set PLACAR_DATA_DIR to a folder that this user may write to.`,
    );
  }
}

const argsFor = (folder: string): string[] => [
  ...['--dbpath', filesIn(folder), '--replSet', REPLICA_SET],
  // With no user in the database, mongod would otherwise let anyone on this machine create the first.
  ...['--keyFile', passwordFile(folder), '--setParameter', 'enableLocalhostAuthBypass=false'],
  // Left alone, mongod takes half of the memory and a twentieth of the disk.
  ...['--wiredTigerCacheSizeGB', '0.5', '--oplogSize', '512'],
  ...['--setParameter', 'diagnosticDataCollectionEnabled=false'],
  // There is no other member to hand over to.
  ...['--setParameter', 'shutdownTimeoutMillisForSignaledShutdown=0'],
];

/** Starts mongod on the folder, waiting out the mongod of a server that has just been killed. */
async function openFolder(program: string, folder: string, password: string): Promise<MongoProcess> {
  let deadline: number | undefined;
  for (;;) {
    // On its last port the set needs no new configuration.
    const port = await freePort(readOwner(folder)?.port);
    try {
      return await startMongoProcess({
        program,
        port,
        args: argsFor(folder),
        logFile: logIn(folder),
        password,
      });
    } catch (error) {
      if (!(error instanceof EarlyExit)) throw error;
      deadline ??= Date.now() + FREED_WITHIN_MS;
      if (isLocked(error.logged)) await awaitFolder(folder, deadline);
      else if (error.exitCode !== EXIT_PORT_TAKEN || Date.now() > deadline) throw error;
    }
  }
}

/** Runs a one-member replica set on loopback with its files in `dataDir`, ready for writes. */
export async function startEmbeddedDatabase(
  options: MongodSearch & { readonly dataDir: string },
): Promise<EmbeddedDatabase> {
  const folder = resolve(options.dataDir);
  const password = prepare(folder);
  const last = readOwner(folder);
  const program = await findMongod({ ...options, last: last?.program });
  const { pid, port, exited, stop } = await openFolder(program, folder, password);
  try {
    const mongod = {
      program,
      version: String((await adminCommand(port, { buildInfo: 1 }, password)).version),
    };
    recordOwner(folder, { serverPid: process.pid, mongodPid: pid, port, ...mongod });
    if (last?.version && (last.program !== program || last.version !== mongod.version))
      options.report(
        `${folder} moves from MongoDB ${last.version} (${String(last.program)}) to ${mongod.version} (${program}).`,
      );
    const death = await Promise.race([
      formReplicaSet({ name: REPLICA_SET, ports: [port], password }),
      exited,
    ]);
    if (typeof death === 'string') throw new StartupError(death);
    return { url: urlAt(port, password), mongod, exited, stop };
  } catch (error) {
    const cause = isOutOfSpace(error) ? new StartupError(diskFull(folder)) : await exitBehind(error, exited);
    await stop();
    throw cause;
  }
}

/** The address of the database that a running Placar has open on this folder, if one has. */
export async function runningUrl(dataDir: string): Promise<string | undefined> {
  const owner = readOwner(dataDir);
  if (!owner || !isRunning(owner.serverPid) || !isRunning(owner.mongodPid)) return undefined;
  const password = readPassword(dataDir);
  // A copy of a folder names the owner of the original, so the mongod has to say where its files are.
  const options = await adminCommand(owner.port, { getCmdLineOpts: 1 }, password).catch(() => undefined);
  const files = (options?.parsed as { storage?: { dbPath?: string } } | undefined)?.storage?.dbPath;
  const same = files && existsSync(files) && realpathSync(files) === realpathSync(filesIn(dataDir));
  return same ? urlAt(owner.port, password) : undefined;
}

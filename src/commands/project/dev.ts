import { fork, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { built } from '#built.ts';
import type { Config } from '#config.ts';
import { folderStamp } from '#input/folder-stamp.ts';
import { within } from '#server/operating/within.ts';
import { StartupError } from '#startup-error.ts';
import { openDatabase, type RunningDatabase } from '../open-database.ts';
import { stopSignal } from '../stop-signal.ts';

/** What the server's process is told. It answers with its port. */
export interface DevStart {
  readonly flags: Readonly<Record<string, unknown>>;
  readonly database: Pick<RunningDatabase, 'url' | 'mongod'>;
  /** The port of the start before this one, where the browsers are waiting. */
  readonly lastPort: number | undefined;
}

const isRunning = (child: ChildProcess) => child.exitCode === null && child.signalCode === null;

async function end(child: ChildProcess | undefined): Promise<void> {
  if (!child || !isRunning(child)) return;
  const ended = once(child, 'exit');
  child.kill();
  // A rule that loops for ever lets no handler of a signal run.
  await within(3000, ended);
  child.kill('SIGKILL');
  await ended;
}

/**
 * Builds and serves, and does both again whenever the source changes. The database runs throughout. The server has a
 * process of its own, since Node never unloads a module.
 */
export async function dev(config: Config, flags: { watch: string; build?: string }): Promise<void> {
  const { watch, build } = flags;
  if (!existsSync(watch))
    throw new StartupError(`There is no folder ${watch} to watch. Name the game's source with --watch.`);
  const { url, mongod, ...database } = await openDatabase(config);
  let child: ChildProcess | undefined;
  let lastPort: number | undefined;
  const stopping = new AbortController();

  function waiting(what: string): void {
    if (!stopping.signal.aborted) console.error(`${what}. It starts again when ${watch} changes.`);
  }

  async function restart(): Promise<void> {
    // The server stops first, so that no page reloads from half a build.
    await end(child);
    if (build && !stopping.signal.aborted) {
      child = spawn(build, { shell: true, stdio: 'inherit' });
      const [status] = (await once(child, 'exit')) as [number | null];
      if (status !== 0) {
        waiting('The build failed');
        return;
      }
    }
    if (stopping.signal.aborted) return;
    const server = fork(built('commands/project/dev-main.js'), { execArgv: ['--enable-source-maps'] });
    server.on('message', (port: number) => (lastPort = port));
    server.on('exit', () => {
      if (!server.killed) waiting('The server has stopped');
    });
    server.send({ flags, database: { url, mongod }, lastPort } satisfies DevStart);
    child = server;
  }

  async function follow(): Promise<undefined> {
    let served: string | undefined;
    while (!stopping.signal.aborted) {
      const stamp = await folderStamp(watch);
      if (stamp !== served) await restart();
      served = stamp;
      await sleep(200);
    }
    return undefined;
  }

  const failure = await Promise.race([stopSignal(), database.exited, follow()]);
  stopping.abort();
  await end(child);
  await database.stop();
  if (failure !== undefined) throw new StartupError(failure);
  process.exit(0);
}

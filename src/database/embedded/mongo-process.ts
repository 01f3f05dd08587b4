import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { StartupError } from '#startup-error.ts';
import { adminCommand } from './admin-command.ts';
import { openBoundedLog } from './bounded-log.ts';
import { endProcess } from './end-process.ts';
import { exitCause } from './exit-cause.ts';
import { terminateWithThisProcess } from './watchdog.ts';

const START_WITHIN_MS = 300_000;

export interface MongoProcessOptions {
  /** mongod or mongos. */
  readonly program: string;
  readonly port: number;
  readonly args: readonly string[];
  readonly logFile: string;
  /** The text of the key file, where `args` name one. */
  readonly password?: string;
}

export interface MongoProcess {
  readonly pid: number;
  readonly port: number;
  /** Resolves with the reason if the process ends without `stop`, and never otherwise. */
  readonly exited: Promise<string>;
  readonly stop: () => Promise<void>;
}

/** The process ended before it answered. */
export class EarlyExit extends StartupError {
  constructor(
    message: string,
    readonly exitCode: number | null,
    readonly logged: readonly string[],
  ) {
    super(message);
  }
}

/** Another program may have taken the port first, so the answer has to come from `pid`. */
async function answers(port: number, pid: number, password?: string): Promise<boolean> {
  // The driver pauses half a second after a refused connection, and a plain socket does not.
  const socket = connect(port, '127.0.0.1');
  try {
    await once(socket, 'connect');
    return Number((await adminCommand(port, { serverStatus: 1 }, password)).pid) === pid;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

/** Starts one mongod or mongos on loopback, and waits until it answers. It never outlives this process. */
export async function startMongoProcess(options: MongoProcessOptions): Promise<MongoProcess> {
  const { program, port, args, logFile, password } = options;
  const log = openBoundedLog(logFile);
  const network = ['--bind_ip', '127.0.0.1', '--port', String(port)];
  if (process.platform !== 'win32') network.push('--nounixsocket');
  // Detached, so that Ctrl-C reaches only the server, which has commits to finish first.
  const child = spawn(program, [...network, '--quiet', ...args], {
    detached: true,
    windowsHide: true,
    stdio: ['ignore', log.descriptor, log.descriptor],
  });
  const { pid } = child;
  if (pid === undefined) {
    const [error] = (await once(child, 'error')) as [Error];
    log.close();
    throw new StartupError(`Could not run ${program}: ${error.message}`);
  }

  const dismissWatchdog = terminateWithThisProcess(pid, port, password);
  const hasEnded = () => child.exitCode !== null || child.signalCode !== null;
  const ended = once(child, 'exit').then(() => {
    dismissWatchdog();
    log.close();
    return exitCause({
      program,
      code: child.exitCode,
      signal: child.signalCode,
      logFile,
      logged: log.errors(),
    });
  });

  let asked = false;
  const stop = async (): Promise<void> => {
    asked = true;
    if (!hasEnded()) await endProcess(pid, port, password);
    await ended;
  };

  const deadline = Date.now() + START_WITHIN_MS;
  while (!(await answers(port, pid, password))) {
    if (hasEnded()) {
      throw new EarlyExit(`The database did not start: ${await ended}`, child.exitCode, log.errors());
    }
    if (Date.now() > deadline) {
      await stop();
      throw new StartupError(
        `The database did not answer in ${START_WITHIN_MS / 1000} s. Its log is ${logFile}`,
      );
    }
    await sleep(50);
  }

  const exited = new Promise<string>((resolve) => {
    void ended.then((reason) => {
      if (!asked) resolve(`The database stopped: ${reason}`);
    });
  });
  return { pid, port, exited, stop };
}

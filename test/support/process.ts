import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

const BIN = join(__dirname, '../../bin/placar.js');
const SETTING = /^(PORT|HOST|DATABASE_URL|PLACAR_(?!MONGOD$|CACHE_DIR$).*)$/;
const running = new Set<() => Promise<unknown>>();

/** Runs the built `placar` command in a process group of its own, without the developer's own settings. */
export function runPlacar(args: string[], env: Record<string, string> = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !SETTING.test(name));
  const child = spawn(process.execPath, [BIN, ...args], {
    env: { ...Object.fromEntries(inherited), ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: true,
  });
  let output = '';
  const streams = [child.stdout, child.stderr];
  for (const stream of streams) stream.setEncoding('utf8').on('data', (text) => (output += text));

  /** The exit code, or the name of the signal that ended it. */
  const exited = once(child, 'close').then(([code, signal]) => code ?? signal);
  const signal = (name: NodeJS.Signals) => {
    child.kill(name);
    return exited;
  };
  const stop = () => signal('SIGTERM');
  running.add(stop);
  void exited.then(() => running.delete(stop));

  /** Waits for `pattern` in the output, and fails with the output if the process ends first. */
  const printed = (pattern: RegExp) =>
    new Promise<RegExpExecArray>((resolve, reject) => {
      const look = () => {
        const match = pattern.exec(output);
        if (match) resolve(match);
      };
      look();
      for (const stream of streams) stream.on('data', look);
      void exited.then((status) => reject(new Error(`placar ended (${status}) after printing:\n${output}`)));
    });

  return { pid: child.pid!, output: () => output, printed, exited, stop, kill: () => signal('SIGKILL') };
}

/** Runs `placar serve` on a free port and waits until it listens. `url` is its origin, with no path. */
export async function servePlacar(args: string[] = [], env: Record<string, string> = {}) {
  const placar = runPlacar(['serve', '--port', '0', ...args], env);
  const [, url] = await placar.printed(/(http:\/\/127\.0\.0\.1:\d+)\/graphql/);
  return { ...placar, url };
}

/** For `afterEach` or `afterAll`, so that a failed test leaves nothing running. */
export async function stopEveryPlacar() {
  await Promise.all([...running].map((stop) => stop()));
}

import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { usualLimits } from '../../src/games/checkers/engines/limits.ts';
import { handlers } from '../../src/games/checkers/handlers.ts';
import { modules } from '../../src/modules.ts';
import { createLog } from '../../src/server/log.ts';
import { TestServer } from '../support/server.ts';
import { until } from '../support/until.ts';

/** A process that has ended counts as gone before its parent has collected it. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return !existsSync('/proc/self') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** `engine.js` under a name, with a mode for each process that it will have. */
export function testEngine(name, ...modes) {
  const folder = mkdtempSync(join(tmpdir(), 'placar engine '));
  afterFile(() => rmSync(folder, { recursive: true, force: true }));
  const args = [join(__dirname, 'engine.js'), folder, ...modes];
  const runs = () =>
    readdirSync(folder)
      .filter((file) => file.endsWith('.jsonl'))
      .sort()
      .map((file) =>
        readFileSync(join(folder, file), 'utf8')
          .split('\n')
          .slice(0, -1)
          .map((line) => JSON.parse(line)),
      )
      .map(([start, ...heard]) => ({ ...start, heard }));
  const searches = () => runs().flatMap(({ heard }) => heard.filter((line) => line.startsWith('go ')));
  return {
    program: { name, program: process.execPath, args },
    entry: `${name}=${[process.execPath, ...args].map((word) => `"${word}"`).join(' ')}`,
    runs,
    searches,
    asked: (times = 1) => until(() => searches().length >= times),
    running: () =>
      runs()
        .flatMap(({ pid, helper }) => [pid, helper])
        .filter((pid) => pid && isRunning(pid)),
    release: () => writeFileSync(join(folder, 'release'), ''),
  };
}

/** No deadline passes unless a test shortens it. */
export const testLimits = {
  ...usualLimits,
  moveMs: 10,
  glanceMs: 10,
  graceMs: 600_000,
  startMs: 600_000,
  quitMs: 100,
  processes: 2,
  // Any lower, and a busy machine would take seconds to start each one.
  priorities: { think: 1, analyze: 1 },
  slowdown: () => 1,
};

/** A server with these engines, whose warnings are kept in `logged`. */
export function serverWith(engines, limits = {}, settings = {}) {
  const logged = [];
  const log = createLog('warn', [], { write: (line) => logged.push(JSON.parse(line)) });
  const server = new TestServer(
    { PLACAR_ENGINES: engines.map(({ entry }) => entry).join(), ...settings },
    log,
  );
  const limited = (engine, around, own) => handlers(engine, around, own, { ...testLimits, ...limits });
  server.modules = modules.map((each) => (each.name === 'checkers' ? { ...each, handlers: limited } : each));
  return Object.assign(server, { logged });
}

const fields = `{ id version ply turn result ending engineFailure { side cause } drawOfferedBy rematch pdn
  white { name engine bot } black { name engine bot } moves { notation } legalMoves { from via to } }`;

export const create = async (node, setUp) =>
  (await node.call(`mutation { createMatch(variant: INTERNATIONAL, ${setUp}) ${fields} }`)).createMatch;

export async function matchWhen(node, { id }, condition) {
  const screen = node.follow(`subscription { match(id: "${id}") ${fields} }`);
  const { match } = await screen.until((data) => condition(data.match));
  screen.stop();
  return match;
}

import { ModernFakeTimers } from '@jest/fake-timers';
import { ModuleMocker } from 'jest-mock';

/** Where jest-circus keeps what one test file has declared. */
const declarations = Symbol.for('EVENT_HANDLERS');

/**
 * Gives a test file the worker's own globals in place of a sandbox, so that it can share the packages that the worker
 * has loaded. What a file changes through Jest or in `process.env` is put back after it.
 */
export default class WorkerEnvironment {
  global = globalThis;
  moduleMocker = new ModuleMocker(globalThis);
  fakeTimers = null;
  #afterFile = [];
  #before = { console, exit: process.exit, env: process.env, variables: { ...process.env } };

  constructor({ projectConfig }) {
    this.fakeTimersModern = new ModernFakeTimers({ config: projectConfig, global: globalThis });
  }

  getVmContext() {
    return null;
  }

  async setup() {
    // Unlike `afterAll`, it comes after every hook of the file, whichever was declared first.
    globalThis.afterFile = (work) => this.#afterFile.push(work);
    // Jest asks for 100 frames, and would map them all to their sources for each call that a server refuses.
    Error.stackTraceLimit = 12;
  }

  async teardown() {
    const { console, exit, env, variables } = this.#before;
    this.fakeTimersModern.dispose();
    delete globalThis[declarations];
    for (const name of Object.keys(env)) if (!(name in variables)) delete env[name];
    process.env = Object.assign(env, variables);
    globalThis.console = console;
    process.exit = exit;
    for (const work of this.#afterFile) await work();
  }
}

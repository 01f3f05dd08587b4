const { readFileSync } = require('node:fs');
const { createRequire, isBuiltin } = require('node:module');
const { dirname, join } = require('node:path');
const { compileFunction } = require('node:vm');
const { default: Runtime } = require('jest-runtime');

// These last as long as the worker.
const paths = new Map();
const compiled = new Map();
const sourceMaps = new Map();
const ofWorker = new Map();
let running;

/** Runs a CommonJS module. V8 keeps what it has compiled of it for the next test file. */
function run(path, code, module, require, jest) {
  if (compiled.get(path)?.code !== code) {
    const parameters = ['module', 'exports', 'require', '__dirname', '__filename', 'jest'];
    compiled.set(path, { code, body: compileFunction(code, parameters, { filename: path }) });
  }
  compiled.get(path).body(module, module.exports, require, dirname(path), path, jest);
  return module.exports;
}

/**
 * Stands in for the AsyncLocalStorage by which jest-circus knows whose error a stray one is. Before Node 24 a real one
 * slows every promise down. Tests run one at a time here, so the error is the running test's.
 */
class RunningTest {
  #store;

  getStore() {
    return this.#store;
  }

  async run(store, work) {
    const outer = this.#store;
    this.#store = store;
    try {
      return await work();
    } finally {
      this.#store = outer;
    }
  }
}

/**
 * Loads each package and each of Placar's modules once for a worker. Jest's own runtime loads them again for each test
 * file, which takes longer than most files' tests. The tests' own modules still run anew for each file.
 */
module.exports = class SharedPackagesRuntime extends Runtime {
  #modules = new Map();
  // With no workers, `--watch` runs in one process through every change of the source.
  #sharing = process.send !== undefined;
  #source;
  #resolver;
  #transform;

  constructor(config, environment, resolver, transformer, files, coverage, ...rest) {
    super(config, environment, resolver, transformer, files, coverage, ...rest);
    running = this;
    this.#source = join(config.rootDir, 'src/');
    this.#resolver = resolver;
    this.#transform = (path) => transformer.transform(path, coverage);
  }

  /** Jest asks only for jest-circus, which holds the tests of one file. */
  requireInternalModule(path) {
    const own = createRequire(path);
    const local = (name) => (name === 'node:async_hooks' ? { AsyncLocalStorage: RunningTest } : own(name));
    return run(path, readFileSync(path, 'utf8'), { exports: {} }, Object.assign(local, own));
  }

  requireModule(from, name) {
    if (name && isBuiltin(name)) return require(name);
    const path = name ? this.#resolve(from, name) : from;
    if (!/\.ts$|\/chaos\/.*\.js$/.test(path)) return require(path);
    const modules = this.#sharing && path.startsWith(this.#source) ? ofWorker : this.#modules;
    if (modules.has(path)) return modules.get(path).exports;

    const module = { exports: {} };
    modules.set(path, module);
    const { code, sourceMapPath } = this.#transform(path);
    sourceMaps.set(path, sourceMapPath);
    const local = (imported) => running.requireModuleOrMock(path, imported);
    return run(path, code, module, local, local('@jest/globals').jest);
  }

  /** A file that mocks a module gets a Placar of its own. */
  setMock(...mock) {
    this.#sharing = false;
    super.setMock(...mock);
  }

  /** Packages load anew too. */
  isolateModules(work) {
    const [modules, sharing, packages] = [this.#modules, this.#sharing, { ...require.cache }];
    this.#modules = new Map();
    this.#sharing = false;
    for (const path of Object.keys(packages)) delete require.cache[path];
    try {
      work();
    } finally {
      this.#modules = modules;
      this.#sharing = sharing;
      Object.assign(require.cache, packages);
    }
  }

  resetModules() {
    super.resetModules();
    // Jest's constructor calls this before there are any.
    if (#modules in this) this.#modules.clear();
  }

  getSourceMaps() {
    return sourceMaps;
  }

  #resolve(from, name) {
    const key = `${dirname(from)}\0${name}`;
    if (!paths.has(key))
      paths.set(key, this.#resolver.resolveStubModuleName(from, name) ?? createRequire(from).resolve(name));
    return paths.get(key);
  }
};

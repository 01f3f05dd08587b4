const transform = {
  '\\.ts$|/chaos/.*\\.js$': [
    '@swc/jest',
    {
      jsc: {
        target: 'es2022',
        parser: { syntax: 'typescript', decorators: true },
        transform: { legacyDecorator: true, useDefineForClassFields: false },
      },
      module: { type: 'commonjs' },
    },
  ],
};

/** These start and kill whole processes, or restart servers again and again, which takes most of the time. `npm run test:processes` runs them. */
export const ofProcesses = [
  'analysis/crash',
  'checkers/outages',
  'cluster/(database-away|sharded)',
  'computer/training',
  'demo',
  'embedded/',
  'engines/(nodes|processes)',
  'interfaces/one-game',
  'library/changes',
  'limits/heap',
  'operating/(backup|dropped|lifecycle|nightly|unreadable|upgrade)',
].map((name) => `/test/${name}`);

export default {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: ['/test/browser/', '/test/shipping/', ...ofProcesses],
  transform,
  // The example game imports the package by its name.
  moduleNameMapper: { '^placar$': '<rootDir>/src/library/index.ts', '^#(.+\\.ts)$': '<rootDir>/src/$1' },
  testEnvironment: '<rootDir>/test/support/jest/environment.js',
  runtime: '<rootDir>/test/support/jest/runtime.cjs',
  // Node's own streams need it.
  fakeTimers: { doNotFake: ['nextTick'] },
  globalSetup: '<rootDir>/test/support/jest/start-database.ts',
  globalTeardown: '<rootDir>/test/support/jest/stop-database.ts',
  reporters: ['default', '<rootDir>/test/support/jest/skipped-reporter.js'],
  testTimeout: 60_000,
  // Tests wait about half of their time, for a database, a process or a timer, so this suits even two cores.
  maxWorkers: 4,
};

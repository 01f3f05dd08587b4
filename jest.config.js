const transform = {
  '\\.ts$|/chaos/.*\\.js$|runtime_adapters\\.js$': [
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

/** These start and kill whole processes, which takes most of the time. `npm run test:processes` runs them. */
export const ofProcesses = [
  'checkers/outages',
  'cluster/(database-away|sharded)',
  'demo',
  'embedded/',
  'interfaces/one-game',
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
  // Looking a global up in Jest's sandbox is slow: without this, the computer's search takes six times as long.
  sandboxInjectedGlobals: [
    'Array',
    'ArrayBuffer',
    'Boolean',
    'Infinity',
    'Map',
    'Math',
    'Number',
    'Object',
    'Promise',
    'Reflect',
    'Set',
    'String',
    'Symbol',
    'Uint8Array',
  ],
  // The MongoDB driver calls import() in this one file, which Jest's sandbox refuses unless it is compiled away.
  transformIgnorePatterns: ['/node_modules/(?!mongodb/lib/runtime_adapters)'],
  globalSetup: '<rootDir>/test/support/start-database.ts',
  globalTeardown: '<rootDir>/test/support/stop-database.ts',
  testTimeout: 60_000,
  // The tests mostly wait, for a database or a process, so this suits even two cores.
  maxWorkers: 3,
};

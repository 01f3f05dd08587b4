import base from './jest.config.js';

export default {
  ...base,
  roots: ['<rootDir>/test/shipping'],
  testPathIgnorePatterns: [],
  // A build takes a whole core, and CI runs other tests beside these.
  maxWorkers: 2,
  testTimeout: 600_000,
};

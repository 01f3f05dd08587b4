import config from './jest.config.js';

export default {
  ...config,
  roots: ['<rootDir>/test/browser'],
  testPathIgnorePatterns: [],
  maxWorkers: 2,
  testTimeout: 120_000,
};

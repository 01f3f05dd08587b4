import base from './jest.config.js';

export default {
  ...base,
  roots: ['<rootDir>/test/shipping'],
  testPathIgnorePatterns: [],
  testTimeout: 400_000,
};

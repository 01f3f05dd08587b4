import config, { ofProcesses } from './jest.config.js';

export default {
  ...config,
  testMatch: undefined,
  testRegex: ofProcesses.map((start) => `${start}.*\\.test\\.ts$`),
  testPathIgnorePatterns: [],
  maxWorkers: 3,
};

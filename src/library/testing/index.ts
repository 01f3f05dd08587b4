// What `import … from 'placar/testing'` gives.
export { given, type Scenario } from './scenario.ts';
export { startTestServer, type TestServer } from './server.ts';

// What `import … from 'placar/testing'` gives.
export { playBots, type BotFigures, type BotOptions } from './play-bots.ts';
export { given, type Scenario } from './scenario.ts';
export { startTestServer, type TestServer } from './server.ts';

// The busiest night, under a 512 MB heap:
//   npm run bench:load -- [--parts overload|beside|crowd|venue] [--only ASK] [--connections 20] [--keyed]
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { startPlacar, withDatabase } from '../placar.js';
import { printTargets } from '../report.js';
import { beside } from './beside.js';
import { crowd } from './crowd.js';
import { overload } from './overload.js';
import { seed } from './seed.js';
import { venue } from './venue.js';

const { values: flags } = parseArgs({
  options: {
    parts: { type: 'string', default: '' },
    only: { type: 'string', default: '' },
    connections: { type: 'string', default: '20' },
    keyed: { type: 'boolean', default: false },
  },
});
const parts = Object.entries({ crowd, venue, beside, overload }).filter(([name]) =>
  new RegExp(flags.parts).test(name),
);

const targets = await withDatabase(async (databaseUrl) => {
  const start = (environment) =>
    startPlacar(databaseUrl, ['--max-old-space-size=512'], undefined, {
      PLACAR_RATE_LIMIT: undefined,
      PLACAR_TRUST_PROXY: 'loopback',
      PLACAR_OPEN: 'true',
      PLACAR_LOAD: fileURLToPath(new URL('../peers/eights-on-placar.js', import.meta.url)),
      PLACAR_TIME_ZONE: 'UTC',
      PLACAR_LOG_LEVEL: 'error',
      ...environment,
    });
  let ids;
  if (parts.some(([, part]) => part === venue || part === beside)) {
    const { url, stop } = await start({ PLACAR_RATE_LIMIT: '0' });
    ids = await seed(url, databaseUrl).finally(stop);
  }
  const found = [];
  for (const [, part] of parts)
    found.push(
      ...(await part(start, {
        ids,
        keyed: flags.keyed,
        connections: Number(flags.connections),
        only: new RegExp(flags.only, 'i'),
      })),
    );
  return found;
});
printTargets(targets);

import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Config } from '../../config.ts';
import { serve } from '../serve.ts';
import { apiAt } from './api.ts';
import { fight } from './fight.ts';
import { bowl, venue } from './lanes.ts';
import { playMatches } from './matches.ts';

/** Serves from a database that ends with the process, and plays every game through the public API. */
export async function demo(config: Config): Promise<void> {
  const dataDir = mkdtempSync(join(tmpdir(), 'placar-demo-'));
  process.on('exit', () => discard(dataDir));

  await serve({ ...config, databaseUrl: undefined, dataDir, lanes: venue, logLevel: 'warn' }, (port) => {
    const host = ['0.0.0.0', '::'].includes(config.host) ? '127.0.0.1' : config.host;
    const origin = `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
    const api = apiAt(origin, config.apiKey);
    for (const play of [playMatches, fight, bowl]) play(api);
    return welcome(config.publicUrl ?? origin) + (config.apiKey ? keyNeeded : '');
  });
}

/** After a Ctrl-C during start-up mongod is still making files, so its folder is first moved from under it. */
function discard(folder: string): void {
  if (!existsSync(folder)) return;
  renameSync(folder, `${folder}-ended`);
  rmSync(`${folder}-ended`, { recursive: true, force: true });
}

const welcome = (origin: string) => `
The Placar demo is running. Open any of these:

  Everything in play, with the checkers match  ${origin}/
  The front desk's wall                        ${origin}/lanes
  An overhead screen                           ${origin}/lanes/1
  The keypad of a free lane, for you           ${origin}/lanes/12/keypad
  A bowler's history                           ${origin}/bowlers/Ana
  The arena                                    ${origin}/arenas/main
  The API playground                           ${origin}/graphql

Ctrl-C stops it, and nothing is kept.
`;

const keyNeeded = 'PLACAR_API_KEY is set, so enter that key on the first page before you play.\n';

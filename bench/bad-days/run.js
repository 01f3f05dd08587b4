// An operator's bad days, each under a 512 MB heap: npm run bench:bad-days -- [--only NAME] [--of BUILT_CLONE]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { bin, withDatabase } from '../placar.js';
import { figure, printTable } from '../report.js';
import { Scene } from './scene.js';
import * as storage from './storage.js';

const { values: flags } = parseArgs({
  options: { only: { type: 'string', default: '' }, of: { type: 'string' } },
});
const program = flags.of ? resolve(flags.of, 'bin/placar.js') : bin;
const days = Object.entries(storage).filter(([name]) => new RegExp(flags.only, 'i').test(name));
const folder = mkdtempSync(join(tmpdir(), 'placar-bad-days-'));
const rows = [];
// Refusals are expected here.
process.env.PLACAR_LOG_LEVEL ??= 'error';
await withDatabase(async (serverUrl) => {
  for (const [name, day] of days) {
    console.error(name);
    const scene = new Scene(serverUrl, program, folder);
    try {
      rows.push(...Object.entries(await day(scene)).map(([what, value]) => [name, what, figure(value)]));
    } catch (error) {
      rows.push([name, error.message.slice(0, 200), 'FAILED']);
      process.exitCode = 1;
    } finally {
      await scene.close();
    }
  }
});
rmSync(folder, { recursive: true });
printTable(['day', 'what', 'measured'], rows);

// npm runs this before it packs Placar, after `npm install` in a clone, and for an install from a git URL.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './step.js';

// With --omit=dev there is nothing to build with.
if (existsSync(join(root, 'node_modules/typescript'))) {
  await import('./prisma-client.js');
  await import('./build.js');
}

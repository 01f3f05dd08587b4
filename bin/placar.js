#!/usr/bin/env node
import '../scripts/node-version.js';
import { existsSync } from 'node:fs';

const args = process.argv.slice(2);
const needsDatabase =
  !['help', 'perft'].includes(args[0]) &&
  !args.some((arg) => ['--help', '-h', '--version', '-V'].includes(arg));

async function main() {
  if (!existsSync(new URL('../dist/cli.js', import.meta.url))) {
    console.error('Placar is not built yet. Run `npm start` in its folder, which builds and starts it.');
    process.exit(1);
  }
  if (needsDatabase) await import('../scripts/prisma-client.js');
  // graphql-js and Express make costly checks for development unless they are told otherwise.
  process.env.NODE_ENV ??= 'production';
  await import('../dist/cli.js');
}

// No top-level await: an old Node has to parse this file to reach the message about its version.
main();

#!/usr/bin/env node
import '../scripts/node-version.js';
import '../scripts/system-errors.js';
import { existsSync } from 'node:fs';

async function main() {
  if (!existsSync(new URL('../dist/cli.js', import.meta.url))) {
    const isClone = existsSync(new URL('../package-lock.json', import.meta.url));
    await import(isClone ? '../scripts/setup.js' : '../scripts/build-aside.js');
  }
  // graphql-js and Express make costly checks for development unless they are told otherwise.
  process.env.NODE_ENV ??= 'production';
  await import('../dist/cli.js');
}

// No top-level await: an old Node has to parse this file to reach the message about its version.
main();

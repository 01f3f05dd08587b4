import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** The code and the modules of each of some pages in pages/. Vite runs apart, since Jest cannot load it. */
export async function bundlesOf(mode, ...pages) {
  const line = [join(__dirname, 'bundle.js'), mode, ...pages];
  return JSON.parse((await promisify(execFile)(process.execPath, line, { maxBuffer: 2 ** 24 })).stdout);
}

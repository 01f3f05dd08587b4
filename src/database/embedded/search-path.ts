import { resolve } from 'node:path';
import which from 'which';

/** Every program of this name that a shell would find, in order. Node cannot start Windows' .bat and .cmd files. */
export function searchPath(name: string): string[] {
  const found = which.sync(name, { all: true, nothrow: true, pathExt: '.exe' }) ?? [];
  return [...new Set(found.map((program) => resolve(program)))];
}

import { statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

export const programFile = (name: string): string => (process.platform === 'win32' ? `${name}.exe` : name);

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Every program of this name on `PATH`, in order. */
export function searchPath(name: string): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => folder !== '');
  return [...new Set(folders.map((folder) => resolve(folder, programFile(name))))].filter(isFile);
}

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folders: string[] = [];

afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** An empty folder that lasts as long as the test file. Its name has a space, as users' folders do. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'placar scratch-'));
  folders.push(folder);
  return folder;
}

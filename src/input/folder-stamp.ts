import { createHash } from 'node:crypto';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';

/**
 * A text that changes whenever a file in the folder does. Dotfiles, such as an editor's, do not count.
 * On Linux, Node 20's recursive `watch` loses a file that an editor replaces, so callers ask this again and again.
 */
export async function folderStamp(folder: string): Promise<string> {
  const names = await readdir(folder, { recursive: true }).catch(() => []);
  const hash = createHash('sha256');
  for (const name of names.filter((each) => !/(^|[\\/])\./.test(each)).sort()) {
    const file = await stat(join(folder, name)).catch(() => undefined);
    if (file?.isFile()) hash.update(`${name} ${file.size} ${file.mtimeMs}\n`);
  }
  return hash.digest('base64url');
}

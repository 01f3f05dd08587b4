import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { StartupError } from '#startup-error.ts';

const script = fileURLToPath(new URL('../../scripts/prisma-client.js', import.meta.url));

let preparing: Promise<unknown> | undefined;

/** Generates the Prisma client where it is missing. That runs in a process of its own, which it may end. */
export async function prepare(): Promise<void> {
  try {
    await (preparing ??= promisify(execFile)(process.execPath, [script]));
  } catch (error) {
    preparing = undefined;
    throw new StartupError(
      `Placar could not finish its set-up.\n${(error as { stderr?: string }).stderr ?? ''}`,
      { cause: error },
    );
  }
}

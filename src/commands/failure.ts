import { StartupError } from '#startup-error.ts';

/** An error as one message for the operator. Prisma puts the cause on its last line, after the call. */
export function explained(doing: string, error: unknown): StartupError {
  if (error instanceof StartupError) return error;
  const cause = (error instanceof Error ? error.message : String(error)).trim().split('\n').at(-1) ?? '';
  return new StartupError(`Could not ${doing}: ${cause}`, { cause: error });
}

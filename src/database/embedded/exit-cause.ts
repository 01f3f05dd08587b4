import { statfsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { StartupError } from '#startup-error.ts';

/** mongod fills the disk with a journal file of 100 MB, cannot log why it ends, and frees that file again. */
const FULL_BELOW_BYTES = 128 * 1024 * 1024;
const LONGEST_QUOTE = 200;
const EXIT_HEARD_WITHIN_MS = 500;

export interface Exit {
  readonly program: string;
  readonly code: number | null;
  readonly signal: NodeJS.Signals | null;
  /** The log, which is in the data folder. */
  readonly logFile: string;
  /** Its last errors. */
  readonly logged: readonly string[];
}

const denied = /Permission denied|Operation not permitted|read-only|FileNotOpen/i;

/** mongod has one name for a lock that is taken and for one that it may not open. */
export const isLocked = (logged: readonly string[]): boolean =>
  logged.some((line) => line.includes('DBPathInUse') && !denied.test(line));

export const diskFull = (folder: string): string =>
  `The disk that holds ${folder} is full. Free 1 GB on it, or move the folder and set PLACAR_DATA_DIR.`;

export const isOutOfSpace = (error: unknown): boolean =>
  ['ENOSPC', 'EDQUOT'].includes((error as NodeJS.ErrnoException).code ?? '');

function isFull(folder: string): boolean {
  try {
    const { bavail, bsize } = statfsSync(folder);
    return bavail * bsize < FULL_BELOW_BYTES;
  } catch {
    return false;
  }
}

function knownCause({ program, signal, logFile, logged }: Exit): string | undefined {
  const folder = dirname(logFile);
  const text = logged.join('\n');
  if (/No space left|Disk quota exceeded|"error":28,/.test(text)) return diskFull(folder);
  if (/Too many open files/.test(text))
    return 'It may open no more files. Raise the limit (`ulimit -n`, or LimitNOFILE for systemd) to 65536.';
  if (/Wrong mongod version|version of MongoDB is too recent|version incompatibility/i.test(text)) {
    const version = /compatibility version value '([\d.]+)'/.exec(text)?.[1];
    const maker = version ? `MongoDB ${version}` : 'another version of MongoDB';
    return `${folder} was made by ${maker}, and ${program} cannot open it. Put that version's mongod on PATH, or name it in PLACAR_MONGOD.`;
  }
  if (denied.test(text))
    return `This user may not write to all of ${folder}, as happens after a run with sudo. Make this user its owner again (\`chown -R\`).`;
  if (isFull(folder)) return diskFull(folder);
  if (/--repair|WT_TRY_SALVAGE|checksum error|\.wt: .*No such file/.test(text))
    return `Files in ${folder} are damaged or missing. Move the folder aside, and restore a backup with \`placar import\`.`;
  if (/SERVER-121912/.test(text))
    return 'It does not run on this Linux kernel as it is set up. Set GLIBC_TUNABLES=glibc.pthread.rseq=1, or update the kernel.';
  if (signal === 'SIGKILL') return 'If nobody killed it, the system ran out of memory.';
  return undefined;
}

/** Why a mongod ended and what to do about it, in two lines. Where that is not known, it quotes the log. */
export function exitCause(exit: Exit): string {
  const { program, code, signal, logFile, logged } = exit;
  const how = signal ? `was ended by ${signal}` : `exited with code ${code ?? 0}`;
  const telling = logged.findLast(
    (line) => !/^(Fatal assertion|\*\*\*aborting|Got signal|Writing fatal)/.test(line),
  );
  const cause = knownCause(exit) ?? telling?.replace(/\s+/g, ' ').slice(0, LONGEST_QUOTE) ?? '';
  return `${basename(program)} ${how}. Its log is ${logFile}\n${cause}`.trim();
}

/** The calls to a dying mongod fail just before its exit is heard of. Gives that exit if so, and else `error`. */
export function exitBehind(error: unknown, exited: Promise<string>): Promise<unknown> {
  return Promise.race([exited.then((why) => new StartupError(why)), sleep(EXIT_HEARD_WITHIN_MS, error)]);
}

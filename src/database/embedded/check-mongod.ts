import { execFile, type ExecFileException } from 'node:child_process';

const OLDEST_MAJOR = 8;

function whyItFailed(error: ExecFileException, stderr: string): string {
  if (error.code === 'ENOENT') return 'does not exist';
  if (error.code === 'EACCES') return 'is not a program that this user may run';
  if (error.signal === 'SIGILL') return 'needs a newer processor (AVX on x86, ARMv8.2-A on Arm)';
  return `does not run (${stderr.trim().split('\n')[0] || String(error.signal ?? error.code)})`;
}

/** What makes `program` unfit to embed, worded to follow its name, or nothing when it is fit. */
export function mongodFault(program: string): Promise<string | undefined> {
  return new Promise((resolve) => {
    execFile(program, ['--version'], { timeout: 60_000, env: process.env }, (error, stdout, stderr) => {
      const [, version, major] = /^db version v((\d+)\S*)/m.exec(stdout) ?? [];
      if (error) resolve(whyItFailed(error, stderr));
      else if (version === undefined) resolve('is not mongod');
      else if (Number(major) >= OLDEST_MAJOR) resolve(undefined);
      else resolve(`is MongoDB ${version}, and Placar needs ${OLDEST_MAJOR}.0 or later`);
    });
  });
}

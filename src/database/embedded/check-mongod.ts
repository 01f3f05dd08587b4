import { execFile, type ExecFileException } from 'node:child_process';

const OLDEST_MAJOR = 8;

function whyItFailed(error: ExecFileException, stderr: string): string {
  if (error.code === 'ENOENT') return 'does not exist';
  if (error.code === 'EACCES') return 'is not a program that this user may run';
  if (error.signal === 'SIGILL') return 'needs a newer processor (AVX on x86, ARMv8.2-A on Arm)';
  return `does not run (${stderr.trim().split('\n')[0] || String(error.signal ?? error.code)})`;
}

/** The version of `program`, or what makes it unfit to embed, worded to follow its name. */
export function checkMongod(program: string): Promise<{ version: string } | { fault: string }> {
  return new Promise((resolve) => {
    execFile(program, ['--version'], { timeout: 60_000, env: process.env }, (error, stdout, stderr) => {
      const [, version, major] = /^db version v((\d+)\S*)/m.exec(stdout) ?? [];
      if (error) resolve({ fault: whyItFailed(error, stderr) });
      else if (version === undefined) resolve({ fault: 'is not mongod' });
      else if (Number(major) >= OLDEST_MAJOR) resolve({ version });
      else resolve({ fault: `is MongoDB ${version}, and Placar needs ${OLDEST_MAJOR}.0 or later` });
    });
  });
}

export const isNewer = (version: string, than: string): boolean =>
  version.localeCompare(than, 'en', { numeric: true }) > 0;

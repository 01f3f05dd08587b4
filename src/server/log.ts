import { pino, type Logger } from 'pino';
import pretty from 'pino-pretty';

/** JSON lines on standard error, or lines for people where that is a terminal. */
export function createLog(level: string): Logger {
  const options = {
    level,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label: string) => ({ level: label }) },
  };
  return pino(
    options,
    process.stderr.isTTY
      ? pretty({ destination: 2, sync: true, singleLine: true, ignore: 'pid,hostname' })
      : process.stderr,
  );
}

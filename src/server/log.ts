import { pino, type Logger, type LoggerOptions } from 'pino';
import pretty from 'pino-pretty';
import { LogBudget } from './operating/log-budget.ts';
import { cleaned, printable, withoutSecrets } from './operating/log-text.ts';

type Output = NodeJS.WritableStream & { readonly isTTY?: boolean };

/** JSON lines on standard error, or lines for people where that is a terminal. */
export function createLog(
  level: string,
  secrets: readonly string[] = [],
  output: Output = process.stderr,
): Logger {
  const clean = (text: string) =>
    output.isTTY ? printable(withoutSecrets(text, secrets)) : withoutSecrets(text, secrets);
  const budget = new LogBudget((like, count) => log.warn({ like, count }, 'lines were left out'));
  const options: LoggerOptions = {
    level,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
    serializers: { err: (error: unknown) => error },
    hooks: {
      logMethod(args, write) {
        const message = args.find((each) => typeof each === 'string') ?? '';
        if (level === 'debug' || budget.allows(message))
          write.apply(this, cleaned(args, clean) as typeof args);
      },
      // JSON escapes only the first 32 control characters.
      streamWrite: (line) => `${printable(line.trimEnd())}\n`,
    },
  };
  const forPeople = { destination: output, singleLine: true, ignore: 'pid,hostname' };
  const log: Logger = pino(options, output.isTTY ? pretty(forPeople) : output);
  return log;
}

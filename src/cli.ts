import { Command } from 'commander';
import { readFileSync } from 'node:fs';
import { readConfig, settings, type Config } from './config.ts';
import { StartupError } from './startup-error.ts';

const { version, description } = JSON.parse(
  readFileSync(new URL('../package.json', import.meta.url), 'utf8'),
) as {
  version: string;
  description: string;
};

const program = new Command('placar')
  .description(description)
  .version(version)
  .showHelpAfterError('Try --help.');

/** A subcommand with these settings as its flags. */
function withSettings(name: string, names: readonly (keyof Config)[]): Command {
  const command = program.command(name);
  for (const { flag, about, variable, fallback } of names.map((each) => settings[each])) {
    const shown = typeof fallback === 'string' || typeof fallback === 'number' ? `, default ${fallback}` : '';
    command.option(flag, `${about} (${variable}${shown})`);
  }
  return command;
}

// Each command is loaded when it is run, so that --help needs neither Prisma nor Apollo.
withSettings('serve', Object.keys(settings) as (keyof Config)[])
  .description('run the server')
  .action(async (flags: Record<string, unknown>) => {
    const config = readConfig(flags, process.env);
    await (await import('./commands/serve.ts')).serve(config);
  });

const storage = ['databaseUrl', 'dataDir', 'mongod'] as const;
const unlessDash = (file: string | undefined) => (file === '-' ? undefined : file);

withSettings('export', storage)
  .description('write the whole journal as JSON Lines, also while a server runs')
  .argument('[file]', 'where to write, in place of standard output')
  .action(async (file: string | undefined, flags: Record<string, unknown>) => {
    const config = readConfig(flags, process.env);
    await (await import('./commands/export.ts')).exportTo(unlessDash(file), config);
  });

withSettings('import', storage)
  .description('fill an empty database from an export')
  .argument('[file]', 'what to read, in place of standard input')
  .action(async (file: string | undefined, flags: Record<string, unknown>) => {
    const config = readConfig(flags, process.env);
    await (await import('./commands/import.ts')).importFrom(unlessDash(file), config);
  });

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof StartupError ? `placar: ${error.message}` : error);
  process.exit(1);
}

import { Command } from 'commander';
import type { PerftFlags } from './commands/perft.ts';
import { readConfig, settings, type Config } from './config.ts';
import { description, version } from './manifest.ts';
import { StartupError } from './startup-error.ts';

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

withSettings('demo', ['port', 'host', 'publicUrl', 'open', 'apiKey', 'mongod'])
  .description('run a server on a temporary database, with every game being played')
  .action(async (flags: Record<string, unknown>) => {
    const config = readConfig(flags, process.env);
    await (await import('./commands/demo/demo.ts')).demo(config);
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

withSettings('import-pdn', storage)
  .description('store the checkers games of a PDN file, also while a server runs')
  .argument('<file>', 'what to read')
  .option('--variant <name>', 'the variant of games that name none (found by replaying when left out)')
  .action(async (file: string, { variant, ...flags }: { variant?: string }) => {
    const config = readConfig(flags, process.env);
    await (await import('./commands/import-pdn.ts')).importPdn(file, variant, config);
  });

program
  .command('perft')
  .description('count the sequences of so many checkers moves, to check a move generator')
  .requiredOption('--variant <name>', 'HOUSE, ENGLISH, BRAZILIAN, RUSSIAN or INTERNATIONAL')
  .requiredOption('--depth <moves>', 'how many moves deep')
  .option('--fen <position>', "where to start, in place of the variant's start")
  .action(async (flags: PerftFlags) => (await import('./commands/perft.ts')).printPerft(flags));

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof StartupError ? `placar: ${error.message}` : error);
  process.exit(1);
}

import { Command } from 'commander';
import type { PdnFlags } from './games/checkers/commands/import-pdn.ts';
import type { PerftFlags } from './games/checkers/commands/perft.ts';
import { readConfig, settings, settingsOf } from './config.ts';
import type { Setting } from './input/settings.ts';
import { description, version } from './manifest.ts';
import { modules } from './modules.ts';
import { StartupError } from './startup-error.ts';

const program = new Command('placar')
  .description(description)
  .version(version)
  .showHelpAfterError('Try --help.');

const configFrom = (flags: Record<string, unknown>) => readConfig(flags, process.env, modules);
const shared = (...names: (keyof typeof settings)[]) => names.map((name) => settings[name]);

/** A subcommand with these settings as its flags. */
function withSettings(name: string, flags: readonly Setting[]): Command {
  const command = program.command(name);
  for (const { flag, about, variable, fallback } of flags) {
    const shown = typeof fallback === 'string' || typeof fallback === 'number' ? `, default ${fallback}` : '';
    command.option(flag, `${about} (${variable}${shown})`);
  }
  return command;
}

// Each command is loaded when it is run, so that --help needs neither Prisma nor Apollo.
withSettings('serve', Object.values(settingsOf(modules)))
  .description('run the server')
  .action(async (flags: Record<string, unknown>) => {
    const config = configFrom(flags);
    await (await import('./commands/serve.ts')).serve(config);
  });

withSettings('demo', shared('port', 'host', 'publicUrl', 'open', 'apiKey', 'mongod'))
  .description('run a server on a temporary database, with every game being played')
  .action(async (flags: Record<string, unknown>) => {
    const config = configFrom(flags);
    await (await import('./commands/demo/demo.ts')).demo(config);
  });

const storage = shared('databaseUrl', 'dataDir', 'mongod');
const journal = [...storage, settings.load];
const unlessDash = (file: string | undefined) => (file === '-' ? undefined : file);

withSettings('export', journal)
  .description('write the whole journal as JSON Lines, also while a server runs')
  .argument('[file]', 'where to write, in place of standard output')
  .action(async (file: string | undefined, flags: Record<string, unknown>) => {
    const config = configFrom(flags);
    await (await import('./commands/export.ts')).exportTo(unlessDash(file), config);
  });

withSettings('import', journal)
  .description('fill an empty database from an export')
  .argument('[file]', 'what to read, in place of standard input')
  .action(async (file: string | undefined, flags: Record<string, unknown>) => {
    const config = configFrom(flags);
    await (await import('./commands/import.ts')).importFrom(unlessDash(file), config);
  });

withSettings('rebuild', journal)
  .description('make snapshots, lists and owed tasks again from the journal, while no server runs')
  .action(async (flags: Record<string, unknown>) => {
    const config = configFrom(flags);
    await (await import('./commands/rebuild.ts')).rebuildFromJournal(config);
  });

withSettings('tasks', storage)
  .description('list the parked tasks with their cause, also while a server runs')
  .option('--retry [id]', 'try them all again, or the one with this id')
  .action(async ({ retry, ...flags }: { retry?: string | true }) => {
    const config = configFrom(flags);
    await (await import('./commands/tasks.ts')).parkedTasks(retry, config);
  });

withSettings('import-pdn', storage)
  .description('store the checkers games of a PDN file, also while a server runs')
  .argument('<file>', 'what to read')
  .option('--variant <name>', 'the variant of games that name none (found by replaying when left out)')
  .option('--encoding <name>', 'such as windows-1250 (detected when left out)')
  .option('--dry-run', 'print the report, and store nothing')
  .action(async (file: string, { variant, encoding, dryRun, ...flags }: PdnFlags) => {
    const config = configFrom(flags);
    await (
      await import('./games/checkers/commands/import-pdn.ts')
    ).importPdn(file, { variant, encoding, dryRun }, config);
  });

program
  .command('update-mongod')
  .description('install a newer MongoDB 8.0 for the embedded database, also while a server runs')
  .argument('[version]', 'such as 8.0.39, in place of the newest that is found')
  .action(async (wanted?: string) => (await import('./commands/update-mongod.ts')).updateMongod(wanted));

program
  .command('perft')
  .description('count the sequences of so many checkers moves, to check a move generator')
  .requiredOption('--variant <name>', 'HOUSE, ENGLISH, BRAZILIAN, RUSSIAN or INTERNATIONAL')
  .requiredOption('--depth <moves>', 'how many moves deep')
  .option('--fen <position>', "where to start, in place of the variant's start")
  .action(async (flags: PerftFlags) =>
    (await import('./games/checkers/commands/perft.ts')).printPerft(flags),
  );

try {
  await program.parseAsync();
  // In Node's own way of ending, Prisma's engine is taken apart while it still closes connections, and may print a panic.
  process.once('beforeExit', () => process.exit());
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(`placar: ${error.message}`);
  process.exit(1);
}

import { Command } from 'commander';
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

async function generatePrismaClient(): Promise<void> {
  await import(new URL('../scripts/prisma-client.js', import.meta.url).href);
}

/** A subcommand that uses a database, with these settings as its flags. */
function withSettings(name: string, flags: readonly Setting[]): Command {
  const command = program.command(name).hook('preAction', generatePrismaClient);
  for (const { flag, about, variable, fallback } of flags) {
    const shown = typeof fallback === 'string' || typeof fallback === 'number' ? `, default ${fallback}` : '';
    command.option(flag, `${about} (${variable}${shown})`);
  }
  return command;
}

// Each command is loaded when it is run, so that --help needs neither Prisma nor Apollo.
program
  .command('new')
  .description('write a project with a small whole game, to change into your own')
  .argument('<name>', "the game's name, which is also its folder's, or a path that ends with it")
  .action(async (path: string) => (await import('./commands/project/new.ts')).newProject(path));

withSettings('serve', Object.values(settingsOf(modules)))
  .description('run the server')
  .action(async (flags: Record<string, unknown>) => {
    const config = configFrom(flags);
    await (await import('./commands/serve.ts')).serve(config);
  });

withSettings('dev', Object.values(settingsOf(modules)))
  .description('serve a game of your own, and start it again on each change')
  .option('--watch <folder>', 'where the source is', 'src')
  .option('--build <command>', 'what to run before each start')
  .action(async (flags: { watch: string; build?: string }) => {
    const config = configFrom(flags);
    await (await import('./commands/project/dev.ts')).dev(config, flags);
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

withSettings('check', journal)
  .description('replay stored games through your rules and name those that differ, also while a server runs')
  .option('--accept', 'let them stand as these rules have them, while no server runs')
  .action(async ({ accept = false, ...flags }: { accept?: boolean }) => {
    const config = configFrom(flags);
    await (await import('./commands/check.ts')).checkStoredGames(accept, config);
  });

withSettings('tasks', storage)
  .description('list the parked tasks with their cause, also while a server runs')
  .option('--retry [id]', 'try them all again, or the one with this id')
  .action(async ({ retry, ...flags }: { retry?: string | true }) => {
    const config = configFrom(flags);
    await (await import('./commands/tasks.ts')).parkedTasks(retry, config);
  });

program
  .command('update-mongod')
  .description('install a newer MongoDB 8.0 for the embedded database, also while a server runs')
  .argument('[version]', 'such as 8.0.39, in place of the newest that is found')
  .action(async (wanted?: string) => (await import('./commands/update-mongod.ts')).updateMongod(wanted));

for (const module of modules)
  module.subcommands?.({
    subcommand: (name) => program.command(name),
    onDatabase: (name) => withSettings(name, storage),
    configFrom,
    modules,
  });

try {
  await program.parseAsync();
  // In Node's own way of ending, Prisma's engine is taken apart while it still closes connections, and may print a panic.
  process.once('beforeExit', () => process.exit());
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(`placar: ${error.message}`);
  process.exit(1);
}

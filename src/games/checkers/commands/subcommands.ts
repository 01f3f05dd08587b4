import type { CommandLine } from '#api/module.ts';
import type { PdnFlags } from './import-pdn.ts';
import type { PerftFlags } from './perft.ts';
import type { UndoFlags } from './undo-pdn.ts';

export function subcommands({ subcommand, onDatabase, configFrom, modules }: CommandLine): void {
  onDatabase('import-pdn')
    .description('store the checkers games of a PDN file, also while a server runs')
    .argument('<file>', 'what to read')
    .option('--variant <name>', 'the variant of games that name none (found by replaying when left out)')
    .option('--encoding <name>', 'such as windows-1250 (detected when left out)')
    .option('--import <id>', 'add the games to this earlier import, such as one that was cut off')
    .option('--dry-run', 'print the report, and store nothing')
    .action(async (file: string, flags: PdnFlags) => {
      const config = configFrom({ ...flags });
      await (await import('./import-pdn.ts')).importPdn(file, flags, config, modules);
    });

  onDatabase('undo-pdn')
    .description('remove the checkers games that one PDN import stored, also while a server runs')
    .argument('[import]', 'its id, as import-pdn printed it (the imports are listed when left out)')
    .option('--restore', 'bring back what undoing it removed')
    .action(async (id: string | undefined, flags: UndoFlags) => {
      const config = configFrom({ ...flags });
      await (await import('./undo-pdn.ts')).undoPdn(id, flags, config, modules);
    });

  subcommand('perft')
    .description('count the sequences of so many checkers moves, to check a move generator')
    .requiredOption('--variant <name>', 'HOUSE, ENGLISH, BRAZILIAN, RUSSIAN or INTERNATIONAL')
    .requiredOption('--depth <moves>', 'how many moves deep')
    .option('--fen <position>', "where to start, in place of the variant's start")
    .action(async (flags: PerftFlags) => (await import('./perft.ts')).printPerft(flags));
}

import type { Command } from 'commander';

const FILES = 'PGN files; - is standard input';

export function addPgnCommand(program: Command): void {
  const pgn = program.command('pgn').description('check or clean up chess games');
  pgn
    .command('check')
    .description('replay every game, and report the bad ones')
    .argument('<files...>', FILES)
    .option('--json', 'print a line of JSON for each game')
    .action(async (files: string[], { json = false }: { json?: boolean }) =>
      (await import('../pgn/check.ts')).check(files, json),
    );
  pgn
    .command('format')
    .description('write clean PGN, keeping tags, comments, glyphs and variations')
    .argument('<files...>', FILES)
    .action(async (files: string[]) => (await import('../pgn/format.ts')).format(files));
}

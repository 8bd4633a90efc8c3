import type { Command } from 'commander';

export function addUciCommand(program: Command): void {
  program
    .command('uci')
    .description('be a chess engine for a program that speaks UCI')
    .action(async () => (await import('../uci/engine.ts')).runEngine(`twoply ${program.version()}`));
}

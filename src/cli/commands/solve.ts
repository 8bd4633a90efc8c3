import type { Command } from 'commander';
import { ok } from '../../core/result.ts';
import { answerLines } from '../positions.ts';

/** A score after the moves, as in this command's own output and in published test sets. */
const GIVEN_SCORE = /(?<=^[^\s,;]{2,})[\s,;]+[-+−]?1?\d$|(?<=^[^\s,;])[\s,;]+([-+−]1?\d|0)$/;

export function addSolveCommand(program: Command): void {
  program
    .command('solve')
    .description('read one Connect Four position a line, and print each with its exact score')
    .option('--no-book', 'search even the positions that the opening book has')
    .option('--each', 'print a score for each column, or - for a full one')
    .action(solve);
}

async function solve({ book, each }: { readonly book: boolean; readonly each?: boolean }): Promise<void> {
  const { Connect4Solver } = await import('../../bots/solver/solver.ts');
  const solver = new Connect4Solver({ book });
  if (process.stdin.isTTY) process.stderr.write('Type a position, such as 4455 or ddee. Ctrl+D ends.\n');
  await answerLines((line) => {
    const position = line.trim().replace(GIVEN_SCORE, '').replace(/[\s,]/g, '');
    const scores = each ? solver.scoreColumns(position) : solver.score(position);
    return scores.ok ? ok([position, ...[scores.value].flat().map((score) => score ?? '-')].join(' ')) : scores;
  });
}

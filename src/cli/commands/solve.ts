import type { Command } from 'commander';
import { ok } from '../../core/result.ts';
import { wholeNumber } from '../arguments.ts';
import { orExit, USAGE_ERROR } from '../exit.ts';
import { answerLines } from '../positions.ts';

interface SolveFlags {
  readonly rows: number;
  readonly columns: number;
  readonly book: boolean;
  readonly each?: boolean;
}

export function addSolveCommand(program: Command): void {
  program
    .command('solve')
    .description('read one Connect Four position a line, and print each with its exact score')
    .option('--rows <number>', 'the height of the board', wholeNumber(1), 6)
    .option('--columns <number>', 'its width; (rows + 1) * columns must be at most 64', wholeNumber(1), 7)
    .option('--no-book', 'search even the positions that the opening book has')
    .option('--each', 'print a score for each column, or - for a full one')
    .action(solve);
}

async function solve({ each, ...settings }: SolveFlags): Promise<void> {
  const { SolverBoard } = await import('../../bots/solver/board.ts');
  const { Connect4Solver } = await import('../../bots/solver/solver.ts');
  const { joinMoves, parseSolverLine } = await import('../solver-line.ts');
  const board = orExit(SolverBoard.create(settings.rows, settings.columns), USAGE_ERROR);
  const solver = new Connect4Solver(settings);
  if (process.stdin.isTTY) process.stderr.write('Type a position, such as 4455 or ddee. Ctrl+C ends.\n');
  await answerLines((line) => {
    const moves = parseSolverLine(board, line);
    if (!moves.ok) return moves;
    const position = moves.value.join(' ');
    const scores = each ? solver.scoreColumns(position) : solver.score(position);
    if (!scores.ok) return scores;
    return ok([joinMoves(moves.value), ...[scores.value].flat().map((score) => score ?? '-')].join(' '));
  });
}

import type { Command } from 'commander';
import { fail, ok, type Result } from '../../core/result.ts';
import { answerLines } from '../positions.ts';

/** A score after the moves, as in this command's own output and in published test sets. */
const GIVEN_SCORE = /(?<=^\S{2,}) [-+−]?1?\d$|(?<=^\S) ([-+−]1?\d|0)$|^\+1$/;
/** Our output for the empty board and for four first moves, which also reads as one move or two. */
const AMBIGUOUS = /^( 1|[17] 2|[26] 1)$/;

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
  if (process.stdin.isTTY) process.stderr.write('Type a position, such as 4455 or ddee. Ctrl+C ends.\n');
  await answerLines((line) => {
    const moves = movesIn(line);
    if (!moves.ok) return moves;
    const position = moves.value;
    const scores = each ? solver.scoreColumns(position) : solver.score(position);
    return scores.ok ? ok([position, ...[scores.value].flat().map((score) => score ?? '-')].join(' ')) : scores;
  });
}

/** Without a score, or a spreadsheet's quotes and separators. */
function movesIn(line: string): Result<string> {
  if (AMBIGUOUS.test(line)) {
    const cure = 'write moves without spaces, or a score with its sign';
    return fail('bad-position', `the last ${line.at(-1)} could be a move or a score: ${cure}`);
  }
  const fields = line.replace(/"([^"]*)"/g, '$1').split(/[\s,;]+/);
  return ok(fields.join(' ').trim().replace(GIVEN_SCORE, '').replaceAll(' ', ''));
}

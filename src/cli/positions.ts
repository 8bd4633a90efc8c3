import type { Rules } from '../core/game.ts';
import { parsePosition } from '../core/position.ts';
import { plainText } from '../core/text.ts';
import { INVALID_INPUT, orExit } from './exit.ts';
import { readLines } from './terminal/lines.ts';

/**
 * The states that `--position` stands for: the start, one position, or with `-` one for each line of input. A bad
 * line is reported, and the next is read.
 */
export async function* positionsOf<State>(rules: Rules<State>, flag: string | undefined): AsyncGenerator<State> {
  if (flag !== '-') {
    yield flag === undefined ? rules.initial : orExit(parsePosition(rules, flag), INVALID_INPUT);
    return;
  }
  let number = 0;
  for await (const line of readLines(process.stdin)) {
    number++;
    if (line.trimStart().startsWith('#')) continue;
    const state = parsePosition(rules, line);
    if (state.ok) yield state.value;
    // Where a position is its moves, a blank line is the start. Elsewhere it is only a blank line.
    else if (line.trim() !== '') {
      process.stderr.write(`line ${number}: ${plainText(state.error.message)}\n`);
      process.exitCode = INVALID_INPUT;
    }
  }
}

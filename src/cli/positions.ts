import type { Rules } from '../core/game.ts';
import { parsePosition } from '../core/position.ts';
import { ok, type Result } from '../core/result.ts';
import { INVALID_INPUT, orExit } from './exit.ts';
import { readLines } from './terminal/lines.ts';
import { Output } from './terminal/output.ts';
import { printError } from './terminal/print.ts';

/**
 * Prints an answer for the `--position` flag: for the start if it is absent, or for each line of input if it is `-`.
 */
export async function answerPositions<State>(
  rules: Rules<State>,
  flag: string | undefined,
  answer: (state: State) => Result<string>,
): Promise<void> {
  const answerTo = (text: string | undefined): Result<string> => {
    const state = text === undefined ? ok(rules.initial) : parsePosition(rules, text);
    return state.ok ? answer(state.value) : state;
  };
  if (flag === '-') await answerLines(answerTo);
  else process.stdout.write(`${orExit(answerTo(flag), INVALID_INPUT)}\n`);
}

/** Prints an answer to each line of input as soon as it has one. A bad line is reported, and the next is read. */
export async function answerLines(answer: (line: string) => Result<string>): Promise<void> {
  const output = new Output();
  let number = 0;
  for await (const line of readLines(process.stdin)) {
    number++;
    if (line.trimStart().startsWith('#')) continue;
    const answered = answer(line);
    if (answered.ok) {
      await output.write(`${answered.value}\n`);
      await output.flush();
    } else if (line.trim() !== '') {
      // In a game whose positions are lists of moves, a blank line is the start. In any other, it is skipped silently.
      printError(`line ${number}: ${answered.error.message}`);
      process.exitCode = INVALID_INPUT;
    }
  }
}

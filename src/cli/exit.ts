import type { Result } from '../core/result.ts';
import { printError } from './terminal/print.ts';

/** The exit status for input that is invalid, such as an illegal move or a damaged file. */
export const INVALID_INPUT = 1;
/** The exit status for a command that was called wrongly, such as with an unknown flag. */
export const USAGE_ERROR = 2;

/** Ends a command with a one-line reason and an exit status. */
export class CommandError extends Error {
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

/** The value of a result. A refusal ends the command. */
export function orExit<Value>(result: Result<Value>, status: number): Value {
  if (!result.ok) throw new CommandError(result.error.message, status);
  return result.value;
}

/** Runs a command's body, and turns a `CommandError` into its message and status. */
export async function runCommand(name: string, body: () => Promise<void>): Promise<void> {
  // A reader such as `head` may close the pipe early, which is not an error.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });
  try {
    await body();
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    printError(`${name}: ${error.message}`);
    process.exitCode = error.status;
  }
}

// A line may quote a file, a bot or a game file, so its control characters are made harmless before it is printed.
import { plainText } from '../../core/text.ts';

export function printLine(line: string): void {
  process.stdout.write(`${plainText(line)}\n`);
}

/** For errors, warnings and anything else that is not the command's result. */
export function printError(line: string): void {
  process.stderr.write(`${plainText(line)}\n`);
}

/** A number with its noun: "1 game", "2 games". */
export function countOf(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}

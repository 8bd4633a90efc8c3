import { plainText } from '../../core/text.ts';
import type { Drawing } from './draw.ts';
import { readLines } from './lines.ts';
import { printError } from './print.ts';

const CLEAR = '\u001b[H\u001b[2J\u001b[3J';

/**
 * Prompts and output on the standard streams. Text may come from a saved file or a game file, so control characters are
 * replaced by visible symbols here, where no caller can forget to. Only a `Drawing` may carry escape codes.
 */
export class Terminal {
  /** Only a terminal gets colour, and not under NO_COLOR. */
  readonly colour: boolean = Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  private lines: AsyncGenerator<string, undefined> | undefined;

  /** Prints one or more lines. */
  say(text: string | Drawing): void {
    const safe = typeof text === 'string' ? plainLines(text) : text.painted;
    process.stdout.write(`${safe}\n`);
  }

  /** Clears the screen and its scrollback. A dumb terminal cannot do that, so it gets blank lines instead. */
  clear(): void {
    if (process.stdout.isTTY) process.stdout.write(process.env.TERM === 'dumb' ? '\n'.repeat(100) : CLEAR);
  }

  printError(text: string): void {
    printError(text);
  }

  /** The next line without the space around it, or `undefined` at the end of input. */
  async ask(prompt: string): Promise<string | undefined> {
    process.stdout.write(`${plainText(prompt)} `);
    this.lines ??= readLines(process.stdin);
    const { value } = await this.lines.next();
    const wasEchoed = value !== undefined && process.stdin.isTTY && process.stdout.isTTY;
    if (!wasEchoed) process.stdout.write('\n');
    return value?.trim();
  }

  /** Stops reading standard input, which would otherwise keep the process alive. */
  async close(): Promise<void> {
    await this.lines?.return(undefined);
  }
}

/** Tabs stay, since a game's own notation may need them. */
function plainLines(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(/[^\n\t]+/g, plainText);
}

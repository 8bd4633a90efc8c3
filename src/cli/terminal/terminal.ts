import { readLines } from './lines.ts';

const CLEAR = '\u001b[H\u001b[2J\u001b[3J';

/** A conversation on the standard streams. */
export class Terminal {
  /** Only a terminal gets colour, and not under NO_COLOR. */
  readonly colour: boolean = Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  private lines: AsyncGenerator<string, undefined> | undefined;

  say(text: string): void {
    process.stdout.write(`${text}\n`);
  }

  /** Wipes the screen and what has scrolled off it. Where that cannot be done, it pushes it out of sight. */
  clear(): void {
    if (process.stdout.isTTY) process.stdout.write(process.env.TERM === 'dumb' ? '\n'.repeat(100) : CLEAR);
  }

  complain(text: string): void {
    process.stderr.write(`${text}\n`);
  }

  /** The next line without the space around it, or `undefined` at the end of input. */
  async ask(prompt: string): Promise<string | undefined> {
    process.stdout.write(`${prompt} `);
    this.lines ??= readLines(process.stdin);
    const { value } = await this.lines.next();
    const wasEchoed = value !== undefined && process.stdin.isTTY && process.stdout.isTTY;
    if (!wasEchoed) process.stdout.write('\n');
    return value?.trim();
  }

  /** Lets go of standard input, which would keep the program alive. */
  async close(): Promise<void> {
    await this.lines?.return(undefined);
  }
}

import { type ChildProcessByStdio, spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { fail, ok, type Result } from '../../core/result.ts';
import { explainError } from '../system-error.ts';
import { readLines } from '../terminal/lines.ts';
import { killFamily } from './kill-family.ts';

/** In milliseconds: how long a program has to leave by itself. */
const FAREWELL_TIME = 300;

/** Another program, spoken to in lines. No shell is involved, and what it writes to standard error shows as it is. */
export class Child {
  /** Settles once the program is running, with the reason if it is not. */
  readonly started: Promise<string | undefined>;
  private readonly process: ChildProcessByStdio<Writable, Readable, null>;
  private readonly lines: AsyncGenerator<string, undefined>;
  private readonly ended: Promise<string>;

  constructor([program = '', ...args]: readonly string[]) {
    const child = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
    this.process = child;
    this.lines = readLines(child.stdout);
    // Writing to a program that has died fails, but its death is reported when its answer is read.
    child.stdin.on('error', () => undefined);
    this.started = new Promise((settle) => {
      child.on('spawn', () => settle(undefined)).on('error', (error) => settle(explainError(error)));
    });
    this.ended = new Promise((settle) => {
      child.on('exit', (status, signal) => settle(signal ? `crashed with ${signal}` : `exited with status ${status}`));
      child.on('error', (error) => settle(`could not be started: ${explainError(error)}`));
    });
  }

  send(lines: readonly string[]): void {
    this.process.stdin.write(lines.map((line) => `${line}\n`).join(''));
  }

  /** Reads until `pick` finds an answer in a line. After a failure, the program is of no more use. */
  async read<Answer>(patience: number, pick: (line: string) => Answer | undefined): Promise<Result<Answer>> {
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<Result<Answer>>((settle) => {
      timer = setTimeout(() => settle(fail('hung', `gave no answer within ${patience / 1000} s`)), patience);
    });
    const answer = await Promise.race([this.findAnswer(pick), late]);
    clearTimeout(timer);
    return answer;
  }

  close(lastWords: readonly string[] = []): void {
    const { process: child } = this;
    this.send(lastWords);
    child.stdin.end();
    const timer = setTimeout(() => killFamily(child), FAREWELL_TIME);
    void this.ended.then(() => {
      clearTimeout(timer);
      child.stdout.destroy();
    });
  }

  private async findAnswer<Answer>(pick: (line: string) => Answer | undefined): Promise<Result<Answer>> {
    for (;;) {
      // Closing the program breaks off a read that had been given up on.
      const { value: line } = await this.lines.next().catch(() => ({ value: undefined }));
      if (line === undefined) return fail('crashed', await this.ended);
      const answer = pick(line.trim());
      if (answer !== undefined) return ok(answer);
    }
  }
}

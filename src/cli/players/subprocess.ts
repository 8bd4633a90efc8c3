import { type ChildProcessByStdio, spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { fail, ok, type Result } from '../../core/result.ts';
import { explainError } from '../system-error.ts';
import { readLines } from '../terminal/lines.ts';
import { killProcessTree } from './kill-process-tree.ts';
import type { Supervisor } from './supervisor.ts';

export type BotProcess = ChildProcessByStdio<Writable, Readable, Readable | null>;

/** How long a program has to exit by itself before it is killed. */
const EXIT_TIMEOUT_MS = 300;

/** A child process that is sent lines and answers in lines. It runs without a shell. */
export class Subprocess {
  /** Resolves to `undefined` once the program is running, or to the reason why it could not start. */
  readonly started: Promise<string | undefined>;
  private readonly process: BotProcess;
  private readonly lines: AsyncGenerator<string, undefined>;
  private readonly ended: Promise<string>;

  constructor([program = '', ...args]: readonly string[], supervisor?: Supervisor) {
    const child: BotProcess =
      supervisor?.spawn(program, args) ?? spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
    this.process = child;
    this.lines = readLines(child.stdout);
    // Writing to a program that has died fails, but its death is reported when its answer is read.
    child.stdin.on('error', () => undefined);
    this.started = new Promise((resolve) => {
      child.on('spawn', () => resolve(undefined)).on('error', (error) => resolve(explainError(error)));
    });
    this.ended = new Promise((resolve) => {
      child.on('exit', (status, signal) => resolve(signal ? `crashed with ${signal}` : `exited with status ${status}`));
      child.on('error', (error) => resolve(`could not be started: ${explainError(error)}`));
    });
  }

  send(lines: readonly string[]): void {
    this.process.stdin.write(lines.map((line) => `${line}\n`).join(''));
  }

  /** Reads until `pick` finds an answer in a line. After a failure, the program is of no more use. */
  async read<Answer>(timeout: number, pick: (line: string) => Answer | undefined): Promise<Result<Answer>> {
    let timer: NodeJS.Timeout | undefined;
    const timedOut = new Promise<Result<Answer>>((resolve) => {
      const giveUp = (): void => resolve(fail('hung', `gave no answer within ${timeout / 1000} s`));
      // If we were suspended, as by Ctrl+Z, an answer may be waiting in the pipe. Node reads it before an immediate.
      timer = setTimeout(() => setImmediate(giveUp), timeout);
    });
    const answer = await Promise.race([this.findAnswer(pick), timedOut]);
    clearTimeout(timer);
    return answer;
  }

  close(finalLines: readonly string[] = []): void {
    const { process: child } = this;
    this.send(finalLines);
    child.stdin.end();
    const timer = setTimeout(() => killProcessTree(child), EXIT_TIMEOUT_MS);
    void this.ended.then(() => {
      clearTimeout(timer);
      child.stdout.destroy();
    });
  }

  private async findAnswer<Answer>(pick: (line: string) => Answer | undefined): Promise<Result<Answer>> {
    for (;;) {
      // After a timeout this read is still waiting, and closing the program rejects it. That counts as the end.
      const { value: line } = await this.lines.next().catch(() => ({ value: undefined }));
      if (line === undefined) return fail('crashed', await this.ended);
      const answer = pick(line.trim());
      if (answer !== undefined) return ok(answer);
    }
  }
}

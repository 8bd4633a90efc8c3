import { type ChildProcess, spawn } from 'node:child_process';
import type { Readable } from 'node:stream';
import type { BotProcess } from './subprocess.ts';

/** Windows has no process groups. There, Node puts its children in a job object, which ends them when Node exits. */
const HAS_PROCESS_GROUPS = process.platform !== 'win32';

/** Waits for the end of its input, and then kills the process group whose id is its argument. */
const WATCHDOG_SCRIPT = 'read -r line; kill -s KILL -- "-$1"';

/** How long to wait for the rest of a dead program's error output, whose pipe a process outside its group may hold. */
const DRAIN_TIMEOUT_MS = 500;

/**
 * Starts a bot's programs so that nothing of them is left running. Each gets a process group of its own, which is
 * killed when the program exits, or when we do. Ctrl+C does not reach that group, so it is not mistaken for a crash.
 */
export class Supervisor {
  private readonly onErrorOutput: ((bytes: Buffer) => void) | undefined;
  private readonly endings: Promise<unknown>[] = [];

  /** Without `onErrorOutput`, the programs share our standard error. */
  constructor(onErrorOutput?: (bytes: Buffer) => void) {
    this.onErrorOutput = onErrorOutput;
  }

  spawn(program: string, args: readonly string[]): BotProcess {
    const { onErrorOutput } = this;
    const child = spawn(program, args, {
      stdio: ['pipe', 'pipe', onErrorOutput ? 'pipe' : 'inherit'],
      detached: HAS_PROCESS_GROUPS,
    });
    if (child.pid !== undefined) {
      if (onErrorOutput) child.stderr?.on('data', onErrorOutput);
      const watchdog = HAS_PROCESS_GROUPS ? startWatchdog(child.pid) : undefined;
      this.endings.push(cleanUpAfter(child, watchdog));
    }
    // The first two streams are pipes, which the types of `spawn` cannot tell when the third one varies.
    return child as BotProcess;
  }

  /** Resolves once every program has exited, and all of its error output has been passed on. */
  async allEnded(): Promise<void> {
    await Promise.all(this.endings);
  }
}

/**
 * No code of ours runs after SIGKILL, but the system then closes our end of the watchdog's input. The watchdog is in a
 * group of its own too, so that a signal to our group leaves it to do its work.
 */
function startWatchdog(group: number): ChildProcess {
  const args = ['-c', WATCHDOG_SCRIPT, 'twoply-watchdog', String(group)];
  // A system without a shell only loses this protection.
  return spawn('/bin/sh', args, { stdio: ['pipe', 'ignore', 'ignore'], detached: true }).on('error', () => undefined);
}

async function cleanUpAfter(child: ChildProcess, watchdog: ChildProcess | undefined): Promise<void> {
  await new Promise((resolve) => child.once('exit', resolve));
  if (watchdog) {
    killGroup(child.pid as number);
    watchdog.kill('SIGKILL');
  }
  if (child.stderr) await drain(child.stderr);
}

function killGroup(group: number): void {
  try {
    process.kill(-group, 'SIGKILL');
  } catch {
    // The program has left nothing behind.
  }
}

async function drain(stream: Readable): Promise<void> {
  if (stream.closed) return;
  const timer = setTimeout(() => stream.destroy(), DRAIN_TIMEOUT_MS);
  await new Promise((resolve) => stream.once('close', resolve));
  clearTimeout(timer);
}

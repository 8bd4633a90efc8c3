import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

const CLONE = fileURLToPath(new URL('../..', import.meta.url));

/** `home` is the folder of an installed copy. */
export const pathOf = (command, home = CLONE) => join(home, 'dist', 'cli', `${command}.js`);

/** Runs a built command to its end. */
export function run(command, args, input = '', { nodeFlags = [], home = CLONE, ...options } = {}) {
  const { stdout, stderr, status } = spawnSync(process.execPath, [...nodeFlags, pathOf(command, home), ...args], {
    input,
    encoding: 'utf8',
    timeout: 50_000,
    maxBuffer: 2 ** 28,
    ...options,
  });
  return { stdout, stderr, status, lastLine: stdout.trimEnd().split('\n').at(-1) };
}

/** Starts a built command, to talk to it. */
export function start(command, args, { home = CLONE, ...options } = {}) {
  const child = spawn(process.execPath, [pathOf(command, home), ...args], options);
  onTestFinished(() => void child.kill());
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk;
    });
  }
  return {
    child,
    output: () => output,
    waitFor: (text) => expect.poll(() => output, { timeout: 20_000 }).toContain(text),
    exited: once(child, 'close').then(([status]) => status),
  };
}

/** Starts `twoply serve` on loopback. */
export async function serve(database, flags = ['--port', '0'], options = {}) {
  const server = start('twoply', ['serve', '--database', database, ...flags], options);
  await server.waitFor('twoply is at');
  return { ...server, url: /twoply is at (\S+)/.exec(server.output())[1] };
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'twoply-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const lines = (...typed) => `${typed.flat().join('\n')}\n`;

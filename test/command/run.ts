import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

export const pathOf = (command) => fileURLToPath(new URL(`../../dist/cli/${command}.js`, import.meta.url));

/** Runs a built command to its end. */
export function run(command, args, input = '', { nodeFlags = [], ...options } = {}) {
  const { stdout, stderr, status } = spawnSync(process.execPath, [...nodeFlags, pathOf(command), ...args], {
    input,
    encoding: 'utf8',
    timeout: 50_000,
    maxBuffer: 2 ** 28,
    ...options,
  });
  return { stdout, stderr, status, lastLine: stdout.trimEnd().split('\n').at(-1) };
}

/** Starts a built command, to talk to it. */
export function start(command, args, options = {}) {
  const child = spawn(process.execPath, [pathOf(command), ...args], options);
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
export async function serve(database, flags = ['--port', '0']) {
  const server = start('twoply', ['serve', '--database', database, ...flags]);
  await server.waitFor('twoply is at');
  return { ...server, url: /twoply is at (\S+)/.exec(server.output())[1] };
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'twoply-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const lines = (...typed) => `${typed.flat().join('\n')}\n`;

// Bots for the tests of the commands that run other programs.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from './run.ts';

/** A BOT that runs some code on each of its turns. That code has the turn's lines in `told`, by their first words. */
export function botThat(onGo) {
  const path = join(temporaryFolder(), 'bot.cjs');
  const source = `const fs = require('fs');
    const told = {};
    require('readline').createInterface(process.stdin).on('line', (line) => {
      const [heading, ...words] = line.split(' ');
      told[heading] = words;
      if (heading === 'go') { ${onGo} }
    });`;
  fs.writeFileSync(path, source);
  return `run:"${process.execPath}" "${path}"`;
}

export const FIRST_MOVE = 'console.log(told.moves[0]);';

/** A process that has exited, but that no parent has waited for, is still listed with the state Z. */
export function isRunning(pid) {
  return /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout);
}

import { writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { quote } from '../../core/text.ts';
import { isGameId } from '../../core/validate-game.ts';
import { isReservedId } from '../../games/catalogue.ts';
import { starterGame } from '../author/starter-game.ts';
import { CommandError, INVALID_INPUT, USAGE_ERROR } from '../exit.ts';
import { explainError } from '../system-error.ts';

export function addNewCommand(program: Command): void {
  program
    .command('new')
    .description('start a game file in the current folder')
    .argument('<name>', 'letters, digits, hyphens and underscores')
    .action((name: string) => writeGame(name.replace(/\.ts$/, '')));
}

function writeGame(name: string): void {
  const [id, file] = [name.toLowerCase(), `${name}.ts`];
  if (!isGameId(name)) {
    throw new CommandError(
      `${quote(name)} cannot name a game. Use 1 to 40 letters, digits, hyphens and underscores.`,
      USAGE_ERROR,
    );
  }
  if (isReservedId(id)) throw new CommandError(`${quote(id)} is a built-in game. Choose another name.`, USAGE_ERROR);
  const title = name.replace(/[-_]+/g, ' ').replace(/^./, (letter) => letter.toUpperCase());
  try {
    writeFileSync(file, starterGame(id, title.trim()), { flag: 'wx' });
  } catch (error) {
    throw new CommandError(`Cannot write ${file}: ${explainError(error)}.`, INVALID_INPUT);
  }
  const steps = [`dev ${file}`, `play ${file} --vs hard`, `check ${file}`, `build ${file} --out site`];
  // Someone who needs npx for this command needs it for those too.
  const command = process.env.npm_command === 'exec' ? 'npx twoply' : 'twoply';
  process.stdout.write(`Wrote ${file}. Try:\n${steps.map((step) => `  ${command} ${step}\n`).join('')}`);
}

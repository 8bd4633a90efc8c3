import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';

/**
 * Debian keeps games off root's PATH.
 * @returns {string | undefined}
 */
export function findStockfish() {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];
  return folders.map((folder) => join(folder, 'stockfish')).find((path) => existsSync(path));
}

/**
 * @param {string} path
 * @returns {Promise<{
 *   name: string,
 *   perft(fen: string, depth: number): Promise<number>,
 *   score(position: string, limits: string): Promise<{ centipawns: number, mate: number }>,
 *   quit(): void,
 * }>} In a score, `mate` is 0 if there is no mate in sight.
 */
export async function startStockfish(path) {
  const engine = spawn(path, { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
  let lastScore = '';
  /** @type {(command: string, answer: RegExp) => Promise<string>} */
  const ask = async (command, answer) => {
    engine.stdin.write(`${command}\n`);
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      lastScore = / score (\w+ -?\d+)/.exec(line.value)?.[1] ?? lastScore;
      const found = answer.exec(line.value);
      if (found) return found[1] ?? '';
    }
    throw new Error(`${path} ended before it answered "${command}".`);
  };
  const name = await ask('uci', /^id name (.*)/);
  await ask('isready', /^readyok/);
  return {
    name,
    perft: async (fen, depth) => Number(await ask(`position fen ${fen}\ngo perft ${depth}`, /^Nodes searched: (\d+)/)),
    async score(position, limits) {
      await ask(`position ${position}\ngo ${limits}`, /^bestmove/);
      const [kind, value] = [lastScore.split(' ')[0], Number(lastScore.split(' ')[1])];
      return kind === 'mate'
        ? { centipawns: value > 0 ? Infinity : -Infinity, mate: value }
        : { centipawns: value, mate: 0 };
    },
    quit: () => void engine.stdin.end('quit\n'),
  };
}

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
 * @returns {Promise<{ name: string, perft(fen: string, depth: number): Promise<number>, quit(): void }>}
 */
export async function startStockfish(path) {
  const engine = spawn(path, { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
  /** @type {(command: string, answer: RegExp) => Promise<string>} */
  const ask = async (command, answer) => {
    engine.stdin.write(`${command}\n`);
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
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
    quit: () => void engine.stdin.end('quit\n'),
  };
}

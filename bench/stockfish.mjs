import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';

const NODES_PER_POSITION = 120_000;
/** A lead of this many of Stockfish's centipawns multiplies the odds by e. */
const CENTIPAWNS_PER_LOGIT = 272;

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
  await once(engine, 'spawn').catch((error) => {
    throw new Error(`${path} could not be started: ${error.message}`);
  });
  // A write to an engine that has ended fails too, which `ask` reports.
  engine.stdin.on('error', () => undefined);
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

/**
 * The expected points that each move of a game gave away. Noise in the search can make one a little negative.
 * @param {Awaited<ReturnType<typeof startStockfish>>} engine
 * @param {readonly string[]} moves In UCI notation, from the usual start.
 * @returns {Promise<number[]>}
 */
export async function expectedLosses(engine, moves) {
  /** @type {number[]} */
  const shares = [];
  for (let ply = 0; ply <= moves.length; ply++) {
    const position = `startpos moves ${moves.slice(0, ply).join(' ')}`;
    const { centipawns } = await engine.score(position, `nodes ${NODES_PER_POSITION}`);
    shares.push(1 / (1 + Math.exp(-centipawns / CENTIPAWNS_PER_LOGIT)));
  }
  return moves.map((_, ply) => shares[ply] - (1 - shares[ply + 1]));
}

// Checks the shipped chess puzzles against Stockfish.
import { readFileSync } from 'node:fs';
import { chess } from '../dist/games/index.js';
import { createRules, parsePosition, unwrap } from '../dist/index.js';
import { findStockfish, startStockfish } from './stockfish.mjs';

const NODES = 200_000;

/**
 * @param {{ stockfish?: string }} settings
 * @returns {Promise<void>}
 */
export async function measure({ stockfish = findStockfish() }) {
  if (!stockfish) return console.log('This needs Stockfish.');
  const puzzles = JSON.parse(readFileSync(new URL('../src/puzzles/sets/chess.json', import.meta.url), 'utf8'));
  const rules = unwrap(createRules(chess));
  const engine = await startStockfish(stockfish);
  /** @type {Record<'otherLength' | 'asFast' | 'slower', string[]>} */
  const faults = { otherLength: [], asFast: [], slower: [] };
  for (const { options, moves, solution, winsIn, alsoWins = '' } of puzzles) {
    const line = solution.split(' ');
    for (let step = 0; step < Math.max(1, winsIn - 1); step++) {
      const position = `fen ${options.fen} moves ${[moves, ...line.slice(0, 2 * step)].join(' ')}`;
      const keys = [line[2 * step], ...(winsIn === 1 ? alsoWins.split(' ') : [])];
      const others = rules
        .moves(unwrap(parsePosition(rules, position.slice(4))))
        .filter((move) => !keys.includes(move));
      const { mate } = await engine.score(position, `nodes ${NODES} searchmoves ${keys[0]}`);
      if (mate !== winsIn - step) faults.otherLength.push(position);
      const other =
        others.length > 0 && (await engine.score(position, `nodes ${NODES} searchmoves ${others.join(' ')}`));
      if (other && other.mate > 0) faults[other.mate <= winsIn - step ? 'asFast' : 'slower'].push(position);
    }
  }
  engine.quit();
  console.log(`${puzzles.length} puzzles, by ${engine.name}. Steps at which`);
  console.log(`  the solution does not mate in the stated number: ${faults.otherLength.length}`, ...faults.otherLength);
  console.log(`  another move mates as fast: ${faults.asFast.length}`, ...faults.asFast);
  console.log(`  another move mates more slowly: ${faults.slower.length}`, ...faults.slower);
}

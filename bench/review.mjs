// Compares the moves that a review marks as turning points with what Stockfish says that each move gave away.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { findTurningPoints, reviewGame } from '../dist/bots/index.js';
import { parsePgn } from '../dist/games/chess/index.js';
import { chess } from '../dist/games/index.js';
import { Match, unwrap } from '../dist/index.js';
import { expectedLosses, findStockfish, startStockfish } from './stockfish.mjs';

const GAMES = 30;
const TIME_MS = 100;
/**
 * In expected points, by Stockfish: a move that gives away at least the first is a blunder, and under the second sound.
 */
const [BLUNDER, SOUND] = [0.25, 0.05];

/**
 * @param {{ stockfish?: string, filesOf(extension: string): string[] }} settings
 * @returns {Promise<void>}
 */
export async function measure({ stockfish = findStockfish(), filesOf }) {
  const [file] = filesOf('pgn');
  if (!file || !stockfish) return console.log('This needs Stockfish, and a PGN file of games.');
  const games = parsePgn(readFileSync(file)).filter(({ error, tags }) => !error && !tags.FEN);
  const engine = await startStockfish(stockfish);
  const counts = { blunders: 0, found: 0, marked: 0, sound: 0 };
  for (const game of games.slice(-GAMES)) {
    const match = unwrap(Match.create(chess));
    for (const { san } of game.moves) unwrap(match.play(san));
    const losses = await expectedLosses(engine, match.transcript.moves);
    const marked = findTurningPoints(reviewGame(match, { time: TIME_MS })).map(({ ply }) => losses[ply]);
    counts.blunders += losses.filter((loss) => loss >= BLUNDER).length;
    counts.found += marked.filter((loss) => loss >= BLUNDER).length;
    counts.marked += marked.length;
    counts.sound += marked.filter((loss) => loss < SOUND).length;
  }
  engine.quit();
  console.log(`${basename(file)}, by ${engine.name}: ${counts.found} of ${counts.blunders} blunders found`);
  console.log(`  ${counts.sound} of ${counts.marked} marked moves were sound`);
}

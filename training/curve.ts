// Finds the scale of the logistic curve that turns an evaluation into expected points, by grid search. The best scale
// is the one with which a review agrees best with an engine about what each move of some chess games gave away.

import { readFileSync } from 'node:fs';
import { expectedLosses, startStockfish } from '../bench/stockfish.mjs';
import { reviewGame } from '../src/bots/blocking.ts';
import type { Rating } from '../src/bots/rating.ts';
import { type Comparison, compareMoves } from '../src/bots/review/compare.ts';
import { expectedPoints } from '../src/bots/search/score.ts';
import { unwrap } from '../src/core/result.ts';
import { chess } from '../src/games/chess/game/presets.ts';
import { parsePgn } from '../src/games/chess/pgn/reader.ts';
import { Match } from '../src/match/match.ts';

const SCALES = [300, 400, 500, 600, 750, 900];
const TIME_MS = 100;

/** A move as the review rates it, with the expected points that it gave away according to the engine. */
interface Labelled extends Pick<Comparison, 'best' | 'played'> {
  readonly loss: number;
}

/** Reviews the first games of a PGN file, and has the engine rate the same moves. */
export async function labelMoves(file: string, count: number, enginePath: string): Promise<Labelled[]> {
  const games = parsePgn(readFileSync(file)).filter(({ error, tags, moves }) => !error && !tags.FEN && moves.length);
  if (games.length === 0) throw new Error(`${file} has no game of chess from the usual start.`);
  const engine = await startStockfish(enginePath);
  const labelled: Labelled[] = [];
  for (const game of games.slice(0, count)) {
    const match = unwrap(Match.create(chess));
    for (const { san } of game.moves) unwrap(match.play(san));
    const losses = await expectedLosses(engine, match.transcript.moves);
    for (const move of compareMoves(reviewGame(match, { time: TIME_MS })).moves) {
      if (move) labelled.push({ ...move, loss: Math.max(0, losses[move.ply] as number) });
    }
  }
  engine.quit();
  return labelled;
}

/** The root mean square error of the review's losses at each scale, with the least first. */
export function rankScales(moves: readonly Labelled[]): { scale: number; error: number }[] {
  return SCALES.map((scale) => {
    const shareOf = ({ lead, share }: Rating): number => (lead === undefined ? share : expectedPoints(lead, scale));
    const squares = moves.map(({ best, played, loss }) => (shareOf(best.value) - shareOf(played.value) - loss) ** 2);
    return { scale, error: Math.sqrt(squares.reduce((sum, square) => sum + square, 0) / moves.length) };
  }).sort((a, b) => a.error - b.error);
}

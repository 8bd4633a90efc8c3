// A sample is a quiet position with an engine's score for it, in 28 bytes. The board is flipped if Black is to move, so
// the mover is always White and the score is the mover's.
//
// bytes 0 to 7    a bit for each occupied square, from a1
// bytes 8 to 23   the piece on each of those squares, in four bits, the low half of a byte first
// bytes 24 to 25  the score in centipawns, signed and little-endian
// byte 26         the castling rights, a bit for each as in `Position`

import { EMPTY, placedAt } from '../../src/games/chess/position/encoding.ts';
import type { Position } from '../../src/games/chess/position/position.ts';
import { FLIP_ROWS } from '../../src/games/chess/search/features.ts';

export const SAMPLE_BYTES = 28;
/** The score that makes the odds of winning e to one, in Stockfish 15.1's units, which the samples are stored in. */
const ENGINE_SCORE_PER_LOGIT = 180;
/** The same in our own evaluation's units, where a pawn is 100. */
export const SCORE_PER_LOGIT = 250;

const PIECES = 8;
const SCORE = 24;
const CASTLING = 26;

/** Writes a sample into bytes that are still zero. */
export function writeSample(into: Buffer, index: number, position: Position, score: number): void {
  const start = index * SAMPLE_BYTES;
  const { turn, castlingRights } = position;
  let count = 0;
  for (let square = 0; square < 64; square++) {
    const piece = position.pieceAt(turn === 0 ? square : square ^ FLIP_ROWS);
    if (piece === EMPTY) continue;
    (into[start + (square >> 3)] as number) |= 1 << (square & 7);
    (into[start + PIECES + (count >> 1)] as number) |= (piece ^ turn) << (4 * (count & 1));
    count++;
  }
  into.writeInt16LE(score, start + SCORE);
  into[start + CASTLING] = turn === 0 ? castlingRights : ((castlingRights & 3) << 2) | (castlingRights >> 2);
}

/** Writes a sample's pieces to a list, as `placedAt` encodes them, and returns how many there are. */
export function readPieces(from: Buffer, index: number, into: Int32Array): number {
  const start = index * SAMPLE_BYTES;
  let count = 0;
  for (let half = 0; half < 2; half++) {
    for (let bits = from.readInt32LE(start + 4 * half); bits !== 0; bits &= bits - 1) {
      const square = 32 * half + 31 - Math.clz32(bits & -bits);
      const piece = ((from[start + PIECES + (count >> 1)] as number) >> (4 * (count & 1))) & 15;
      into[count++] = placedAt(piece, square);
    }
  }
  return count;
}

function readScore(from: Buffer, index: number): number {
  return from.readInt16LE(index * SAMPLE_BYTES + SCORE);
}

export function readCastlingRights(from: Buffer, index: number): number {
  return from.readUInt8(index * SAMPLE_BYTES + CASTLING);
}

/** The points that the mover can expect, by a logistic curve. Errors are measured in these, and not in centipawns. */
export function readPoints(from: Buffer, index: number): number {
  return 1 / (1 + Math.exp(-readScore(from, index) / ENGINE_SCORE_PER_LOGIT));
}

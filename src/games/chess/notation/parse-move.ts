import { fail, ok, type Result } from '../../../core/result.ts';
import { listChoices, quote } from '../../../core/text.ts';
import { fromOf, promotionOf } from '../position/encoding.ts';
import type { Position } from '../position/position.ts';
import { findCandidates } from './candidates.ts';
import { explainIllegal } from './explain.ts';
import { makeSan } from './san.ts';
import { type Reading, readingsOf } from './spelling.ts';

/** The legal move that a text stands for, in SAN, UCI or the like, or why there is none. It may be a null move. */
export function parseChessMove(position: Position, text: string): Result<number> {
  const readings = readingsOf(text);
  for (const reading of readings) {
    const candidates = findCandidates(position, reading);
    if (candidates.length > 0) return chooseCandidate(position, reading, candidates, text);
    // "Cxd5" is the c-pawn's move only where no piece is written C.
    if (/^[A-Z][a-z]/.test(text) && position.variant.kindOfLetter(reading.piece) !== 0) break;
  }
  const likeliest = readings.find(({ piece }) => piece === '' || position.variant.kindOfLetter(piece) !== 0);
  if (!likeliest) return fail('unreadable-move', `${quote(text)} is not a move. Write one like e4, Nf3, O-O or e2e4.`);
  return fail('illegal-move', `${quote(text)} is illegal: ${explainIllegal(position, likeliest)}.`);
}

function chooseCandidate(
  position: Position,
  reading: Reading,
  candidates: readonly number[],
  text: string,
): Result<number> {
  const move = candidates[0] as number;
  const lacksPromotion = promotionOf(move) !== 0 && reading.promotion === '';
  if (candidates.length === 1) return ok(move);
  const choices = listChoices(candidates.map((each) => makeSan(position, each)));
  const isOnePawn = lacksPromotion && candidates.every((each) => fromOf(each) === fromOf(move));
  return fail(
    'ambiguous-move',
    `${quote(text)} ${isOnePawn ? 'needs a piece to promote to' : 'is ambiguous'}: ${choices}.`,
  );
}

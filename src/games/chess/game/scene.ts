import type { MoveInfo } from '../../../core/game.ts';
import type { Figure, Mark, Scene, ScenePiece, Tray } from '../../../core/scene.ts';
import { SEATS } from '../../../core/seat.ts';
import { pieceLetter } from '../notation/fen.ts';
import { makeSan } from '../notation/san.ts';
import { destinationOf, makeUci } from '../notation/uci.ts';
import { COLORS } from '../pieces.ts';
import { isCheck } from '../position/attacks.ts';
import { CASTLING, EMPTY, EN_PASSANT, fromOf, kindOf, promotionOf, toOf } from '../position/encoding.ts';
import type { Position } from '../position/position.ts';
import { pieceValue } from '../search/profiles.ts';
import type { Variant } from '../variant.ts';
import type { ChessState } from './state.ts';

export function chessScene(position: Position, { last, captured = '' }: ChessState): Scene {
  const { variant } = position;
  const pieces = [...position.board].flatMap((piece, square): ScenePiece[] => {
    if (piece === EMPTY) return [];
    return [{ cell: variant.squareName(square), ...figureOf(variant, pieceLetter(variant, piece)) }];
  });
  const marks = last.map((cell): Mark => ({ cell, kind: 'last' }));
  const inCheck = isCheck(position);
  if (inCheck) marks.push({ cell: variant.squareName(position.kingSquare(position.turn)), kind: 'check' });
  const board = { rows: variant.rows, columns: variant.columns, pickBy: 'piece', pieces, marks } as const;
  return { theme: 'chess', board, trays: traysOf(variant, captured), ...(inCheck && { note: 'Check!' }) };
}

/** The piece that a FEN letter stands for. */
export function figureOf(variant: Variant, symbol: string): Figure {
  const seat = symbol === symbol.toLowerCase() ? 1 : 0;
  const kind = variant.piece(variant.kindOfLetter(symbol.toLowerCase())).name;
  return { seat, kind, symbol, label: `${COLORS[seat]} ${kind}` };
}

/** The pieces that each player has taken, the most valuable first. */
function traysOf(variant: Variant, captured: string): Tray[] {
  const worth = (letter: string): number => pieceValue(variant, variant.kindOfLetter(letter.toLowerCase()));
  // Sorting by letter first keeps alike pieces together when two kinds are worth the same.
  const letters = [...captured].sort().sort((a, b) => worth(b) - worth(a));
  const figures = letters.map((letter) => figureOf(variant, letter));
  return SEATS.map((seat) => ({ seat, label: 'captured', pieces: figures.filter((figure) => figure.seat !== seat) }));
}

export function describeChessMove(position: Position, move: number): MoveInfo {
  const { variant } = position;
  const squares = [fromOf(move), destinationOf(position, move)].map((square) => variant.squareName(square));
  const promotion = promotionOf(move) === 0 ? [] : [variant.piece(promotionOf(move)).name];
  return {
    id: makeUci(position, move),
    label: makeSan(position, move),
    picks: [...squares, ...promotion],
    number: position.moveNumber,
    speech: [speakMove(position, move), ...promotion].join(', promoting to a '),
  };
}

/** A move in words, for screen readers. */
function speakMove(position: Position, move: number): string {
  const { variant } = position;
  if (move & CASTLING) return toOf(move) < fromOf(move) ? 'long castling' : 'short castling';
  const nameOf = (piece: number): string => variant.piece(kindOf(piece)).name;
  const victim = position.victimOf(move);
  const mover = nameOf(position.pieceAt(fromOf(move)));
  const movement = `${mover} ${variant.squareName(fromOf(move))} to ${variant.squareName(toOf(move))}`;
  if (victim === EMPTY) return movement;
  return `${movement}, taking a ${nameOf(victim)}${move & EN_PASSANT ? ' en passant' : ''}`;
}

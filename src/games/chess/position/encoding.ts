// A position is typed arrays of small integers. This file says what the integers mean.
//
// square  row * columns + column, from a1; at most 255
// side    0 for White, 1 for Black
// kind    an index into the variant's pieces, from 1
// piece   kind * 2 + side; 0 is an empty square
// placed  piece * 256 + square
// move    from | to << 8 | the kind promoted to << 16 | one of the flags below

export const EMPTY = 0;
export const NO_SQUARE = -1;

export const KING = 1;
export const PAWN = 2;
export const MAX_KINDS = 15;

export const DOUBLE_STEP: number = 1 << 20;
export const EN_PASSANT: number = 1 << 21;
/** The move goes from the king's square to the rook's, which is never ambiguous. */
export const CASTLING: number = 1 << 22;
/** A whole move: the turn passes. */
export const NULL_MOVE: number = 1 << 23;

export const pieceOf = (kind: number, side: number): number => (kind << 1) | side;
export const kindOf = (piece: number): number => piece >> 1;
export const sideOf = (piece: number): number => piece & 1;

export const placedAt = (piece: number, square: number): number => (piece << 8) | square;
export const squareOf = (placed: number): number => placed & 255;
export const pieceIn = (placed: number): number => placed >> 8;

export const moveOf = (from: number, to: number, promotion: number): number => from | (to << 8) | (promotion << 16);
export const fromOf = (move: number): number => move & 255;
export const toOf = (move: number): number => (move >> 8) & 255;
export const promotionOf = (move: number): number => (move >> 16) & 15;

/** The four castling rights are numbered by side, and then short before long. */
export const rightOf = (side: number, isLong: boolean): number => side * 2 + (isLong ? 1 : 0);

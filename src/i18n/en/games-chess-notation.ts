import { defineMessages, type Messages } from '../message.ts';

/**
 * Why a chess move or a FEN is refused. Every page that imports `Chess` loads these, so PGN and imports have files of
 * their own. This file's name matches the chess chunk in vite.node.config.ts. In any other chunk, it would bring the
 * PGN reader into those pages.
 */
const CHESS = {
  'chess.no-pass': 'A player cannot pass.',
  'chess.no-squares': 'A move needs a square for from and to.',
  'chess.unreadable': '{move} is not a move. Write one like e4, Nf3, O-O or e2e4.',
  'chess.not-english': '{move} is not a move. Use English letters. Write one like e4, Nf3, O-O or e2e4.',
  'chess.ambiguous': '{move} is ambiguous: {choices}.',
  'chess.no-promotion': '{move} needs a piece to promote to: {choices}.',
  'chess.illegal': '{move} is illegal: {reason}.',

  // The `reason` of chess.illegal is one of these clauses, or one from movement.ts.
  'chess.pass-in-check': 'a king in check cannot pass',
  'chess.no-capture': 'no pawn on the {from}-file can capture on the {to}-file',
  'chess.no-piece': '{side} is to move, and has no piece on {square}',
  'chess.bad-promotion': 'only a pawn on the last rank promotes, and only to a {choices}',
  'chess.no-castling': '{variant} has no castling',
  'chess.castling-gone': 'the right to castle on that side is gone',
  'chess.castling-blocked': 'castling is blocked on {square}',
  'chess.castling-in-check': 'the king cannot castle out of check',
  'chess.castling-attacked': 'the king cannot castle while {square} is attacked',
  'chess.into-check': 'the king would be in check on {square}',
  'chess.still-in-check': 'the king would still be in check',
  'chess.pinned': 'the {piece} is pinned to the king',
  'chess.unreachable': 'no {color} {piece} can go to {square}',

  'fen.too-long': 'A FEN has at most {max} characters.',
  'fen.fields': 'A FEN has four to six fields, not {count}.',
  'fen.side': 'The side to move is w or b, not {text}.',
  'fen.counters': 'The move counters are whole numbers of up to seven digits, not {text}.',
  'fen.character': '{text} is not a piece.',
  'fen.piece': '{text} is not a piece in {variant}.',
  'fen.ranks': 'The board has {expected} ranks, not {count}.',
  'fen.squares': 'Rank {rank} has {count} squares, not {expected}.',
  'fen.pawn': 'There is a pawn on {square}, on a back rank.',
  'fen.no-king': '{side} has no king.',
  'fen.extra-king': '{side} has more than one king.',
  'fen.kings-touching': 'The kings are touching.',
  'fen.in-check': "{side} is in check, but it is {turn}'s move.",
  'fen.castling': '{text} is not a castling right.',
  'fen.en-passant': 'The en passant field is a square or -, not {text}.',
} as const;

export const chessMessage: Messages<typeof CHESS> = /* @__PURE__ */ defineMessages(CHESS);

import { defineMessages, type Messages } from '../message.ts';

/** How to play chess and its variants. `piece` is the name that a variant's author gave to a piece. */
const CHESS_GUIDE = {
  'guide.chess.goal':
    'White moves first. Capture a piece by moving onto it. You win by checkmate: attack the enemy king so that it cannot escape.',
  'guide.chess.shuffled': 'The back row is shuffled, in the same way for both players.',
  'guide.chess.king': 'The king steps one square in any direction. No move may leave your own king under attack.',
  'guide.chess.sliders': 'A rook slides along rows and columns, a bishop along diagonals, and the queen along both.',
  'guide.chess.sliders-no-bishop': 'A rook slides along rows and columns. The queen also slides along diagonals.',
  'guide.chess.knight': 'A knight leaps in an L, over any pieces in its way.',
  'guide.chess.archbishop': 'The archbishop moves as a bishop or as a knight.',
  'guide.chess.chancellor': 'The chancellor moves as a rook or as a knight.',
  'guide.chess.other-piece': 'The {piece} can move to the marked squares.',
  'guide.chess.pawn':
    'A pawn steps one square forward, and captures diagonally. On the far row it is promoted to another piece.',
  'guide.chess.double-step':
    'On its first move a pawn may step two squares. An enemy pawn may then take it at once, as if it had stepped one (en passant).',
  'guide.chess.castling':
    'To castle, move your king toward a rook, which hops over it. Neither may have moved, the way must be clear, and the king may not leave, cross or enter an attack.',
  'guide.chess.castling-shuffled':
    'To castle, move your king onto your rook. They land where they would in standard chess, and the usual conditions apply.',
  'guide.chess.draws':
    'It is a draw if a player has no legal move but is not in check, or if neither can mate. You may claim one when a position comes up three times, or after 50 moves each with no capture or pawn move.',
} as const;

export const chessGuideMessage: Messages<typeof CHESS_GUIDE> = /* @__PURE__ */ defineMessages(CHESS_GUIDE);

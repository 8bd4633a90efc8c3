import { defineMessages, type Messages } from '../message.ts';

/** The refusals and warnings for a chess position or game that someone pastes or imports. */
const CHESS_IMPORT = {
  'chess-import.too-long': 'A position has at most {max} characters.',
  'chess-import.link-for-other-variant': 'The link is for {found}, not {expected}.',
  'chess-import.other-variant': 'This is a game of {found}, not {expected}.',
  'chess-import.other-table': 'This is a game of {found}. Import it at that table.',
  'chess-import.several-positions': 'The text holds {count} positions. Give one.',
  'chess-import.not-one-game': 'The text holds {count} games. Give one.',
  'chess-import.only-tags': 'The text has tags, but no FEN or moves.',
  'chess-import.no-fen': 'The moves begin at move {number}, with no FEN.',
  'chess-import.numbered-as-black': "The first move is numbered as Black's, but White is to move.",
  'chess-import.bad-move': 'move {number}: {problem}',
  'chess-import.uncertain-language': '{warnings} Write it in English, or give a FEN.',
  'chess-import.epd-repeated': 'The text gives {opcode} twice.',
  'chess-import.epd-not-a-number': '{opcode} takes a whole number, not {text}.',
  'chess-import.epd-conflict': 'The FEN has {field} where {opcode} has {operand}.',
  // Joins two messages that are each whole sentences.
  'chess-import.two-sentences': '{first} {second}',

  'chess-import.other-reading': 'The same game, read in {language}',

  // Warnings.
  'chess-import.only-board': 'The text gives only the board, so White is to move and nobody may castle.',
  'chess-import.no-castling-rights': 'The text gives no castling rights, so nobody may castle.',
  'chess-import.past-ending': 'The game goes on past {reason}, which the table does not allow.',
  'chess-import.past-null-move': 'The game goes on past a null move, which the table does not allow.',
  'chess-import.earlier-moves-kept': 'The moves before that are kept.',

  // The position editor.
  'chess-import.white-castles-short': 'White O-O',
  'chess-import.white-castles-long': 'White O-O-O',
  'chess-import.black-castles-short': 'Black O-O',
  'chess-import.black-castles-long': 'Black O-O-O',
} as const;

export const chessImportMessage: Messages<typeof CHESS_IMPORT> = /* @__PURE__ */ defineMessages(CHESS_IMPORT);

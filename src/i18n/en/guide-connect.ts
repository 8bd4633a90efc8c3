import { defineMessages, type Messages } from '../message.ts';

/** How to play Connect Four, gomoku and tic-tac-toe. */
const CONNECT_GUIDE = {
  'guide.connect.drop': 'Take turns to choose a column. Your piece falls to its lowest free cell.',
  'guide.connect.place': 'Take turns to choose any free cell. Your piece stays there.',
  'guide.connect.win': 'The first to get {length} in a row wins: across, down or diagonally.',
  'guide.connect.exact': 'It must be exactly {length}. A longer line does not win.',
  'guide.connect.draw': 'If the board fills up first, the game is a draw.',
} as const;

export const connectGuideMessage: Messages<typeof CONNECT_GUIDE> = /* @__PURE__ */ defineMessages(CONNECT_GUIDE);

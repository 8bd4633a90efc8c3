import { defineMessages, type Messages } from '../message.ts';

/** How to play checkers. */
const CHECKERS_GUIDE = {
  'guide.checkers.step': 'Black moves first. A piece steps one square diagonally forward.',
  'guide.checkers.jump':
    'Jump over an enemy piece to capture it. If you can jump you must, and you keep jumping while you can.',
  'guide.checkers.king': 'A piece that reaches the far row becomes a king, which also steps and jumps backward.',
  'guide.checkers.end':
    'You win when your opponent has no move left. It is a draw if a position comes up three times, or after {moves} moves each in which only kings move and nothing is captured.',
} as const;

export const checkersGuideMessage: Messages<typeof CHECKERS_GUIDE> = /* @__PURE__ */ defineMessages(CHECKERS_GUIDE);

import { defineMessages, type Messages } from '../message.ts';

/** The text around a game's guide. Each game's own steps are in a file of their own, which loads with its rules. */
const GUIDE = {
  'guide.heading': 'How to play {game}',
  'guide.rules': 'Rules',
  'guide.pieces': 'Pieces',
  'guide.none': 'This game comes with no instructions.',
  'guide.count': '{count} each',
} as const;

export const guideMessage: Messages<typeof GUIDE> = /* @__PURE__ */ defineMessages(GUIDE);

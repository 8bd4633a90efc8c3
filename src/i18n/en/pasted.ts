import { defineMessages, type Messages } from '../message.ts';

/** Why a pasted text or link gives no position, in any game. */
const PASTED = {
  'pasted.several-positions': 'The text holds {count} positions. Give one.',
  'pasted.only-markup': 'The text holds only markup.',
  'pasted.empty-link': 'The link holds no position. Open it, and copy the position or the game from there.',
  'pasted.several-in-link': 'The link holds more than one position.',
  'pasted.text-after-link': 'There is more text after the link.',
  // The heading of one game of a file. `details` are its result and its event, as the file has them.
  'pasted.game-title': '{first} vs. {second}, {details}',
} as const;

export const pastedMessage: Messages<typeof PASTED> = /* @__PURE__ */ defineMessages(PASTED);

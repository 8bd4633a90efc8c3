import { defineMessages, type Messages } from '../message.ts';

/** Reading, saving and annotating an analysis. */
const ANALYSIS = {
  'analysis.has-secrets': '{game} has secrets, and an analysis board would show them all.',
  'analysis.line-cut': 'A line was cut short at {move}. {problem}',
  'analysis.other-game': 'That is a game of {found}, and not of {game}.',
  'analysis.damaged': 'This analysis is damaged.',

  'analysis.comment-accuracy': '{side}: {percent}% accuracy.',
} as const;

export const analysisMessage: Messages<typeof ANALYSIS> = /* @__PURE__ */ defineMessages(ANALYSIS);

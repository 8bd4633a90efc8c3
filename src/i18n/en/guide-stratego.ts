import { defineMessages, type Messages } from '../message.ts';

/** How to play Stratego, and the legend of its ranks. */
const STRATEGO_GUIDE = {
  'guide.stratego.setup':
    'Arrange your 40 pieces on your four rows, by swapping any two. Your opponent cannot see their ranks.',
  'guide.stratego.move':
    'Red moves first. A piece steps one square, never diagonally or into a lake. Bombs and the flag never move, and a scout runs any distance.',
  'guide.stratego.attack':
    'Move onto an enemy piece to attack it. Both ranks are shown, and the lower one is captured. Equal ranks both fall.',
  'guide.stratego.win': 'Capture the enemy flag to win, and guard your own. You also win if your opponent cannot move.',
  'guide.stratego.limits':
    'A piece may go between the same two squares only {limit} times in a row. After {moves} moves each with no attack, it is a draw.',
  'guide.stratego.marshal': 'Marshal',
  'guide.stratego.general': 'General',
  'guide.stratego.colonel': 'Colonel',
  'guide.stratego.major': 'Major',
  'guide.stratego.captain': 'Captain',
  'guide.stratego.lieutenant': 'Lieutenant',
  'guide.stratego.sergeant': 'Sergeant',
  'guide.stratego.miner': 'Miner',
  'guide.stratego.scout': 'Scout',
  'guide.stratego.spy': 'Spy',
  'guide.stratego.bomb': 'Bomb',
  'guide.stratego.flag': 'Flag',
  'guide.stratego.miner-rule': 'Clears bombs',
  'guide.stratego.scout-rule': 'Runs any distance',
  'guide.stratego.spy-rule': 'Wins attacking the marshal',
  'guide.stratego.bomb-rule': 'Fixed. Beats all but miners',
  'guide.stratego.flag-rule': 'Fixed. Capture it to win',
} as const;

export const strategoGuideMessage: Messages<typeof STRATEGO_GUIDE> = /* @__PURE__ */ defineMessages(STRATEGO_GUIDE);

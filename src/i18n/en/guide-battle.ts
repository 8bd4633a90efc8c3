import { defineMessages, type Messages } from '../message.ts';

/** How to play Battle. */
const BATTLE_GUIDE = {
  'guide.battle.goal':
    "You each start with {hitPoints, plural, one {# hit point} other {# hit points}}. Bring your opponent's to zero to win.",
  'guide.battle.classic': 'Take turns to attack. Each attack deals {damage} damage.',
  'guide.battle.attack': 'On your turn, choose one action. An attack deals a sure {damage} damage.',
  'guide.battle.heavy': 'A heavy blow rolls a die: 1 to 3 miss, 4 or 5 deal {double}, and 6 deals {triple}.',
  'guide.battle.guard':
    'A guard halves the damage you take for a turn, and a hit on your next turn deals {bonus} more. You cannot guard twice in a row.',
  'guide.battle.heal': 'Once a fight, you can heal up to {double} hit points.',
} as const;

export const battleGuideMessage: Messages<typeof BATTLE_GUIDE> = /* @__PURE__ */ defineMessages(BATTLE_GUIDE);

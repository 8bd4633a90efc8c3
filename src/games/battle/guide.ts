import type { Guide } from '../../core/guide.ts';
import { battleGuideMessage as message } from '../../i18n/en/guide-battle.ts';
import { counterBonusOf } from './duel.ts';
import type { BattleOptions } from './state.ts';

export function battleGuide(options: BattleOptions): Guide {
  const { rules, hitPoints, damage } = options;
  const goal = { text: message('guide.battle.goal', { hitPoints }), picture: { options } };
  const picture = { options, moves: ['attack'] };
  if (rules === 'classic') return { steps: [goal, { text: message('guide.battle.classic', { damage }), picture }] };
  const [double, triple] = [2 * damage, 3 * damage];
  return {
    steps: [
      goal,
      { text: message('guide.battle.attack', { damage }), picture },
      { text: message('guide.battle.heavy', { double, triple }), picture: { options, moves: ['heavy', 'roll6'] } },
      { text: message('guide.battle.guard', { bonus: counterBonusOf(damage) }) },
      { text: message('guide.battle.heal', { double }) },
    ],
  };
}

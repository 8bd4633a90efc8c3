import type { Game } from '../../core/game.ts';
import { ok } from '../../core/result.ts';
import { classicRules } from './classic.ts';
import { duelRules } from './duel.ts';
import { battleGuide } from './guide.ts';
import type { BattleMove, BattleOptions, BattleState } from './state.ts';

/** Battle: bring the other player's hit points to zero. */
export const battle: Game<BattleOptions, BattleState, BattleMove> = {
  id: 'battle',
  title: 'Battle',
  summary: 'Trade blows until one of you falls, or duel with dice, guards and a heal.',
  opening: 'form',
  options: {
    rules: {
      kind: 'choice',
      label: 'Rules',
      default: 'classic',
      choices: ['classic', 'duel'],
      help: 'Classic has only attacks. Duel adds a heavy blow with a die, a guard and one heal.',
    },
    hitPoints: { kind: 'integer', label: 'Hit points', default: 60, min: 1, max: 9999 },
    damage: { kind: 'integer', label: 'Damage', default: 10, min: 1, max: 9999 },
  },
  guide: battleGuide,
  create: (options) => ok(options.rules === 'duel' ? duelRules(options) : classicRules(options)),
};

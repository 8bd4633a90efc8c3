import type { Rules } from '../../core/game.ts';
import { opponent } from '../../core/seat.ts';
import {
  type BattleMove,
  type BattleOptions,
  type BattleState,
  battleScene,
  battleStatus,
  endTurn,
  initialState,
  knockedOutSeat,
  takeDamage,
} from './state.ts';

/** The players attack in turn until one falls. */
export function classicRules({ hitPoints, damage }: BattleOptions): Rules<BattleState, BattleMove> {
  return {
    initial: initialState(hitPoints),
    status: battleStatus,
    moves: (state) => (knockedOutSeat(state) === undefined ? ['attack'] : []),
    apply(state: BattleState): BattleState {
      const { fighters, turn } = state;
      const foe = opponent(turn);
      const hurt = takeDamage(fighters[foe], damage);
      // Hit points stop at 0, so the meter alone does not show how hard the last blow was.
      const amount = hurt.hitPoints === 0 ? ` for ${damage}` : '';
      return endTurn(state, fighters[turn], hurt, `{${turn}} attacked {${foe}}${amount}`);
    },
    describe: () => ({ id: 'attack', label: 'Attack', picks: ['attack'], help: `Deals ${damage} damage.` }),
    scene: (state) => battleScene(state, hitPoints),
  };
}

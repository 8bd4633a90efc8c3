import type { MoveInfo, Rules } from '../../core/game.ts';
import { findMove } from '../../core/moves.ts';
import { fail, type Result } from '../../core/result.ts';
import { opponent } from '../../core/seat.ts';
import { lowerAscii } from '../../core/text.ts';
import { battleMessage } from '../../i18n/en/battle.ts';
import type { Message } from '../../i18n/message.ts';
import {
  type BattleMove,
  type BattleOptions,
  type BattleState,
  battleScene,
  battleStatus,
  type DieFace,
  endTurn,
  initialState,
  knockedOutSeat,
  takeDamage,
} from './state.ts';

type Action = Exclude<BattleMove, DieFace>;

const DIE: readonly DieFace[] = [1, 2, 3, 4, 5, 6];

/** A heavy blow's damage for each face of the die, as a multiple of a plain attack's. */
const HEAVY_BLOW: Readonly<Record<DieFace, number>> = { 1: 0, 2: 0, 3: 0, 4: 2, 5: 2, 6: 3 };

const LABELS: Readonly<Record<Action, string>> = {
  attack: 'Attack',
  heavy: 'Heavy blow',
  guard: 'Guard',
  heal: 'Heal',
};

// These are made once, because `moves` filters by them at every step of a playout.
const GUARDED_LAST_TURN = battleMessage('battle.guarded-last-turn');
const HEAL_USED = battleMessage('battle.heal-used');
const NOT_HURT = battleMessage('battle.not-hurt');

/** The extra damage of a blow that follows a guard. */
export function counterBonusOf(damage: number): number {
  return Math.ceil(damage / 2);
}

/** Battle with choices: a plain attack, a heavy blow decided by a die, a guard and one heal. */
export function duelRules({ hitPoints, damage }: BattleOptions): Rules<BattleState, BattleMove> {
  const counterBonus = counterBonusOf(damage);

  /** The damage that the player to move deals with a blow worth `strikes` plain attacks, allowing for both guards. */
  function damageOf({ fighters, turn }: BattleState, strikes: number): number {
    if (strikes === 0) return 0;
    const full = strikes * damage + (fighters[turn].guarding ? counterBonus : 0);
    return fighters[opponent(turn)].guarding ? Math.ceil(full / 2) : full;
  }

  function healingOf({ fighters, turn }: BattleState): number {
    return Math.min(2 * damage, hitPoints - fighters[turn].hitPoints);
  }

  function whyIllegal({ fighters, turn }: BattleState, action: string): Message | undefined {
    const self = fighters[turn];
    // Without this limit, two players could guard for ever.
    if (action === 'guard' && self.guarding) return GUARDED_LAST_TURN;
    if (action === 'heal' && self.hasHealed) return HEAL_USED;
    if (action === 'heal' && self.hitPoints === hitPoints) return NOT_HURT;
    return undefined;
  }

  function moves(state: BattleState): readonly BattleMove[] {
    if (knockedOutSeat(state) !== undefined) return [];
    return state.rolling ? DIE : (Object.keys(LABELS) as Action[]).filter((action) => !whyIllegal(state, action));
  }

  function apply(state: BattleState, move: BattleMove): BattleState {
    if (move === 'heavy') return { ...state, rolling: true, report: null };
    const self = { ...state.fighters[state.turn], guarding: move === 'guard' };
    const foe = state.fighters[opponent(state.turn)];
    const [actor, target] = [`{${state.turn}}`, `{${opponent(state.turn)}}`];
    if (move === 'guard') return endTurn(state, self, foe, `${actor} raised a guard`);
    if (move === 'heal') {
      const healed = { ...self, hitPoints: self.hitPoints + healingOf(state), hasHealed: true };
      return endTurn(state, healed, foe, `${actor} healed ${healingOf(state)}HP`);
    }
    const dealt = damageOf(state, move === 'attack' ? 1 : HEAVY_BLOW[move]);
    const effect = dealt === 0 ? `missed ${target}` : `hit ${target} for ${dealt}`;
    const report = move === 'attack' ? `attacked ${target} for ${dealt}` : `rolled a ${move} and ${effect}`;
    return endTurn(state, self, takeDamage(foe, dealt), `${actor} ${report}`);
  }

  function describe(state: BattleState, move: BattleMove): MoveInfo {
    if (typeof move === 'number') return { id: `roll${move}`, label: `Rolled ${move}`, picks: [`roll${move}`] };
    const help: Record<Action, string> = {
      attack: `A sure ${damageOf(state, 1)} damage.`,
      heavy: `Roll a die: 1 to 3 miss, 4 or 5 deal ${damageOf(state, 2)}, and 6 deals ${damageOf(state, 3)}.`,
      guard: `Take half damage for a turn, then deal ${counterBonus} more.`,
      heal: `Regain ${healingOf(state)}HP, once a fight.`,
    };
    return { id: move, label: LABELS[move], picks: [move], help: help[move] };
  }

  function parse(state: BattleState, text: string): Result<BattleMove> {
    const reason = whyIllegal(state, lowerAscii(text));
    return reason ? fail('illegal-move', reason) : findMove(rules, state, text);
  }

  const rules: Rules<BattleState, BattleMove> = {
    initial: initialState(hitPoints),
    status: battleStatus,
    moves,
    apply,
    describe,
    parse,
    scene: (state) => battleScene(state, hitPoints),
  };
  return rules;
}

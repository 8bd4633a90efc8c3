import type { Situation } from '../../bots/situation.ts';
import { playThrough } from '../../core/position.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { chessRules } from '../../games/chess/game/rules.ts';
import type { ChessState } from '../../games/chess/game/state.ts';
import { VARIANTS } from '../../games/chess/variants.ts';

/** Reads the words after `position`. It goes on past automatic draws, since the program that sent it decides those. */
export function parseUciPosition(variantId: string, words: readonly string[]): Result<Situation<ChessState, string>> {
  const variant = VARIANTS.find(({ id }) => id === variantId);
  if (!variant) return fail('bad-options', `There is no variant ${variantId}.`);
  const end = words.includes('moves') ? words.indexOf('moves') : words.length;
  if (words[0] !== 'startpos' && words[0] !== 'fen')
    return fail('bad-position', 'A position starts with startpos or fen.');
  const created = chessRules(variant, words[0] === 'fen' ? words.slice(1, end).join(' ') : variant.start);
  if (!created.ok) return created;
  const rules = created.value;
  const state = playThrough(rules, words.slice(end + 1), rules.parse);
  return state.ok ? ok({ rules, state: state.value }) : state;
}

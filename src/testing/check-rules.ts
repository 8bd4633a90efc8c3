import type { Rules } from '../core/game.ts';
import { quote } from '../core/text.ts';
import { whyInvalidRules } from '../core/validate-game.ts';
import { findDifference, findNonJson } from './json.ts';

/**
 * A misspelling of one of these optional members fails the check. Add any new member to the list in warnings.ts
 * instead, so that a game file that passed before still does.
 */
export const OPTIONAL_RULES: readonly string[] =
  'parse chances cursor evaluate searchCursor playoutMove position couldWin drawClaim secrets setup'.split(' ');
/** How many times the rules are made afresh. If the initial state is random, one of them is likely to differ. */
const INITIAL_STATE_SAMPLES = 8;

/** What is wrong with a game's rules before any move is made. */
export function findRulesProblem(makeRules: () => Rules): string | undefined {
  const rules = makeRules();
  return (
    whyInvalidRules(rules) ??
    findMisspelling(rules) ??
    findRandomStart(rules, Array.from({ length: INITIAL_STATE_SAMPLES }, makeRules))
  );
}

/** A member that differs from an optional one only in its case or a final s would be ignored silently. */
function findMisspelling(rules: Rules): string | undefined {
  const stem = (name: string): string => name.toLowerCase().replace(/s$/, '');
  for (const given of Object.keys(rules)) {
    const meant = OPTIONAL_RULES.find((part) => stem(part) === stem(given) && !(part in rules));
    if (meant) return `The rules have ${quote(given)}, which nothing reads. Is it meant to be ${quote(meant)}?`;
  }
  return undefined;
}

/**
 * Reports an initial state that varies. The server, each page and each replay make the rules afresh, so they would
 * disagree about the position.
 */
export function findRandomStart({ initial }: Rules, others: readonly Rules[]): string | undefined {
  if (findNonJson(initial, 'state')) return undefined;
  const place = others.map((other) => findDifference(initial, other.initial, 'initial')).find(Boolean);
  return place && `The initial state is not always the same, at ${place}. Shuffle and deal by chance turns.`;
}

import type { Rules } from '../../core/game.ts';
import type { SearchMemory } from './search-memory.ts';
import type { MonteCarloTreeSearch } from './tree/monte-carlo.ts';

/** What a search has learnt, for the next one under the same rules. */
interface KeptSearch {
  readonly rules: Rules;
  memory?: SearchMemory;
  tree?: MonteCarloTreeSearch | undefined;
}

let last: KeptSearch | undefined;

/** Runs a search that goes on from the last one. Without `reuses`, it starts afresh and leaves nothing behind. */
export function withKeptSearch<Value>(rules: Rules, reuses: boolean, search: (kept: KeptSearch) => Value): Value {
  if (!reuses) return search({ rules });
  const kept = last?.rules === rules ? last : { rules };
  // A search that throws leaves its cursor in the middle of a line, so nothing is kept until it has returned.
  last = undefined;
  const value = search(kept);
  last = kept;
  return value;
}

import { useEffect, useState } from 'preact/hooks';
import type { Analysis } from '../../analysis/analysis.ts';
import type { Assessment } from '../../bots/assess.ts';
import { describeMoves } from '../../core/moves.ts';
import type { Result } from '../../core/result.ts';
import { askComputer } from '../computer/ask.ts';

export const LINES_SHOWN = 3;

/** What the computer thinks of a position so far. */
export interface EngineView {
  readonly answer?: Result<Assessment>;
  readonly isThinking: boolean;
}

/** Each search takes twice as long as the last, and reuses its transposition table. They add up to about 40 s. */
const SEARCH_TIMES_MS = Array.from({ length: 9 }, (_, index) => 80 * 2 ** index);
/**
 * A search can be stopped only by ending its worker, and a new one has to load the game again. So one that takes no
 * longer than this is left to finish.
 */
const MAX_AWAITED_MS = 320;
/** With at most this many moves, each of them one pick, all are rated, so that each cell can show its result. */
const MAX_RATED_CELLS = 16;

let awaitedSearch: Promise<unknown> = Promise.resolve();

/** Analyses a position in the worker, deeper and deeper, for as long as `isOn` and it is a player's turn. */
export function useEngine(analysis: Analysis, state: unknown, isOn: boolean): EngineView {
  const [latest, setLatest] = useState<EngineView & { readonly state: unknown }>();
  const isNeeded = isOn && analysis.rules.status(state).kind === 'turn';
  useEffect(() => {
    if (!isNeeded) return undefined;
    const search = new AbortController();
    void deepen(analysis, state, search.signal, (view) => setLatest({ ...view, state }));
    return () => search.abort();
  }, [analysis, state, isNeeded]);
  return isNeeded && latest && latest.state === state ? latest : { isThinking: isNeeded };
}

async function deepen(
  { game, options, rules }: Analysis,
  state: unknown,
  signal: AbortSignal,
  onAnswer: (view: EngineView) => void,
): Promise<void> {
  const moves = describeMoves(rules, state);
  const ratesAll = moves.length <= MAX_RATED_CELLS && moves.every(({ picks }) => picks.length === 1);
  const lines = ratesAll ? moves.length : LINES_SHOWN;
  for (const time of SEARCH_TIMES_MS) {
    await awaitedSearch;
    if (signal.aborted) return;
    const isAwaited = time <= MAX_AWAITED_MS;
    const request = { game, options, state, task: 'assess', settings: { time, lines } } as const;
    const search = askComputer(request, isAwaited ? new AbortController().signal : signal);
    if (isAwaited) awaitedSearch = search;
    const answer = await search;
    if (signal.aborted) return;
    const found = answer.ok ? (answer.value.lines ?? []) : [];
    const isSolved = found.length >= Math.min(lines, moves.length) && found.every(({ value }) => value.isExact);
    const isThinking = answer.ok && !isSolved && time !== SEARCH_TIMES_MS.at(-1);
    onAnswer({ answer, isThinking });
    if (!isThinking) return;
  }
}

// The query of an analysis board's address: `?position=P`, with P as the commands take it, and the game's options.

import type { Game, Rules } from '../core/game.ts';
import type { OptionValues } from '../core/options.ts';
import { parsePosition } from '../core/position.ts';
import { ok, type Result } from '../core/result.ts';
import type { BySeat } from '../core/seat.ts';
import { guarded } from '../match/replay.ts';
import { type Analysis, type Opened, startAnalysis } from './analysis.ts';
import { openImported } from './notation.ts';
import { makeOptionsQuery, parseOptionsQuery } from './options-query.ts';

/** A game up to some position. */
export interface LinkedLine {
  readonly game: Game;
  readonly rules: Rules;
  readonly options: OptionValues;
  /** See `AnalysisHeader.position`. */
  readonly position?: string | undefined;
  readonly moves: readonly string[];
  /** The state after those moves. */
  readonly state: unknown;
}

/** What a link may add for someone who comes from a game. */
export interface LinkExtras {
  /** How many of the moves to show at first. */
  readonly ply?: number | undefined;
  readonly names?: BySeat<string> | undefined;
}

export function makeAnalysisQuery(line: LinkedLine, { ply, names }: LinkExtras = {}): URLSearchParams {
  const { game, rules, options, position, state } = line;
  const moves = line.moves.join(' ');
  const startOption = rules.editor?.option ?? '';
  const { [startOption]: start, ...others } = options;
  const text = start ? [start, moves].filter(Boolean).join(' moves ') : moves;
  const parsed = position === undefined ? guarded(() => parsePosition(rules, text)) : undefined;
  // A game's own notation for positions may take a list of moves for something else.
  const isReadBack = parsed?.ok && isSamePosition(rules, parsed.value, state);
  const query = isReadBack
    ? [['position', text], ...makeOptionsQuery(game, others)]
    : [
        ...(position === undefined ? [] : [['position', position]]),
        ['moves', moves],
        ...makeOptionsQuery(game, options),
      ];
  if (ply !== undefined && ply < line.moves.length) query.push(['ply', String(ply)]);
  if (names) query.push(['first', names[0]], ['second', names[1]]);
  return new URLSearchParams(query as [string, string][]);
}

/** The analysis that a query gives. Its main line ends at the position. */
export function parseAnalysisQuery(game: Game, query: URLSearchParams): Result<Opened> {
  const opened = openPosition(game, parseOptionsQuery(game, query), query.get('position') ?? '');
  if (!opened.ok) return opened;
  const { analysis, warnings } = opened.value;
  const played = analysis.root.lineEnd.playAll(query.get('moves')?.match(/\S+/g) ?? []);
  if (!played.ok) return played;
  const names = [query.get('first') ?? '', query.get('second') ?? ''] as const;
  return ok({ analysis: names.some(Boolean) ? { ...analysis, names } : analysis, warnings });
}

/** Opens a position in any form that `--position` takes. If the text has the moves that lead there, they are kept. */
export function openPosition(game: Game, options: OptionValues, text: string): Result<Opened> {
  const blank = startAnalysis(game, { options });
  if (!blank.ok || text.trim() === '') return withoutWarnings(blank);
  const { rules, root } = blank.value;
  const state = guarded(() => parsePosition(rules, text));
  const isWanted = (end: unknown): boolean => !state.ok || isSamePosition(rules, state.value, end);

  const listed = root.playAll(text.match(/[^\s,]+/g) ?? []);
  if (listed.ok && isWanted(listed.value.state)) return withoutWarnings(blank);

  const imported = guarded(() => {
    const [first] = game.exchange?.read(text, blank.value.options) ?? [];
    return first ? openImported(game, first) : state.ok ? ok(undefined) : state;
  });
  if (imported.ok && imported.value && isWanted(imported.value.analysis.root.lineEnd.state)) return ok(imported.value);
  if (!state.ok) return state;

  const { editor } = rules;
  const header = editor
    ? { options: { ...options, [editor.option]: editor.describe(state.value).text } }
    : { options, position: text };
  return withoutWarnings(startAnalysis(game, header));
}

function withoutWarnings(analysis: Result<Analysis>): Result<Opened> {
  return analysis.ok ? ok({ analysis: analysis.value, warnings: [] }) : analysis;
}

/** States may differ in what they remember, such as the captured pieces, and still be one position. */
function isSamePosition({ editor }: Rules, first: unknown, second: unknown): boolean {
  const keyOf = (state: unknown): string => editor?.describe(state).text ?? JSON.stringify(state);
  return keyOf(first) === keyOf(second);
}

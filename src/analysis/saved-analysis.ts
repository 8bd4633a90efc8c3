// An analysis as the browser stores it. docs/formats.md describes the format.

import type { Game } from '../core/game.ts';
import type { PgnLine } from '../core/pgn-record.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { analysisMessage } from '../i18n/en/analysis.ts';
import { checkVersion, isObject } from '../match/record.ts';
import { type Analysis, type AnalysisHeader, type Opened, startAnalysis } from './analysis.ts';
import { addLine, lineOf } from './tree-lines.ts';

const FORMAT = 'twoply-analysis';
const VERSION = 1;
const DAMAGED = fail('damaged', analysisMessage('analysis.damaged'));

/** What is stored with an analysis, to find it again. */
interface Bookmark {
  /** The query of the link from which it was started. */
  readonly origin: string;
  /** The query of the position that was shown when it was saved. */
  readonly shown: string;
  /** In milliseconds since 1970. */
  readonly at: number;
}

export interface SavedAnalysis extends AnalysisHeader, Bookmark {
  /** With move ids in the place of SAN. */
  readonly line: PgnLine;
}

export function serializeAnalysis(analysis: Analysis, bookmark: Bookmark): string {
  const { game, options, position, names, outcome, played, tags, root } = analysis;
  const saved: SavedAnalysis = {
    options,
    position,
    names,
    outcome,
    played,
    tags,
    ...bookmark,
    line: lineOf(root, ({ id }) => id),
  };
  return JSON.stringify({ format: FORMAT, version: VERSION, game: game.id, ...saved });
}

/** It plays no move, so a list of many analyses is quick to read. */
export function parseSavedAnalysis(text: string): Result<SavedAnalysis> {
  try {
    const stored: unknown = JSON.parse(text);
    if (!isObject(stored) || stored.format !== FORMAT) return DAMAGED;
    const version = checkVersion(stored.version, VERSION);
    if (!version.ok) return version;
    const { options, origin, shown, at, line, names = [], played = [] } = stored;
    const areTexts =
      Array.isArray(names) &&
      Array.isArray(played) &&
      [origin, shown, ...names].every((each) => typeof each === 'string');
    const isWhole =
      areTexts && isObject(options) && typeof at === 'number' && isObject(line) && Array.isArray(line.moves);
    return isWhole ? ok(stored as unknown as SavedAnalysis) : DAMAGED;
  } catch {
    return DAMAGED;
  }
}

export function openSavedAnalysis(
  game: Game,
  { options, position, names, outcome, played, tags, line }: SavedAnalysis,
): Result<Opened> {
  const analysis = startAnalysis(game, { options, position, names, outcome, played, tags });
  if (!analysis.ok) return analysis;
  try {
    return ok({ analysis: analysis.value, warnings: addLine(analysis.value.root, line) });
  } catch {
    // Only the top of the line has been checked.
    return DAMAGED;
  }
}

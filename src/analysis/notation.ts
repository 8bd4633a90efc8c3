// Reads and writes analyses as text: in PGN or PDN if the game has one of those, and otherwise in the plain notation.

import type { Exported, Imported } from '../core/exchange.ts';
import type { Game } from '../core/game.ts';
import type { OptionValues } from '../core/options.ts';
import { makeOutcome } from '../core/outcome.ts';
import type { PgnRecord } from '../core/pgn-record.ts';
import { numberingOf, writeRecord } from '../core/pgn-writer.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { quote } from '../core/text.ts';
import { analysisMessage } from '../i18n/en/analysis.ts';
import { outcomeMessage } from '../i18n/en/outcomes.ts';
import type { Message } from '../i18n/message.ts';
import { type Analysis, type Opened, outcomeOf, startAnalysis } from './analysis.ts';
import { parseOptionsQuery } from './options-query.ts';
import { isAnnotated, parsePlainNotation, plainHeader, writePlainMove } from './plain-notation.ts';
import { addLine, lineOf } from './tree-lines.ts';

/** One game of a text. A file may have thousands, so its moves are played only when it is opened. */
export interface FoundGame {
  readonly title: string;
  /** The title with its code, if it is not text from the file. */
  readonly titleMessage?: Message | undefined;
  /** Set for a second way of reading the game before it. */
  readonly isOtherReading?: boolean | undefined;
  open(): Result<Opened>;
}

/** The tags that follow from the analysis itself, and so are not taken over from the text that it came from. */
const DERIVED_TAG = /^(result|fen|setup|variant|gametype|plycount|game|options|position)$/i;
const WRITABLE_TAG = /^[a-z\d]/i;
const WINNERS = { '1-0': 0, '0-1': 1, '1/2-1/2': null } as const;

/** The name of the notation in which a game's analyses are written. */
export function formatOf({ exchange }: Game): string {
  return (exchange?.header && exchange.formats.at(-1)) ?? 'PGN';
}

/** Every game or position in a text. `options` are for a text that does not name its own. */
export function findGames(game: Game, text: string, options: OptionValues): FoundGame[] {
  const { exchange } = game;
  if (exchange && (exchange.header || !isAnnotated(text))) {
    return exchange.read(text, options).map((imported) => ({
      title: imported.title,
      titleMessage: imported.titleMessage,
      isOtherReading: imported.isOtherReading,
      open: () => openImported(game, imported),
    }));
  }
  return parsePlainNotation(text).map((record) => ({
    title: `${record.tags.First || '?'} – ${record.tags.Second || '?'}, ${record.result}`,
    open: () => openPlain(game, record, options),
  }));
}

export function openImported(game: Game, imported: Omit<Imported, 'title'>): Result<Opened> {
  const { transcript, record, warning, warnings = warning ? [warning] : [] } = imported;
  if (!transcript.ok) return transcript;
  const { options, names, outcome, moves } = transcript.value;
  const analysis = startAnalysis(game, { options, names, outcome, played: moves, tags: record?.tags });
  if (!analysis.ok) return analysis;
  // The game's own reader knows best what the main line is. The record only adds what that leaves out.
  const played = analysis.value.root.playAll(moves);
  if (!played.ok) return played;
  const cuts = record ? addLine(analysis.value.root, record) : [];
  const isCut = cuts.length > 0 || imported.isCut === true;
  // Where the reader has stopped early, the record is cut at the same move, which needs saying only once.
  return ok({ analysis: analysis.value, warnings: [...warnings, ...(imported.isCut ? [] : cuts)], isCut });
}

function openPlain(game: Game, record: PgnRecord, given: OptionValues): Result<Opened> {
  const { tags, result } = record;
  const { Game: id, Options: query = '', Position: position, First: first = '', Second: second = '' } = tags;
  if (id !== undefined && id !== game.id) {
    return fail('wrong-game', analysisMessage('analysis.other-game', { found: quote(id), game: game.title }));
  }
  const options = id === undefined ? given : parseOptionsQuery(game, new URLSearchParams(query));
  const outcome = result === '*' ? undefined : makeOutcome(WINNERS[result], outcomeMessage('recorded', { result }));
  const analysis = startAnalysis(game, { options, position, names: [first, second], outcome, tags });
  if (!analysis.ok) return analysis;
  const warnings = addLine(analysis.value.root, record);
  const [firstWarning] = warnings;
  if (firstWarning && analysis.value.root.children.length === 0) return fail('illegal-move', firstWarning);
  const played = analysis.value.root.lineEnd.moves;
  return ok({ analysis: { ...analysis.value, played }, warnings, isCut: warnings.length > 0 });
}

/** The whole tree, with its comments, glyphs, arrows and marks. */
export function writeAnalysis(analysis: Analysis): Exported {
  const { game, options, names, root } = analysis;
  const outcome = outcomeOf(analysis, root.lineEnd);
  const own = game.exchange?.header?.({ options, moves: [], outcome, names: [names?.[0] || '?', names?.[1] || '?'] });
  const { tags, result } = own ?? plainHeader(game, analysis, outcome);
  const kept = Object.entries(analysis.tags ?? {}).filter(
    ([name]) => WRITABLE_TAG.test(name) && !DERIVED_TAG.test(name),
  );
  const line = lineOf(root, ({ id, label }) => (own ? label : writePlainMove(id)));
  const numbering = numberingOf(root.children[0]?.ply);
  const text = writeRecord({ ...line, tags: { ...tags, ...Object.fromEntries(kept) }, result }, numbering, 'portable');
  return { format: formatOf(game), text };
}

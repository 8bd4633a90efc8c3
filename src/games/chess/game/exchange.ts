import type { Exchange, Exported, Imported, Transcript } from '../../../core/exchange.ts';
import { NO_POSITION } from '../../../core/link.ts';
import type { OptionValues } from '../../../core/options.ts';
import { pgnResultOf } from '../../../core/outcome.ts';
import { fail, ok, unwrap } from '../../../core/result.ts';
import { plainText } from '../../../core/text.ts';
import { chessImportMessage } from '../../../i18n/en/chess-import.ts';
import { pastedMessage } from '../../../i18n/en/pasted.ts';
import type { Message } from '../../../i18n/message.ts';
import { Chess } from '../chess.ts';
import { parseChessPosition, startsWithPosition, unwrapChess } from '../notation/position-text.ts';
import { describePgnError, pgnHeader, toPgn } from '../pgn/convert.ts';
import type { PgnGame } from '../pgn/game.ts';
import { LANGUAGES, languageName } from '../pgn/languages.ts';
import { hasUncertainLanguage, parsePgn, warningMessagesOf } from '../pgn/reader.ts';
import type { Variant } from '../variant.ts';
import { endingMessage, recordedOutcome } from './outcomes.ts';

// Import and export of chess games and positions, as the `Exchange` of a chess `Game`.

const MAX_TITLE_LENGTH = 60;

/** FEN and PGN for a variant. `startFen` gives the position that a match's options start it from. */
export function chessExchange(variant: Variant, startFen: (options: OptionValues) => string): Exchange {
  function read(text: string): Imported[] {
    const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== '' && !line.startsWith('#'));
    if (lines.length > 1 && lines.every((line) => isPositionLine(variant, line))) {
      return lines.map((line) => importPosition(variant, line, plainText(line.slice(0, MAX_TITLE_LENGTH))));
    }
    const notation = unwrapChess(variant, text);
    const asPosition = (): Imported[] => [importPosition(variant, text, 'A position')];
    // A link with no position in it may be the title of a game that follows.
    if (notation.ok ? startsWithPosition(notation.value) : notation !== NO_POSITION) return asPosition();
    const { pgn, games } = parsePasted(variant, text, notation.ok ? notation.value : text);
    if (!notation.ok && !games.some(hasMoves)) return asPosition();
    const imported = games.map((game) => importGame(variant, game));
    return games.length === 1 ? [...imported, ...importInOtherLanguages(variant, pgn, games[0] as PgnGame)] : imported;
  }

  function write(transcript: Transcript, ply: number): Exported[] {
    const chess = new Chess(startFen(transcript.options), variant);
    const fens = [chess.fen()];
    for (const move of transcript.moves) if (chess.play(move).ok) fens.push(chess.fen());
    return [
      { format: 'FEN', text: fens[ply] ?? chess.fen() },
      { format: 'PGN', text: toPgn(chess, tagsOf(transcript)) },
    ];
  }

  const header: Exchange['header'] = (transcript) =>
    pgnHeader(new Chess(startFen(transcript.options), variant), tagsOf(transcript));

  return { formats: ['FEN', 'PGN'], read, write, header };
}

function tagsOf({ names, outcome, createdAt }: Transcript): Record<string, string> {
  return {
    ...(createdAt !== undefined && { Date: pgnDate(new Date(createdAt)) }),
    ...(names && { White: names[0], Black: names[1] }),
    Result: pgnResultOf(outcome),
  };
}

/**
 * Parses pasted PGN. The text is tried exactly as it was pasted first, so that errors have the right line numbers. If
 * that yields no moves, `unwrapped` (the text without its link, quotes or markup) is tried.
 */
function parsePasted(variant: Variant, pasted: string, unwrapped: string): { pgn: string; games: PgnGame[] } {
  const parse = (pgn: string) => ({ pgn, games: parsePgn(pgn, { variants: [variant] }) });
  // A text with no space may be percent-encoded, or have underscores for its spaces.
  if (!/\s/.test(pasted.trim())) return parse(/\s/.test(unwrapped) ? unwrapped : unwrapped.replaceAll('_', ' '));
  const asPasted = parse(pasted);
  if (asPasted.games.some(hasMoves)) return asPasted;
  const asUnwrapped = parse(unwrapped);
  return asUnwrapped.games.some(hasMoves) ? asUnwrapped : asPasted;
}

function hasMoves({ moves }: PgnGame): boolean {
  return moves.length > 0;
}

function isPositionLine(variant: Variant, line: string): boolean {
  const notation = unwrapChess(variant, line);
  // A FEN that was wrapped leaves a part of its board on each line.
  return notation.ok && startsWithPosition(notation.value) && notation.value.split('/').length >= variant.rows;
}

/** Imports a position. Any moves that follow it in the text become the moves of the match. */
function importPosition(variant: Variant, text: string, title: string): Imported {
  const parsed = parseChessPosition(variant, text, variant.start);
  if (!parsed.ok) return { title, transcript: parsed };
  const { chess, assumption } = parsed.value;
  const { transcript, stop } = playablePart(variant, chess.startFen, chess.history());
  if (stop) return { ...withWarnings(title, transcript, stopWarnings(stop)), isCut: true };
  return withWarnings(title, transcript, assumption ? [assumption] : []);
}

function importGame(variant: Variant, game: PgnGame): Imported {
  const { White = '?', Black = '?', Event = '?' } = game.tags;
  const details = `${game.result}${Event === '?' ? '' : ` (${Event})`}`;
  const titleMessage = pastedMessage('pasted.game-title', { first: White, second: Black, details });
  return { ...importMoves(variant, game, titleMessage.text), titleMessage };
}

function importMoves(variant: Variant, game: PgnGame, title: string): Imported {
  const { White = '?', Black = '?' } = game.tags;
  const error = game.error && describePgnError(game.error);
  if (error && game.moves.length === 0) return { title, transcript: fail('bad-pgn', error) };
  if (game.variant !== variant) {
    const found = game.variant?.title ?? '';
    return { title, transcript: fail('wrong-game', chessImportMessage('chess-import.other-table', { found })) };
  }

  const playable = playablePart(variant, game.startFen ?? variant.start, game.moves);
  const stop = error ?? playable.stop;
  const outcome = stop ? undefined : recordedOutcome(game.result);
  const transcript: Transcript = {
    ...playable.transcript,
    names: [White === '?' ? '' : White, Black === '?' ? '' : Black],
    ...(outcome && { outcome }),
  };
  const warnings = [...(stop ? stopWarnings(stop) : []), ...warningMessagesOf(game)];
  return { ...withWarnings(title, transcript, warnings), record: game, isCut: stop !== undefined };
}

/** The warnings for a game that is imported only up to some move, given the reason. */
function stopWarnings(stop: Message): Message[] {
  return [stop, chessImportMessage('chess-import.earlier-moves-kept')];
}

function withWarnings(title: string, transcript: Transcript, warnings: readonly Message[]): Imported {
  const imported = { title, transcript: ok(transcript) };
  if (warnings.length === 0) return imported;
  return { ...imported, warning: warnings.map(({ text }) => text).join(' '), warnings };
}

/** If a game's piece letters fit several languages, offers each different reading as a game of its own. */
function importInOtherLanguages(variant: Variant, pgn: string, detected: PgnGame): Imported[] {
  if (!hasUncertainLanguage(detected)) return [];
  const movesOf = ({ moves }: PgnGame): string => moves.map(({ san }) => san).join();
  const seen = new Set([movesOf(detected)]);
  return LANGUAGES.flatMap(({ code }) => {
    const [game] = parsePgn(pgn, { variants: [variant], language: code });
    if (!game || game.error || seen.has(movesOf(game))) return [];
    seen.add(movesOf(game));
    const titleMessage = chessImportMessage('chess-import.other-reading', { language: languageName(code) });
    return { ...importGame(variant, game), title: titleMessage.text, titleMessage, isOtherReading: true };
  });
}

/**
 * The moves that a match can hold: those before any null move or automatic draw. `stop` says why the rest are left out.
 */
function playablePart(
  variant: Variant,
  startFen: string,
  line: readonly { readonly san: string }[],
): { readonly transcript: Transcript; readonly stop?: Message } {
  const chess = new Chess(startFen, variant);
  for (const { san } of line) {
    if (san === '--' || chess.outcome()) break;
    unwrap(chess.play(san));
  }
  const moves = chess.history().map(({ uci }) => uci);
  const transcript = { options: { fen: startFen === variant.start && !variant.shuffled ? '' : chess.startFen }, moves };
  if (moves.length === line.length) return { transcript };
  const ending = chess.outcome()?.reason;
  if (!ending) return { transcript, stop: chessImportMessage('chess-import.past-null-move') };
  return { transcript, stop: chessImportMessage('chess-import.past-ending', { reason: endingMessage(ending) }) };
}

function pgnDate(date: Date): string {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('.');
}

import { unwrapPasted } from '../../../core/pasted.ts';
import { type Failure, fail, messageOf, ok, type Result } from '../../../core/result.ts';
import { quote } from '../../../core/text.ts';
import { chessImportMessage } from '../../../i18n/en/chess-import.ts';
import type { Message } from '../../../i18n/message.ts';
import { Chess } from '../chess.ts';
import { describePgnError } from '../pgn/convert.ts';
import { hasUncertainLanguage, parsePgn, warningMessagesOf } from '../pgn/reader.ts';
import type { Variant } from '../variant.ts';
import { completeFen, readOperations } from './epd.ts';
import { splitFen } from './fen.ts';
import { movePatternsOf } from './move-pattern.ts';

// Reads a position in any of the forms that people paste. The `Chess` class does not use this file, and reads only a
// plain FEN, so that a page that imports only `Chess` stays small.

/** A position that was read from text. */
interface ParsedPosition {
  /** From the FEN that was given, with the moves after it played. */
  readonly chess: Chess<string>;
  /** What the text left out, if that had to be assumed. */
  readonly assumption?: Message;
}

/** In characters. It is far more than the moves of any real game take. */
const MAX_LENGTH = 100_000;
const BOARD = /^[\s"]*(?!1\/2)\w+(\s*\/\s*\w+){2,}([\s/"+;]|$)/;
/** The words before a position in UCI, or the `[d]` that asks a forum for a diagram. */
const PREFIX = /^(?:position[\s_+]+)?(?:fen[\s_+]+|\[(?:d|fen)\]\s*)?/i;
const TURN_IN_WORDS = /^([\w/]+) \(?([wb])(?:hite|lack) to (?:move|play)\.?\)?$/i;
const STARTPOS = /^startpos(?![a-z\d])/i;
const LONE_FEN_TAG =
  /^(?:\[SetUp\s*"1"\]\s*)?\[\s*FEN\s*(?:"([^"]*)"\s*|([^"\]\s][^"\]]*))\](?:\s*\[SetUp\s*"1"\])?(?:\s*\*)?$/i;
const MOVE_NUMBER = /^\d+(?:\.+|…)|^\.+$/;
const RESULT = /^(?:1-0|0-1|1\/2-1\/2|½-½|\*)$/;
/** How lichess names a variant in a link. Its FEN may well be legal in chess, but it would mean something else. */
const LINKED_VARIANT =
  /^[^[{]*?(?:\/analysis\/|\/editor\/|[?&]variant=)(chess960|crazyhouse|antichess|atomic|horde|kingOfTheHill|racingKings|threeCheck)\b/i;

function refuse(cause: Message): Failure {
  return fail('bad-position', cause);
}

function joinSentences(first: Message | string, second: Message | string): Message {
  return chessImportMessage('chess-import.two-sentences', { first, second });
}

/** The notation in a pasted text, out of its link or markup. */
export function unwrapChess(variant: Variant, text: string): Result<string> {
  const linked = LINKED_VARIANT.exec(text)?.[1];
  if (linked && linked.toLowerCase() !== variant.id) {
    const params = { found: quote(linked), expected: variant.title };
    return fail('wrong-game', chessImportMessage('chess-import.link-for-other-variant', params));
  }
  const rank = `[${variant.pieces.map(({ letter }) => letter).join('')}\\d]{1,${variant.columns}}`;
  // Asking for a king keeps a date such as /2020/12/25 from passing for a board.
  const board = `(?<=^|/)(?=[a-z\\d/]{0,300}k)(?:${rank}/){2,20}${rank}(?![a-z\\d])`;
  // lichess also puts a game's moves in the path.
  return unwrapPasted(text, new RegExp(`${board}|(?<=/analysis/pgn/).`, 'i'));
}

/** Whether some notation starts with a position, and so is not a game in PGN or a list of moves. */
export function startsWithPosition(notation: string): boolean {
  const bare = withoutPrefix(notation);
  return BOARD.test(bare) || STARTPOS.test(bare) || LONE_FEN_TAG.test(notation);
}

/**
 * Reads a FEN, an EPD record, UCI's `position` command, a list of moves or a game in PGN, either bare or inside a link
 * or markup. `start` is the FEN that `startpos` and a list of moves begin from. Automatic draws do not stop the moves.
 */
export function parseChessPosition(variant: Variant, text: string, start: string): Result<ParsedPosition> {
  if (text.length > MAX_LENGTH) return refuse(chessImportMessage('chess-import.too-long', { max: MAX_LENGTH }));
  const notation = unwrapChess(variant, text);
  if (!notation.ok) return notation;
  if (!startsWithPosition(notation.value) && /^\[\s*\w+\s*"|^1\..*[{(]/s.test(notation.value)) {
    return parseGame(variant, notation.value);
  }

  // Links write a space as an underscore or a plus sign. A plus sign for check is not needed to read a move.
  const line = withoutPrefix(notation.value)
    .replace(/[\s_+]+/g, ' ')
    .replace(TURN_IN_WORDS, (_, board: string, side: string) => `${board} ${side.toLowerCase()}`);
  if (STARTPOS.test(line)) return playMoves(variant, start, line.replace(STARTPOS, ''));
  if (BOARD.test(line) || !startsWithMoves(line)) return parseFenOrEpd(variant, line);
  const firstNumber = Number(/^(\d+)\./.exec(line)?.[1] ?? 1);
  if (firstNumber > 1 && start === variant.start) {
    return refuse(chessImportMessage('chess-import.no-fen', { number: firstNumber }));
  }
  return playMoves(variant, start, line);
}

function withoutPrefix(notation: string): string {
  const [, quoted, unquoted] = LONE_FEN_TAG.exec(notation) ?? [];
  return (quoted ?? unquoted ?? notation).replace(PREFIX, '');
}

function startsWithMoves(text: string): boolean {
  const [first = ''] = text.trim().split(/[ ,]/, 1);
  return first === 'moves' || MOVE_NUMBER.test(first) || movePatternsOf(first).length > 0;
}

/** A FEN, or its first fields, and then either EPD's operations or moves. */
function parseFenOrEpd(variant: Variant, line: string): Result<ParsedPosition> {
  // The strings of EPD are comments and names, which may hold anything.
  const [head = '', ...operations] = line.replace(/(?<=[ ;][a-z]\w{0,14} )"[^"]*"/gi, '""').split(';');
  // A full stop after the last counter ends a sentence, and does not make that counter a move's number.
  const words = splitFen(head.replace(/( (?:-|[a-p]\d\d?) \d+ \d+)\.$/, '$1'));
  const boards = [...words, ...operations.flatMap(splitFen)].filter(
    (word) => word.split('/').length === variant.rows && /k/.test(word) && /K/.test(word),
  );
  if (boards.length > 1) return refuse(chessImportMessage('chess-import.several-positions', { count: boards.length }));

  const end = words.findIndex(
    (word, index) => word === 'moves' || (index >= 4 && (index === 6 || !/^\d+$/.test(word))),
  );
  const fields = end < 0 ? words : words.slice(0, end);
  const rest = words.slice(fields.length).join(' ');
  const isOperation = /^(?:hmvc|fmvn|bm|am|id) /.test(rest) || (operations.length > 0 && /^[a-z]/i.test(rest));
  const isMoves = !isOperation && startsWithMoves(rest);
  if (!BOARD.test(fields[0] ?? '') || (rest !== '' && !isOperation && !isMoves)) {
    // The text is neither EPD nor a FEN with moves, so let the plain FEN parser say what is wrong with it.
    return playMoves(variant, words.join(' '), '');
  }

  const operands = readOperations([isMoves ? `moves ${rest}` : rest, ...operations]);
  if (!operands.ok) return operands;
  const fen = completeFen(variant, fields, operands.value);
  if (!fen.ok) return fen;
  const played = playMoves(variant, fen.value, operands.value.get('moves') ?? '');
  if (fields.length >= 3 || fen.value === variant.start) return played;
  const isOnlyBoard = fields.length === 1;
  const assumption = chessImportMessage(isOnlyBoard ? 'chess-import.only-board' : 'chess-import.no-castling-rights');
  if (played.ok) return ok({ ...played.value, assumption });
  const isDueToTurn = isOnlyBoard && Chess.fromFen(`${fields[0]} b - -`, variant).ok;
  return isDueToTurn ? fail(played.error.code, joinSentences(messageOf(played.error), assumption)) : played;
}

/** Plays moves in any notation. They may be numbered, follow the word `moves`, and end with a result. */
function playMoves(variant: Variant, fen: string, text: string): Result<ParsedPosition> {
  const chess = Chess.fromFen(fen, variant);
  if (!chess.ok) return chess;
  if (chess.value.turn() === 'white' && /^ ?(?:moves )?\d+\.? ?(?:\.\.|…)/.test(text))
    return refuse(chessImportMessage('chess-import.numbered-as-black'));
  const words = text.replace(/^ ?moves\b/, '').split(/[ ,]/);
  const moves = words.map((word) => word.replace(MOVE_NUMBER, '')).filter(Boolean);
  if (RESULT.test(moves.at(-1) ?? '')) moves.pop();
  for (const [index, move] of moves.entries()) {
    const played = chess.value.play(move, { allowNull: true });
    if (played.ok) continue;
    const english = translateToEnglish(variant, fen, moves);
    if (english) return playMoves(variant, fen, english);
    const problem = messageOf(played.error);
    return fail(played.error.code, chessImportMessage('chess-import.bad-move', { number: index + 1, problem }));
  }
  return ok({ chess: chess.value });
}

/** Translates moves with another language's piece letters into English, if the PGN reader finds exactly one reading. */
function translateToEnglish(variant: Variant, fen: string, moves: readonly string[]): string | undefined {
  const pgn = `[Variant "${variant.id}"] [FEN "${fen}"] ${moves.join(' ')}`;
  const [game, another] = parsePgn(pgn, { variants: [variant] });
  const isCertain = game && !another && !game.error && !game.warnings && game.moves.length === moves.length;
  const english = isCertain ? game.moves.map(({ san }) => san).join(' ') : undefined;
  return english === moves.join(' ') ? undefined : english;
}

/** Reads a game in PGN, and gives the position at the end of its main line. */
function parseGame(variant: Variant, pgn: string): Result<ParsedPosition> {
  const games = parsePgn(pgn, { variants: [variant] });
  const [game] = games;
  if (!game || games.length > 1) {
    return refuse(chessImportMessage('chess-import.not-one-game', { count: games.length }));
  }
  if (game.error) return refuse(describePgnError(game.error));
  // A position has nowhere to show a warning, and must not be a guess.
  if (hasUncertainLanguage(game)) {
    const warnings = warningMessagesOf(game).reduce(joinSentences);
    return refuse(chessImportMessage('chess-import.uncertain-language', { warnings }));
  }
  if (game.variant !== variant) {
    const params = { found: game.variant?.title ?? '', expected: variant.title };
    return fail('wrong-game', chessImportMessage('chess-import.other-variant', params));
  }
  // Commands that read one position a line would otherwise take each tag line of a PGN file for the start position.
  if (game.moves.length === 0 && !/\[\s*FEN\b/i.test(pgn)) return refuse(chessImportMessage('chess-import.only-tags'));
  return playMoves(variant, game.startFen ?? variant.start, game.moves.map(({ san }) => san).join(' '));
}

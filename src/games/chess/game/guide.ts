// The guide is made from a variant's declaration, so a user's own variant gets one too. Its positions are built for the
// variant's board, and a picture is left out if the rules do not agree with what it is meant to show.
import { type Cell, cellName, parseCell } from '../../../core/cell.ts';
import type { Guide, GuidePicture, GuideStep } from '../../../core/guide.ts';
import { describeMoves, parseMove } from '../../../core/moves.ts';
import { chessGuideMessage as message } from '../../../i18n/en/guide-chess.ts';
import type { Message } from '../../../i18n/message.ts';
import { CHESS_PIECES } from '../pieces.ts';
import { collapseRows, type Variant, type VariantPiece } from '../variant.ts';
import { chessRules } from './rules.ts';

/** A picture shows this many rows and columns where that is enough, so that its pieces are easy to see. */
const AREA_SIZE = 5;

/** A FEN letter, with its row and its column from 0. */
type Placed = readonly [letter: string, row: number, column: number];

/** `start` is the FEN of the usual start, which in Chess960 depends on the table's options. */
export function chessGuide(variant: Variant, start: string): Guide {
  const { rows, columns, shuffled, doubleStep, castlingColumns } = variant;
  const [top, middle] = [rows - 1, columns >> 1];
  const steps: GuideStep[] = [];
  function add(text: Message, picture?: GuidePicture): void {
    steps.push({ text, ...(picture && { picture }) });
  }

  add(message('guide.chess.goal'), checkmate(variant));
  if (shuffled) add(message('guide.chess.shuffled'), { options: { fen: start } });
  add(message('guide.chess.king'), movesOf(variant, ['K', top >> 1, middle]));
  for (const [letter, text] of pieceSentences(variant)) add(text, movesOf(variant, [letter, top >> 1, middle]));
  add(message('guide.chess.pawn'), movesOf(variant, ['P', 2, middle], ['p', 3, middle - 1]));
  if (doubleStep) add(message('guide.chess.double-step'), movesOf(variant, ['P', 1, middle]));
  if (castlingColumns.length > 0) {
    add(message(shuffled ? 'guide.chess.castling-shuffled' : 'guide.chess.castling'), castled(variant));
  }
  add(message('guide.chess.draws'));
  return { steps };
}

/** What to say of the pieces other than the king and the pawn, each with the letter of the piece to picture. */
function pieceSentences({ id, pieces }: Variant): [string, Message][] {
  const usual: Readonly<Record<string, { readonly rule: unknown }>> = CHESS_PIECES;
  const isUsual = ({ letter, rule }: VariantPiece): boolean => rule === usual[letter]?.rule;
  const has = (letter: string): boolean => pieces.some((piece) => piece.letter === letter && isUsual(piece));
  const hasSliders = has('q') && has('r');

  function sentenceFor(piece: VariantPiece): Message | undefined {
    const { letter, name } = piece;
    if (isUsual(piece) && letter === 'n') return message('guide.chess.knight');
    if (isUsual(piece) && hasSliders) {
      if (letter !== 'q') return undefined;
      return message(has('b') ? 'guide.chess.sliders' : 'guide.chess.sliders-no-bishop');
    }
    if (id === 'capablanca' && (name === 'archbishop' || name === 'chancellor')) return message(`guide.chess.${name}`);
    return message('guide.chess.other-piece', { piece: name });
  }

  const others = pieces.filter(({ letter }) => !'kp'.includes(letter));
  return [...others.filter(isUsual), ...others.filter((piece) => !isUsual(piece))].flatMap((piece) => {
    const text = sentenceFor(piece);
    return text ? [[piece.capital, text]] : [];
  });
}

/** Marks the moves of a white piece. The kings go wherever they make the position legal. */
function movesOf(variant: Variant, piece: Placed, ...others: readonly Placed[]): GuidePicture | undefined {
  const { rows, columns } = variant;
  const from = cellName(piece[1], piece[2]);
  // A black pawn keeps a lone knight or king from being a draw.
  const fixed: Placed[] = [['p', rows - 2, 0], ...others, piece];
  const whiteKing: Placed[] = piece[0] === 'K' ? [] : [['K', 0, 0]];
  for (let column = 0; column < columns; column++) {
    const fen = fenOf(variant, [['k', rows - 1, column], ...whiteKing, ...fixed], 'w -');
    const rules = chessRules(variant, fen);
    const moves = rules.ok ? describeMoves(rules.value, rules.value.initial) : [];
    const targets = moves
      .filter(({ picks }) => picks[0] === from)
      .map(({ picks }) => parseCell(picks[1] ?? '') as Cell);
    if (targets.length === 0) continue;
    const reach = Math.max(...targets.flatMap((to) => [to.row - piece[1], to.column - piece[2]].map(Math.abs)));
    return { options: { fen }, from, ...(2 * reach < AREA_SIZE && { area: areaAround(variant, piece[1], piece[2]) }) };
  }
  return undefined;
}

/** A queen or a rook mates on the far row, while the white king guards the way out. */
function checkmate(variant: Variant): GuidePicture | undefined {
  const [top, middle] = [variant.rows - 1, variant.columns >> 1];
  const attacker: Placed = variant.kindOfLetter('q') ? ['Q', top - 1, middle] : ['R', top, 0];
  const fen = fenOf(variant, [['k', top, middle], ['K', top - 2, middle], attacker], 'b -');
  const rules = chessRules(variant, fen);
  const status = rules.ok ? rules.value.status(rules.value.initial) : undefined;
  if (status?.kind !== 'over' || status.winner !== 0) return undefined;
  return { options: { fen }, ...(attacker[0] === 'Q' && { area: areaAround(variant, top, middle) }) };
}

/** White has just castled short, with only the kings, the rooks and the pawns on the board. */
function castled(variant: Variant): GuidePicture | undefined {
  const placed = variant.startRows.flatMap((letters, row) =>
    [...letters].flatMap((letter, column): Placed[] => (/[krp]/i.test(letter) ? [[letter, row, column]] : [])),
  );
  const fen = fenOf(variant, placed, 'w K');
  const rules = chessRules(variant, fen);
  const isLegal = rules.ok && parseMove(rules.value, rules.value.initial, 'O-O').ok;
  return isLegal ? { options: { fen }, moves: ['O-O'] } : undefined;
}

/** The part of the board that is centred on a square, as nearly as the edges allow. */
function areaAround({ rows, columns }: Variant, row: number, column: number): [string, string] {
  const first = (centre: number, size: number): number =>
    Math.max(0, Math.min(centre - (AREA_SIZE >> 1), size - AREA_SIZE));
  const last = (centre: number, size: number): number => Math.min(first(centre, size) + AREA_SIZE, size) - 1;
  return [cellName(first(row, rows), first(column, columns)), cellName(last(row, rows), last(column, columns))];
}

/** Of two pieces on one square, the later stays. */
function fenOf({ rows, columns }: Variant, placed: readonly Placed[], turnAndCastling: string): string {
  const letterAt = (row: number, column: number): string =>
    placed.findLast((piece) => piece[1] === row && piece[2] === column)?.[0] ?? '.';
  const lines = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => letterAt(row, column)).join(''),
  );
  return `${collapseRows(lines)} ${turnAndCastling} - 0 1`;
}

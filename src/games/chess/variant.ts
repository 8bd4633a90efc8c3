import { cellName, parseCell, parseColumn } from '../../core/cell.ts';
import { makePieceKind, type PieceKind } from '../../movement/rule-piece.ts';
import { CHESS_PIECES, type PieceName } from './pieces.ts';
import { MAX_KINDS } from './position/encoding.ts';

const MAX_SIDE = 16;

/** How a game differs from chess. */
export interface VariantSpec<Name extends string = never> {
  readonly id: string;
  /** Also the value of PGN's Variant tag. */
  readonly title: string;
  readonly summary?: string;
  /** A FEN, which also gives the size of the board: from 3x3 to 16x16. */
  readonly start: string;
  /** New pieces, by their lower-case letters. Any letter but `k` and `p` may be given a new meaning. */
  readonly pieces?: Readonly<Record<string, PieceKind<Name>>>;
  /** The letters that a pawn may promote to. The default is `qrbn`. */
  readonly promotions?: string;
  /** The columns that the king lands on, long and then short. The default is the third and the last but one. */
  readonly castling?: readonly [string, string] | false;
  readonly doubleStep?: boolean;
  /** King and rooks may start on any column, and UCI writes castling as king onto rook. */
  readonly shuffled?: boolean;
}

export interface VariantPiece<Name extends string = string> extends PieceKind<Name> {
  readonly letter: string;
  readonly capital: string;
}

/** A member of the chess family. `Name` is the names of its pieces. */
export class Variant<Name extends string = string> {
  readonly id: string;
  readonly title: string;
  readonly summary: string | undefined;
  readonly start: string;
  readonly rows: number;
  readonly columns: number;
  /** @internal */
  readonly shuffled: boolean;
  /** @internal */
  readonly doubleStep: boolean;
  /** @internal The columns that the king lands on, short and then long. Empty without castling. */
  readonly castlingColumns: readonly number[];
  /** @internal */
  readonly promotions: readonly number[];
  /** The king and the pawn come first. The number of a piece's kind is its index here plus 1. */
  readonly pieces: readonly VariantPiece<Name>[];
  /** @internal The start position's rows from White's side, with `.` for an empty square. */
  readonly startRows: readonly string[];
  private readonly squareNames: readonly string[];
  private readonly kindsByLetter = new Uint8Array(128);

  constructor(spec: VariantSpec<Name>) {
    const { promotions = 'qrbn', doubleStep = true, castling } = spec;
    const placement = spec.start.trim().split(/\s/)[0] ?? '';
    this.id = spec.id;
    this.title = spec.title;
    this.summary = spec.summary;
    this.start = spec.start;
    this.shuffled = spec.shuffled ?? false;
    this.doubleStep = doubleStep;
    this.startRows = expandRows(placement);
    this.rows = this.startRows.length;
    this.columns = this.startRows[0]?.length ?? 0;
    requireThat(
      [this.rows, this.columns].every((side) => side >= 3 && side <= MAX_SIDE),
      'a board from 3x3 to 16x16',
    );

    const declared = Object.keys(spec.pieces ?? {});
    const letters = new Set([...`kp${promotions}${placement.toLowerCase().replace(/[^a-z]/g, '')}`, ...declared]);
    this.pieces = [...letters].map(
      (letter) => ({ ...findPiece(spec, letter), letter, capital: letter.toUpperCase() }) as VariantPiece<Name>,
    );
    for (const [index, { letter }] of this.pieces.entries()) this.kindsByLetter[letter.charCodeAt(0)] = index + 1;
    requireThat(this.pieces.length <= MAX_KINDS, `at most ${MAX_KINDS} kinds of piece`);
    requireThat(/^[^kp]+$/.test(promotions), 'a piece to promote to, other than a king or a pawn');
    this.promotions = [...new Set(promotions)].map((letter) => this.kindOfLetter(letter));

    const kingColumns = castling
      ? castling.map((letter) => parseColumn(letter) ?? -1).reverse()
      : [this.columns - 2, 2];
    this.castlingColumns = castling === false ? [] : kingColumns;
    requireThat(
      this.castlingColumns.every((column) => column > 0 && column < this.columns - 1),
      'castling columns inside its edges',
    );
    this.squareNames = Array.from({ length: this.rows * this.columns }, (_, square) =>
      cellName(this.rowOf(square), this.columnOf(square)),
    );
  }

  /** @internal */
  piece(kind: number): VariantPiece<Name> {
    return this.pieces[kind - 1] as VariantPiece<Name>;
  }

  /** @internal The kind of piece that a lower-case letter stands for, or 0 if the variant does not use the letter. */
  kindOfLetter(lowerCase: string): number {
    return this.kindsByLetter[lowerCase.charCodeAt(0)] ?? 0;
  }

  /** @internal As `kindOfLetter`, for the character code of a capital. */
  kindOfCapital(code: number): number {
    return code >= 65 && code <= 90 ? (this.kindsByLetter[code + 32] as number) : 0;
  }

  /** @internal */
  rowOf(square: number): number {
    return (square / this.columns) | 0;
  }

  /** @internal */
  columnOf(square: number): number {
    return square % this.columns;
  }

  /** @internal */
  squareName(square: number): string {
    return this.squareNames[square] as string;
  }

  /** @internal */
  squareAt(row: number, column: number): number | undefined {
    const isOnBoard = row >= 0 && row < this.rows && column >= 0 && column < this.columns;
    return isOnBoard ? row * this.columns + column : undefined;
  }

  /** @internal */
  parseSquare(name: string): number | undefined {
    const cell = parseCell(name);
    return cell && this.squareAt(cell.row, cell.column);
  }

  /** @internal */
  homeRow(side: number): number {
    return side === 0 ? 0 : this.rows - 1;
  }

  /** @internal A FEN does not say what has moved, so a piece counts as unmoved on a row where its kind starts. */
  isUnmoved(kind: number, side: number, square: number): boolean {
    const { letter, capital } = this.piece(kind);
    return this.startRows[this.rowOf(square)]?.includes(side === 0 ? capital : letter) ?? false;
  }
}

/** Declares a variant. A mistake in the declaration throws. */
export function defineVariant<Name extends string = never>(spec: VariantSpec<Name>): Variant<Name | PieceName> {
  return new Variant<Name | PieceName>(spec);
}

/** The rows of a FEN's first field from White's side, with `.` for an empty square. */
export function expandRows(placement: string): string[] {
  const expanded = placement.replace(/[1-9]\d?/g, (count) => '.'.repeat(Number(count)));
  return expanded.split('/').reverse();
}

/** The reverse of `expandRows`. */
export function collapseRows(rows: readonly string[]): string {
  const expanded = rows.toReversed().join('/');
  return expanded.replace(/\.+/g, (gap) => String(gap.length));
}

function findPiece({ pieces = {}, doubleStep = true }: VariantSpec<string>, letter: string): PieceKind {
  requireThat(/^[a-z]$/.test(letter), 'one lower-case letter for each piece');
  requireThat(!pieces.k && !pieces.p, 'the usual king and pawn');
  const kind = { ...CHESS_PIECES, ...pieces }[letter];
  requireThat(kind !== undefined, `a piece for the letter "${letter}"`);
  requireThat(
    kind.rule.every(({ step, conditions }) => step && conditions.length === 0),
    `a ${kind.name} without predicates, which cannot be compiled into tables`,
  );
  if (letter !== 'p' || doubleStep) return kind;
  return makePieceKind(
    kind.name,
    kind.rule.filter(({ firstMove }) => !firstMove),
  );
}

function requireThat(condition: boolean, requirement: string): asserts condition {
  if (!condition) throw new RangeError(`A variant needs ${requirement}.`);
}

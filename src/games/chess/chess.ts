import { parseCell } from '../../core/cell.ts';
import { fail, ok, type Result, unwrap } from '../../core/result.ts';
import { chessMessage } from '../../i18n/en/games-chess-notation.ts';
import type { PlayerColor } from '../../movement/piece.ts';
import { type DrawClaim, type Ending, findDrawClaim, findEnding } from './endings.ts';
import { makeFen, makePositionKey, parseFen } from './notation/fen.ts';
import { parseChessMove } from './notation/parse-move.ts';
import { makeSan } from './notation/san.ts';
import { destinationOf, makeUci } from './notation/uci.ts';
import { COLORS, colorOf, type PieceName } from './pieces.ts';
import { isAttacked, isCheck } from './position/attacks.ts';
import { CASTLING, EMPTY, EN_PASSANT, fromOf, kindOf, NULL_MOVE, promotionOf, sideOf } from './position/encoding.ts';
import { legalMoves } from './position/generate.ts';
import type { Position } from './position/position.ts';
import type { Variant } from './variant.ts';
import { STANDARD } from './variants.ts';

type File = 'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h' | 'i' | 'j' | 'k' | 'l' | 'm' | 'n' | 'o' | 'p';
type Rank = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16;

/** A square of the largest board. */
export type Square = `${File}${Rank}`;

/**
 * Accepts any string as a square, because chessboard components type their squares as `string`. The `& {}` stops
 * TypeScript from widening the union, so an editor still completes square names.
 */
type SquareText = Square | (string & {});

/** A move in the form that a chessboard component reports when a piece is dropped. */
interface SquareMove {
  readonly from: SquareText;
  /** Boards give `null` for a drop off the board, which is refused. */
  readonly to: SquareText | null;
  /** A piece's letter or name. It is ignored unless the move promotes. */
  readonly promotion?: string | undefined;
}

/** A piece on the board. */
export interface PlacedPiece<Name extends string = PieceName> {
  readonly square: Square;
  readonly name: Name;
  readonly color: PlayerColor;
}

/** A legal move, in each of its notations. */
export interface ChessMove<Name extends string = PieceName> {
  readonly san: string;
  readonly uci: string;
  readonly color: PlayerColor;
  readonly piece: Name;
  readonly from: Square;
  /** For castling, the square that UCI names: where the king lands, or in Chess960 the rook's. */
  readonly to: Square;
  readonly captured: Name | undefined;
  readonly promotion: Name | undefined;
  readonly special: 'castling' | 'en passant' | 'null' | undefined;
}

/** How a game of chess ended. */
export interface ChessOutcome {
  /** `null` for a draw. */
  readonly winner: PlayerColor | null;
  readonly reason: Ending;
}

/** A game of chess, or of one of its variants, with its history. `Name` is the names of its pieces. */
export class Chess<Name extends string = PieceName> {
  readonly variant: Variant<Name>;
  readonly startFen: string;
  private readonly position: Position;
  private readonly played: ChessMove<Name>[] = [];
  /** Used to detect repetition: the key of the position before each move, and then of the current position. */
  private readonly positionKeys: string[];

  /** Throws for a bad FEN. For one that a user gave, use `Chess.fromFen`. */
  constructor(fen?: string, variant: Variant<Name> = STANDARD as Variant as Variant<Name>) {
    this.variant = variant;
    this.position = unwrap(parseFen(variant, fen ?? variant.start));
    this.startFen = makeFen(this.position);
    this.positionKeys = [makePositionKey(this.position)];
  }

  static fromFen<Name extends string = PieceName>(fen: string, variant?: Variant<Name>): Result<Chess<Name>> {
    const checked = parseFen(variant ?? STANDARD, fen);
    return checked.ok ? ok(new Chess(fen, variant)) : checked;
  }

  fen(): string {
    return makeFen(this.position);
  }

  turn(): PlayerColor {
    return colorOf(this.position.turn);
  }

  pieceAt(square: SquareText): PlacedPiece<Name> | undefined {
    return this.pieces().find((piece) => piece.square === square);
  }

  /** Every piece, row by row from a1. */
  pieces(): PlacedPiece<Name>[] {
    return [...this.position.board].flatMap((piece, square) =>
      piece === EMPTY
        ? []
        : { square: this.squareName(square), name: this.nameOf(piece), color: colorOf(sideOf(piece)) },
    );
  }

  /** The legal moves, or those from one square. Like `play`, it ignores automatic draws such as fivefold repetition. */
  moves(from?: SquareText): ChessMove<Name>[] {
    return legalMoves(this.position)
      .filter((move) => from === undefined || from === this.squareName(fromOf(move)))
      .map((move) => this.toChessMove(move));
  }

  /**
   * Plays a move: text in SAN, UCI or long algebraic, `{ from, to, promotion }`, or one that `moves` gave. A refusal
   * says why. `--` needs `allowNull`.
   */
  play(
    move: string | Pick<ChessMove<Name>, 'uci'> | SquareMove,
    settings?: { allowNull?: boolean },
  ): Result<ChessMove<Name>> {
    const parsed = parseInput(this.position, move);
    if (!parsed.ok) return parsed;
    if (parsed.value === NULL_MOVE && !settings?.allowNull) return fail('illegal-move', chessMessage('chess.no-pass'));
    const described = this.toChessMove(parsed.value);
    this.position.make(parsed.value);
    this.played.push(described);
    this.positionKeys.push(makePositionKey(this.position));
    return ok(described);
  }

  /** Takes back the last move and returns it, if there is one. */
  undo(): ChessMove<Name> | undefined {
    if (this.played.length === 0) return undefined;
    this.position.unmake();
    this.positionKeys.pop();
    return this.played.pop();
  }

  history(): ChessMove<Name>[] {
    return [...this.played];
  }

  isCheck(): boolean {
    return isCheck(this.position);
  }

  isAttacked(square: SquareText, by: PlayerColor): boolean {
    const target = this.variant.parseSquare(square);
    return target !== undefined && isAttacked(this.position, target, COLORS.indexOf(by));
  }

  /** How the game has ended, if it has. */
  outcome(): ChessOutcome | undefined {
    const reason = findEnding(this.position, this.repetitionCount());
    return reason && { winner: reason === 'checkmate' ? colorOf(this.position.turn ^ 1) : null, reason };
  }

  /** The draw that a player may claim, if there is one. */
  drawClaim(): DrawClaim | undefined {
    return this.outcome() ? undefined : findDrawClaim(this.position, this.repetitionCount());
  }

  /** How often the current position has occurred. None from before the last capture or pawn move can match. */
  private repetitionCount(): number {
    return this.positionKeys.slice(-1 - this.position.halfmoveClock).filter((key) => key === this.positionKeys.at(-1))
      .length;
  }

  private squareName(square: number): Square {
    return this.variant.squareName(square) as Square;
  }

  private nameOf(piece: number): Name {
    return this.variant.piece(kindOf(piece)).name;
  }

  /** Describes a move before it is made. A null move is described as a move of the king to its own square. */
  private toChessMove(move: number): ChessMove<Name> {
    const { position } = this;
    const isNull = move === NULL_MOVE;
    const from = isNull ? position.kingSquare(position.turn) : fromOf(move);
    const victim = position.victimOf(move);
    return {
      san: makeSan(position, move),
      uci: makeUci(position, move),
      color: this.turn(),
      piece: this.nameOf(position.pieceAt(from)),
      from: this.squareName(from),
      to: this.squareName(isNull ? from : destinationOf(position, move)),
      captured: victim === EMPTY ? undefined : this.nameOf(victim),
      promotion: promotionOf(move) === 0 ? undefined : this.variant.piece(promotionOf(move)).name,
      special: SPECIALS.get(move & (CASTLING | EN_PASSANT | NULL_MOVE)),
    };
  }
}

const SPECIALS = new Map<number, ChessMove['special']>([
  [CASTLING, 'castling'],
  [EN_PASSANT, 'en passant'],
  [NULL_MOVE, 'null'],
]);

/** Reads what `play` was given. A caller without type checks may give anything at all. */
function parseInput(position: Position, input: unknown): Result<number> {
  const { uci = input, from, to, promotion }: Record<string, unknown> = Object(input);
  if (typeof uci === 'string') return parseChessMove(position, uci);
  if (!isSquare(from) || !isSquare(to)) return fail('unreadable-move', chessMessage('chess.no-squares'));
  const move = parseChessMove(position, from + to);
  // Once both squares are known, only the choice of a promotion can leave a move ambiguous.
  const promotes = move.ok ? promotionOf(move.value) !== 0 : move.error.code === 'ambiguous-move';
  if (!promotes || typeof promotion !== 'string') return move;
  const named = position.variant.pieces.find(({ name }) => name === promotion);
  return parseChessMove(position, from + to + (named?.letter ?? promotion));
}

function isSquare(text: unknown): text is string {
  return typeof text === 'string' && parseCell(text) !== undefined;
}

import { fail, ok, type Result, unwrap } from '../../core/result.ts';
import type { PlayerColor } from '../../movement/piece.ts';
import { type DrawClaim, type Ending, findDrawClaim, findEnding } from './endings.ts';
import { makeFen, makePositionKey, parseFen } from './notation/fen.ts';
import { parseChessMove } from './notation/parse-move.ts';
import { makeSan } from './notation/san.ts';
import { COLORS } from './notation/sides.ts';
import { destinationOf, makeUci } from './notation/uci.ts';
import type { PieceName } from './pieces.ts';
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
  /** The key of the position before each move, then of the current one. */
  private readonly keys: string[];

  /** Throws for a bad FEN. For one that a user gave, use `Chess.fromFen`. */
  constructor(fen?: string, variant: Variant<Name> = STANDARD as Variant as Variant<Name>) {
    this.variant = variant;
    this.position = unwrap(parseFen(variant, fen ?? variant.start));
    this.startFen = makeFen(this.position);
    this.keys = [makePositionKey(this.position)];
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

  pieceAt(square: Square): PlacedPiece<Name> | undefined {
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

  /** The legal moves, or those from one square. Like `play`, it goes on past an automatic draw. */
  moves(from?: Square): ChessMove<Name>[] {
    return legalMoves(this.position)
      .filter((move) => from === undefined || from === this.squareName(fromOf(move)))
      .map((move) => this.describe(move));
  }

  /** Plays a move, in SAN, UCI or long algebraic, or one that `moves` gave. A refusal says why. `--` needs `allowNull`. */
  play(
    move: string | Pick<ChessMove<Name>, 'uci'>,
    { allowNull }: { allowNull?: boolean } = {},
  ): Result<ChessMove<Name>> {
    const parsed = parseChessMove(this.position, typeof move === 'string' ? move : move.uci);
    if (!parsed.ok) return parsed;
    if (parsed.value === NULL_MOVE && !allowNull) return fail('illegal-move', 'A player cannot pass.');
    const described = this.describe(parsed.value);
    this.position.make(parsed.value);
    this.played.push(described);
    this.keys.push(makePositionKey(this.position));
    return ok(described);
  }

  /** Takes back the last move and returns it, if there is one. */
  undo(): ChessMove<Name> | undefined {
    if (this.played.length === 0) return undefined;
    this.position.unmake();
    this.keys.pop();
    return this.played.pop();
  }

  history(): ChessMove<Name>[] {
    return [...this.played];
  }

  isCheck(): boolean {
    return isCheck(this.position);
  }

  isAttacked(square: Square, by: PlayerColor): boolean {
    const target = this.variant.parseSquare(square);
    return target !== undefined && isAttacked(this.position, target, COLORS.indexOf(by));
  }

  /** How the game has ended, if it has. */
  outcome(): ChessOutcome | undefined {
    const reason = findEnding(this.position, this.occurrences());
    return reason && { winner: reason === 'checkmate' ? colorOf(this.position.turn ^ 1) : null, reason };
  }

  /** The draw that a player may claim, if there is one. */
  drawClaim(): DrawClaim | undefined {
    return this.outcome() ? undefined : findDrawClaim(this.position, this.occurrences());
  }

  private occurrences(): number {
    return this.keys.slice(-1 - this.position.quietPlies).filter((key) => key === this.keys.at(-1)).length;
  }

  private squareName(square: number): Square {
    return this.variant.squareName(square) as Square;
  }

  private nameOf(piece: number): Name {
    return this.variant.piece(kindOf(piece)).name;
  }

  /** A null move is described as the king's, to its own square. */
  private describe(move: number): ChessMove<Name> {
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

function colorOf(side: number): PlayerColor {
  return COLORS[side === 0 ? 0 : 1];
}

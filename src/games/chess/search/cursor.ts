import type { SearchCursor } from '../../../core/search-cursor.ts';
import { hasInsufficientMaterial } from '../endings.ts';
import { isCheck } from '../position/attacks.ts';
import { ChessCursor } from '../position/cursor.ts';
import {
  CASTLING,
  EMPTY,
  EN_PASSANT,
  fromOf,
  kindOf,
  NULL_MOVE,
  PAWN,
  pieceIn,
  promotionOf,
  toOf,
} from '../position/encoding.ts';
import { type Position, SIDE_OFFSET } from '../position/position.ts';
import { Evaluation } from './evaluation.ts';
import { boardHash, pieceKey, stateKey } from './hashing.ts';
import { swapGain } from './swap.ts';

/** With more pieces than this, kings included, it is not worth asking whether they could mate. */
const FEW_PIECES = 4;
/** In plies: the rules of fifty and of seventy-five moves. */
const QUIET_LIMITS = [100, 150];

/** Chess as the bot sees it. Unlike the plain cursor it knows the draws, and a first repetition already counts as one. */
export class ChessSearchCursor extends ChessCursor implements SearchCursor {
  private readonly evaluation: Evaluation;
  /** The count of quiet plies that draws. One that has already gone unclaimed would make every quiet move look alike. */
  private readonly quietLimit: number;
  /** For each position so far: the two hashes of its board, and the key of its other state. */
  private readonly trail: number[] = [];

  /** `earlier` are the positions since the last capture or pawn move. */
  constructor(position: Position, earlier: readonly Position[]) {
    super(position);
    this.evaluation = new Evaluation(position);
    this.quietLimit = QUIET_LIMITS.find((limit) => position.quietPlies < limit) ?? Infinity;
    for (const each of [...earlier, position]) this.trail.push(boardHash(each, 0), boardHash(each, 1), stateKey(each));
  }

  override make(move: number): void {
    const { position, trail } = this;
    const from = fromOf(move);
    const to = toOf(move);
    const moved = position.pieceAt(from);
    const victim = position.pieceAt(to);
    position.make(move);
    for (let part = 0; part < 2; part++) {
      let hash = trail[trail.length - 3] as number;
      if (move & (CASTLING | EN_PASSANT)) hash = boardHash(position, part);
      else if (move !== NULL_MOVE) {
        hash ^= pieceKey(moved, from, part) ^ pieceKey(victim, to, part) ^ pieceKey(position.pieceAt(to), to, part);
      }
      trail.push(hash);
    }
    trail.push(stateKey(position));
  }

  override unmake(): void {
    this.position.unmake();
    for (let part = 0; part < 3; part++) this.trail.pop();
  }

  evaluate(): number {
    return this.evaluation.evaluate();
  }

  hasEnded(): boolean {
    const { position } = this;
    const pieces = (position.placedEnd[0] as number) + (position.placedEnd[1] as number) - SIDE_OFFSET;
    return (
      position.quietPlies >= this.quietLimit ||
      this.isRepeated() ||
      (pieces <= FEW_PIECES && hasInsufficientMaterial(position))
    );
  }

  hash(part: 0 | 1): number {
    const { trail } = this;
    return (trail[trail.length - 3 + part] as number) ^ (trail[trail.length - 1] as number);
  }

  isInDanger(): boolean {
    return isCheck(this.position);
  }

  gain(move: number): number {
    const { position, evaluation } = this;
    const victim = position.victimOf(move);
    const promotion = promotionOf(move);
    if (victim === EMPTY && promotion === 0) return 0;
    const from = fromOf(move);
    const piece = position.pieceAt(from);
    const stake = evaluation.pieceValue(promotion || kindOf(piece));
    const prize = evaluation.pieceValue(kindOf(victim)) + stake - evaluation.pieceValue(kindOf(piece));
    // Of two ways to take a piece, the cheaper comes first.
    const gain = Math.max(1, prize - (stake >> 6));
    if (prize >= stake) return gain;
    position.board[from] = EMPTY;
    const net = prize - swapGain(position, evaluation, toOf(move), position.turn ^ 1, stake);
    position.board[from] = piece;
    // A bishop for a knight is an even trade.
    return net < -50 ? net : gain;
  }

  /** With only pawns, having to move is too often what loses. */
  pass(): boolean {
    const { placed, placedEnd, turn } = this.position;
    for (let slot = turn * SIDE_OFFSET + 1; slot < (placedEnd[turn] as number); slot++) {
      if (kindOf(pieceIn(placed[slot] as number)) === PAWN) continue;
      this.make(NULL_MOVE);
      // No position from before a pass can be said to come again.
      this.position.quietPlies = 0;
      return true;
    }
    return false;
  }

  private isRepeated(): boolean {
    const { trail } = this;
    const now = trail.length - 3;
    for (let then = now - 12; then >= Math.max(0, now - 3 * this.position.quietPlies); then -= 6) {
      if (trail[then] === trail[now] && trail[then + 1] === trail[now + 1] && trail[then + 2] === trail[now + 2])
        return true;
    }
    return false;
  }
}

import type { Cursor, Random, Seat } from '../../index.ts';
import { type HexBoard, type HexState, SWAP } from './board.ts';

const EMPTY = 2;
/** On a smaller board the search judges the swap rule well enough, so `candidates` leaves out no first move. */
const MIN_SIZE_FOR_OPENINGS = 6;

/**
 * A position for Monte Carlo tree search. To see a win cheaply, it keeps track of which stones are joined to their
 * owner's first side: a new stone passes that on to its group, so each stone is visited once in a whole game.
 */
export class HexCursor implements Cursor {
  readonly maxMoves: number;
  private readonly board: HexBoard;
  private readonly allowsSwap: boolean;
  private readonly owners: Uint8Array;
  /** The first `emptyCount` are the empty squares. The rest are the filled ones, the latest first. */
  private readonly squares: Int32Array;
  private readonly indexOf: Int32Array;
  private emptyCount: number;
  private readonly isJoined: Uint8Array;
  /** The joined stones in the order of their joining, and how many there were before each move. */
  private readonly joined: number[] = [];
  private readonly joinedBefore: number[] = [];
  private readonly played: number[] = [];
  private readonly lastAtStart: number;
  private plies: number;
  private won: Seat | null = null;

  constructor(board: HexBoard, allowsSwap: boolean, state: HexState) {
    const count = board.squares.length;
    this.board = board;
    this.allowsSwap = allowsSwap;
    this.maxMoves = count + 1;
    this.owners = new Uint8Array(count).fill(EMPTY);
    this.squares = Int32Array.from(board.squares);
    this.indexOf = Int32Array.from(board.squares);
    this.emptyCount = count;
    this.isJoined = new Uint8Array(count);
    this.lastAtStart = state.last;
    this.plies = state.plies;
    for (const square of board.squares) {
      if (state.board[square] !== '.') this.place(square, Number(state.board[square]) as Seat);
    }
  }

  generate(into: Int32Array): number {
    if (this.won !== null) return 0;
    let count = 0;
    for (let square = 0; square < this.owners.length; square++) {
      if (this.owners[square] === EMPTY) into[count++] = square;
    }
    if (this.allowsSwap && this.plies === 1) into[count++] = SWAP;
    return count;
  }

  /**
   * Random games are too rough to judge the swap rule, so this follows common practice. The first move is one that is
   * neither strong nor weak: along Blue's sides, short of the corners. A stone well inside the board is always swapped.
   */
  candidates(into: Int32Array): number {
    const { board } = this;
    if (!this.allowsSwap || this.plies > 1 || board.size < MIN_SIZE_FOR_OPENINGS) return this.generate(into);
    /** How many cells lie between a square and the nearer of a seat's sides. */
    const depth = (square: number, seat: Seat): number =>
      Math.min(board.progress(square, seat), board.size - 1 - board.progress(square, seat));
    const stone = this.squares[this.emptyCount] as number;
    if (this.plies === 1 && (depth(stone, 0) < 2 || depth(stone, 1) < 1)) return this.generate(into);
    const moves =
      this.plies === 1 ? [SWAP] : board.squares.filter((each) => depth(each, 1) === 0 && depth(each, 0) > 0);
    into.set(moves);
    return moves.length;
  }

  make(move: number): void {
    if (move === SWAP) this.mirrorOnlyStone(1);
    else {
      this.joinedBefore.push(this.joined.length);
      this.place(move, this.mover());
    }
    this.played.push(move);
    this.plies++;
  }

  unmake(): void {
    this.plies--;
    if (this.played.pop() === SWAP) this.mirrorOnlyStone(0);
    else this.removeLatest(this.joinedBefore.pop() as number);
  }

  moveId(move: number): string {
    return move === SWAP ? 'swap' : this.board.nameOf(move);
  }

  mover(): Seat {
    return (this.plies & 1) as Seat;
  }

  winner(): Seat | null {
    return this.won;
  }

  /**
   * Saves a bridge that the last stone has broken into, and otherwise plays anywhere. A bridge is two stones that share
   * two empty neighbours, so that if the opponent takes one, the other still joins them.
   */
  playoutMove(random: Random): number | undefined {
    if (this.won !== null) return undefined;
    const last = this.played.at(-1) ?? this.lastAtStart;
    const ring = this.board.rings[last];
    const chance = random();
    // The search round the stone starts at a random place, so that no direction is favoured.
    for (let turn = 0, start = Math.floor(6 * chance); ring && turn < 6; turn++) {
      const direction = (start + turn) % 6;
      const gap = ring[direction];
      if (gap === undefined || this.owners[gap] !== EMPTY) continue;
      if (this.moverHolds(last, (direction + 1) % 6) && this.moverHolds(last, (direction + 5) % 6)) return gap;
    }
    return this.squares[Math.floor(chance * this.emptyCount)];
  }

  /** Whether the mover has the neighbour of a square in some direction, or the side of the board there. */
  private moverHolds(square: number, direction: number): boolean {
    const neighbour = this.board.rings[square]?.[direction];
    const owner = neighbour === undefined ? this.board.sideBeyond(square, direction) : this.owners[neighbour];
    return owner === this.mover();
  }

  private place(square: number, seat: Seat): void {
    const { board, owners, squares, indexOf, isJoined } = this;
    const [index, lastEmpty] = [indexOf[square] as number, squares[--this.emptyCount] as number];
    squares[index] = lastEmpty;
    indexOf[lastEmpty] = index;
    squares[this.emptyCount] = square;
    indexOf[square] = this.emptyCount;
    owners[square] = seat;

    let joins = board.progress(square, seat) === 0;
    for (const next of board.neighbours[square] as number[]) joins ||= owners[next] === seat && isJoined[next] === 1;
    if (joins) this.join(square, seat);
  }

  private join(square: number, seat: Seat): void {
    const { board, owners, isJoined } = this;
    isJoined[square] = 1;
    this.joined.push(square);
    if (board.progress(square, seat) === board.size - 1) this.won = seat;
    for (const next of board.neighbours[square] as number[]) {
      if (owners[next] === seat && isJoined[next] === 0) this.join(next, seat);
    }
  }

  private removeLatest(joinedBefore: number): void {
    while (this.joined.length > joinedBefore) this.isJoined[this.joined.pop() as number] = 0;
    this.owners[this.squares[this.emptyCount++] as number] = EMPTY;
    this.won = null;
  }

  private mirrorOnlyStone(newOwner: Seat): void {
    const square = this.squares[this.emptyCount] as number;
    this.removeLatest(0);
    this.place(this.board.mirror(square), newOwner);
  }
}

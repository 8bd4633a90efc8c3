import { scramble } from '../../core/random.ts';
import type { SearchCursor } from '../../core/search-cursor.ts';

/** Captures catch the eye, so they are overlooked only this share as often as other moves. */
const CAPTURE_SHARE = 0.3;

/**
 * The moves that a weak level overlooks, for either side, throughout one search. This makes it err as people do: its
 * moves have a purpose, but now and then it misses a threat, a fork or a free piece.
 */
export class BlindSpots {
  private readonly cursor: SearchCursor;
  private readonly chance: number;
  private readonly seed: number;

  /** `chance` is the probability that a quiet move is overlooked. */
  constructor(cursor: SearchCursor, chance: number, seed: number) {
    this.cursor = cursor;
    this.chance = chance;
    this.seed = seed;
  }

  /**
   * Moves those that are seen to the start of a list, and returns how many there are. If none is, it changes nothing.
   */
  keepSeen(moves: Int32Array, count: number): number {
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const move = moves[index] as number;
      const chance = this.cursor.gain?.(move) ? CAPTURE_SHARE * this.chance : this.chance;
      if (scramble(move ^ this.seed) >>> 0 >= chance * 2 ** 32) moves[kept++] = move;
    }
    return kept;
  }
}

import type { MoveInfo, Rules } from '../../core/game.ts';
import { parseMove } from '../../core/moves.ts';
import { seededRandom } from '../../core/random.ts';
import { ok } from '../../core/result.ts';
import type { Seat } from '../../core/seat.ts';
import { maskState } from '../../core/secrets.ts';
import { guarded } from '../../match/replay.ts';

/** How many guesses at the opponent's secrets the list is made from. */
const LISTED_SAMPLES = 24;
/** How many are tried before a move is refused, so that one that needs a rare piece, such as a spy, is still found. */
const CHECKED_SAMPLES = 300;
/** Where dice or extra turns come before the player's own, at most this many positions on the way are followed. */
const MAX_POSITIONS_BETWEEN = 300;

/**
 * The moves that a waiting player could have when their turn comes, found by playing each move of the opponent's. With
 * secrets, that is done in random samples of what is hidden (determinization). Nothing is searched until it is needed.
 */
export class PossibleMoves {
  private readonly rules: Rules;
  private readonly state: unknown;
  private readonly seat: Seat;
  private readonly random = seededRandom(1);
  /** The positions in which the turn may come, as the player would see them, by their JSON. */
  private readonly turns = new Map<string, unknown>();
  /** The JSON of the opponent's moves that lead to the same position whatever is hidden, and have been followed. */
  private readonly followed = new Set<string>();
  private samples = 0;
  private isCutShort = false;
  private cachedList: readonly MoveInfo[] | undefined;

  /** `state` is masked for `seat`. */
  constructor(rules: Rules, state: unknown, seat: Seat) {
    this.rules = rules;
    this.state = state;
    this.seat = seat;
  }

  get list(): readonly MoveInfo[] {
    if (!this.cachedList) {
      this.search(LISTED_SAMPLES);
      const listed = guarded(() => ok(this.describeAll()));
      this.cachedList = listed.ok ? listed.value : [];
    }
    return this.cachedList;
  }

  /**
   * The picks of the move that a text may come to mean, or `undefined` if it can mean none. They are empty if the
   * search was cut short and cannot tell.
   */
  picksOf(text: string): readonly string[] | undefined {
    const listed = this.list.find(({ id }) => id === text);
    if (listed) return listed.picks;
    // Two cells are enough for a move that goes on, such as a promotion.
    const begun = this.list.find(({ picks }) => picks.length > 1 && picks.slice(0, 2).join('') === text);
    if (begun) return begun.picks.slice(0, 2);
    const parsed = this.parse(text, LISTED_SAMPLES) ?? this.parse(text, CHECKED_SAMPLES);
    return parsed?.picks ?? (this.isCutShort ? [] : undefined);
  }

  private parse(text: string, samples: number): MoveInfo | undefined {
    const { rules } = this;
    this.search(samples);
    for (const turn of this.turns.values()) {
      const info = guarded(() => {
        const move = parseMove(rules, turn, text);
        return move.ok ? ok(rules.describe(turn, move.value)) : move;
      });
      if (info.ok) return info.value;
    }
    return undefined;
  }

  private describeAll(): MoveInfo[] {
    const { rules } = this;
    // Most moves are possible after nearly every reply, and describing one costs far more than recognizing it.
    const byMove = new Map<string, MoveInfo>();
    for (const turn of this.turns.values()) {
      for (const move of rules.moves(turn)) {
        const key = JSON.stringify(move);
        if (!byMove.has(key)) byMove.set(key, rules.describe(turn, move));
      }
    }
    return [...new Map([...byMove.values()].map((info) => [info.id, info])).values()];
  }

  /** Goes on until that many samples have been searched. Without secrets there is only one. */
  private search(samples: number): void {
    const { secrets } = this.rules;
    for (; this.samples < (secrets ? samples : 1) && !this.isCutShort; this.samples++) {
      const searched = guarded(() =>
        ok(this.findTurns(secrets ? secrets.sample(this.state, this.seat, this.random) : this.state)),
      );
      if (!searched.ok) this.isCutShort = true;
    }
  }

  /** A breadth-first search, which stops at each position where the player is to move. */
  private findTurns(start: unknown): void {
    const { rules, seat } = this;
    const between = new Map([[JSON.stringify(start), start]]);
    for (const state of between.values()) {
      for (const move of rules.moves(state)) {
        if (state === start && this.wasFollowed(state, move)) continue;
        const next = rules.apply(state, move);
        const status = rules.status(next);
        if (status.kind === 'over') continue;
        if (status.kind === 'turn' && status.seat === seat) {
          const seen = maskState(rules, next, seat);
          this.turns.set(JSON.stringify(seen), seen);
        } else if (between.size < MAX_POSITIONS_BETWEEN) between.set(JSON.stringify(next), next);
        else this.isCutShort = true;
      }
    }
  }

  /** Notes a move, and says whether an earlier sample has already shown all that it can lead to. */
  private wasFollowed(state: unknown, move: unknown): boolean {
    if (this.rules.secrets?.reveals?.(state, move) !== false) return false;
    const key = JSON.stringify(move);
    const isKnown = this.followed.has(key);
    this.followed.add(key);
    return isKnown;
  }
}

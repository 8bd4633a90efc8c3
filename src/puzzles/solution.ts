import { assessWith } from '../bots/assess.ts';
import { Budget } from '../bots/budget.ts';
import { type BuiltIns, solverOf } from '../bots/built-ins.ts';
import { type Rating, ratingOfScore } from '../bots/rating.ts';
import type { Rules } from '../core/game.ts';
import { applyId, describeMoves } from '../core/moves.ts';
import { unwrap } from '../core/result.ts';
import type { Seat } from '../core/seat.ts';
import { WinProver } from './proof.ts';
import { rankedIds } from './ranked-moves.ts';

export interface SolutionSettings {
  /** Another move counts as winning too if it keeps this lead, in the evaluation's units. */
  readonly winningLead: number;
  /** For proving the win, and that no other move wins as fast. */
  readonly proofNodes: number;
  /** For each search that looks for a slower win by another move. */
  readonly searchNodes: number;
}

interface Line {
  /** Both sides' moves, to the end of the game. */
  readonly line: readonly string[];
  /** The moves that win as well as the attacker's last one. */
  readonly alsoWins: readonly string[];
}

export interface Solution extends Line {
  readonly winsIn: number;
  /** The first moves that win, which problemists call keys. There are several only for a win in one. */
  readonly keys: readonly string[];
}

/** Most positions that are won have several ways to win, which a search with this share of the nodes finds. */
const QUICK_SHARE = 0.02;
/** If the line after one of the longest defences has two winning moves, up to this many defences are tried. */
const MAX_DEFENCES = 3;

/** Finds the one way in which a player wins a position, if there is just one. */
export class SolutionFinder {
  private readonly builtIns: BuiltIns;
  private readonly rules: Rules;
  private readonly attacker: Seat;
  private readonly winningShare: number;
  private readonly searchNodes: number;
  private readonly budget: Budget;

  constructor(builtIns: BuiltIns, rules: Rules, attacker: Seat, settings: SolutionSettings) {
    const { winningLead, proofNodes, searchNodes } = settings;
    this.winningShare = ratingOfScore(winningLead, rules.hasRoughEvaluation).share;
    this.builtIns = builtIns;
    this.rules = rules;
    this.attacker = attacker;
    this.searchNodes = searchNodes;
    this.budget = new Budget({ nodes: proofNodes });
  }

  /** `likelyKey` is a first move that a search has found to win in at most `limit` moves. */
  find(state: unknown, limit: number, likelyKey: string | undefined): Solution | undefined {
    if (limit > 1 && likelyKey !== undefined && this.seemsWonOtherwise(state, [likelyKey])) return undefined;
    const winsIn = this.proverAt(state).shortestWin(limit);
    const found = winsIn === undefined ? undefined : this.lineFrom(state, winsIn);
    if (winsIn === undefined || !found || this.budget.isExhausted) return undefined;

    const keys = [found.line[0] as string, ...(winsIn === 1 ? found.alsoWins : [])];
    const solution = { ...found, winsIn, keys };
    const hasWrongMove = this.rules.moves(state).length > keys.length;
    return hasWrongMove && !this.seemsWonOtherwise(state, keys) && this.isOnlyWin(state, solution)
      ? solution
      : undefined;
  }

  private lineFrom(state: unknown, movesLeft: number): Line | undefined {
    const status = this.rules.status(state);
    // The rules have the last word, since a cursor may go on past a draw.
    if (status.kind === 'over') {
      return status.winner === this.attacker && movesLeft === 0 ? { line: [], alsoWins: [] } : undefined;
    }
    if (this.budget.isExhausted) return undefined;
    return this.isAttacking(state) ? this.attack(state, movesLeft) : this.defend(state, movesLeft);
  }

  private attack(state: unknown, movesLeft: number): Line | undefined {
    const [move, ...others] = movesLeft > 0 ? this.proverAt(state).movesThatWin(movesLeft - 1) : [];
    if (move === undefined) return undefined;
    if (movesLeft > 1 && (others.length > 0 || this.seemsWonOtherwise(state, [move]))) return undefined;
    const rest = this.lineFrom(applyId(this.rules, state, move), movesLeft - 1);
    return rest && { line: [move, ...rest.line], alsoWins: movesLeft === 1 ? others : rest.alsoWins };
  }

  /** The defender holds out for as long as possible, with a move that a person might try. */
  private defend(state: unknown, movesLeft: number): Line | undefined {
    const { rules } = this;
    const losesSooner = movesLeft > 0 ? this.proverAt(state).movesThatWin(movesLeft - 1) : [];
    const longest = rankedIds({ rules, state }).filter((move) => !losesSooner.includes(move));
    for (const move of longest.slice(0, MAX_DEFENCES)) {
      const rest = this.lineFrom(applyId(rules, state, move), movesLeft);
      if (rest) return { ...rest, line: [move, ...rest.line] };
    }
    return undefined;
  }

  /**
   * Whether no other move wins, however slowly, at the first step and at each one but the last. A solver that declares
   * `isSlow: false` answers every position quickly, so it has to prove that. Otherwise a search's estimate will do.
   */
  private isOnlyWin(start: unknown, { line, keys, winsIn }: Solution): boolean {
    const needsProof = solverOf(this.rules, this.builtIns)?.isSlow === false;
    let [state, step] = [start, 0];
    for (const move of line) {
      if (this.isAttacking(state) && ++step <= Math.max(1, winsIn - 1)) {
        const other = this.bestOfOthers(state, step === 1 ? keys : [move], this.searchNodes);
        if (other && (other.share >= this.winningShare || (needsProof && !other.isExact))) return false;
      }
      state = applyId(this.rules, state, move);
    }
    return true;
  }

  private seemsWonOtherwise(state: unknown, known: readonly string[]): boolean {
    return (this.bestOfOthers(state, known, QUICK_SHARE * this.searchNodes)?.share ?? 0) >= this.winningShare;
  }

  private bestOfOthers(state: unknown, known: readonly string[], nodes: number): Rating | undefined {
    const { rules, builtIns } = this;
    const only = describeMoves(rules, state).flatMap(({ id }) => (known.includes(id) ? [] : id));
    return only.length === 0 ? undefined : unwrap(assessWith(builtIns, { rules, state }, { only, nodes })).best.value;
  }

  private isAttacking(state: unknown): boolean {
    const status = this.rules.status(state);
    return status.kind === 'turn' && status.seat === this.attacker;
  }

  private proverAt(state: unknown): WinProver {
    return new WinProver({ rules: this.rules, state }, this.attacker, this.budget);
  }
}

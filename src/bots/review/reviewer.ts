import type { Rules } from '../../core/game.ts';
import { describeMoves } from '../../core/moves.ts';
import type { Outcome } from '../../core/outcome.ts';
import { SEATS, type Seat } from '../../core/seat.ts';
import type { Assessment, AssessSettings } from '../assess.ts';
import { isWin } from '../rating.ts';
import { type Comparison, compareMoves, type Reviewed } from './compare.ts';
import { lossOf, MIN_LOSS } from './judgement.ts';

/** A game to review, such as a `Match`. It need not be finished. */
export interface GameToReview {
  readonly rules: Rules;
  /** The moves, chance outcomes included. */
  readonly history: readonly { readonly id: string }[];
  /** The result, if the last move itself ended the game. */
  readonly ending: Outcome | undefined;
  /** In a game with secrets, the seats whose knowledge the states hold. The default is both. */
  readonly knownSeats?: readonly Seat[];
  stateAt(ply: number): unknown;
}

/** A position that a review needs assessed. */
interface ReviewRequest {
  readonly ply: number;
  readonly settings: AssessSettings & { readonly estimateTime: number };
}

/** The first pass gets this share of the time. The rest goes where the value jumps. */
const FIRST_PASS_SHARE = 0.3;
/** A position that is searched again gets this many times as long as before. */
const GROWTH = 2.5;
/** No search gets more than this many times the mean, so that one position cannot use up the whole time. */
const MAX_TIME_FACTOR = 15;
/** A search that got less deep than this was cut short, as the first ones are while the code is being compiled. */
const MIN_DEPTH = 3;

// These three weigh how much a position needs a longer search. A jump is the value that a move gave away, and one that
// is right at the threshold of a turning point has the weight 1.
/** For a jump so large that the move is an error either way. */
const CLEAR_JUMP_WEIGHT = 0.6;
/** For an even position, since a longer search may find an error that neither player used. */
const UNDECIDED_WEIGHT = 0.08;
/** What is left of a jump's weight with each ply over which its value was carried back. */
const CARRIED_SHARE = 0.9;

/** In expected points: about how far a longer search moves a value. */
const SEARCH_ERROR = 0.04;
/** However bad the other moves seem, a longer search may find a tactic among them. */
const MIN_CHANCE_OF_BETTER = 0.15;

/** The mean milliseconds for a position, where the user gives none. A review then takes at most about a minute. */
function reviewTime(positions: number): number {
  return Math.min(300, 60_000 / positions);
}

/**
 * Decides which position of a game to assess next, and for how long. It does not search, so that a command can answer
 * its requests directly, and a page in a worker.
 *
 * The first pass goes backwards, which lets the transposition table carry what it learns to the earlier positions. The
 * move that was played is left out of each search, since the next position gives its value.
 */
export class Reviewer {
  private readonly game: GameToReview;
  private readonly moves: readonly string[];
  private readonly meanTime: number;
  /** The plies that can be rated, from the last. */
  private readonly turns: readonly number[];
  private readonly assessments: (Assessment | undefined)[] = [];
  /** By ply: the time that its latest search was allowed. */
  private readonly times: number[] = [];
  private spent = 0;

  constructor(game: GameToReview, meanTime: number = reviewTime(game.history.length)) {
    this.game = game;
    this.moves = game.history.map(({ id }) => id);
    this.meanTime = meanTime;
    this.turns = Array.from({ length: this.moves.length + 1 }, (_, ply) => ply)
      .filter((ply) => this.canRate(ply))
      .reverse();
  }

  get reviewed(): Reviewed {
    const { moves } = this;
    const { ending, rules } = this.game;
    const { secrets, hasRoughEvaluation } = rules;
    return { moves, ending, assessments: [...this.assessments], hasSecrets: secrets !== undefined, hasRoughEvaluation };
  }

  /** From 0 to 1. It is an estimate, since a review ends early once nothing is in doubt. */
  get progress(): number {
    const rated = this.turns.filter((ply) => this.assessments[ply]).length / this.turns.length;
    return Math.min(
      0.99,
      rated < 1 ? FIRST_PASS_SHARE * rated : Math.max(FIRST_PASS_SHARE, this.spent / this.totalTime),
    );
  }

  /** The next position to assess, or `undefined` when the review is done. */
  next(): ReviewRequest | undefined {
    const unrated = this.turns.find((ply) => !this.assessments[ply]);
    if (unrated !== undefined) return this.requestFor(unrated, FIRST_PASS_SHARE * this.meanTime);

    const doubts = this.doubts();
    const limit = Math.min(this.totalTime - this.spent, MAX_TIME_FACTOR * this.meanTime);
    let [chosen, highest]: [number | undefined, number] = [undefined, 0];
    for (const ply of this.turns) {
      const time = GROWTH * (this.times[ply] as number);
      const priority = time <= limit ? (doubts[ply] as number) / time : 0;
      if (priority > highest) [chosen, highest] = [ply, priority];
    }
    return chosen === undefined ? undefined : this.requestFor(chosen, GROWTH * (this.times[chosen] as number));
  }

  /** `elapsed` is how many milliseconds the answer took. */
  record({ ply, settings }: ReviewRequest, assessment: Assessment, elapsed: number): void {
    const { choices, best } = assessment;
    // Alpha-beta lists no choices, and a review must know a move that was the only one.
    const isForced = !choices && this.movesAt(ply).length === 1;
    this.assessments[ply] = isForced ? { ...assessment, choices: [best] } : assessment;
    this.times[ply] = settings.estimateTime;
    // Anything more went to loading the game or to its solver, and must not come out of the searches' time.
    this.spent += Math.min(elapsed, settings.estimateTime);
  }

  private get totalTime(): number {
    return this.meanTime * this.turns.length;
  }

  /** It leaves out chance turns and setups, and in a game with secrets the turns of a player whose view is unknown. */
  private canRate(ply: number): boolean {
    const { rules, knownSeats = SEATS } = this.game;
    const state = this.game.stateAt(ply);
    const status = rules.status(state);
    if (status.kind !== 'turn' || rules.setup?.isDue(state, status.seat)) return false;
    return !rules.secrets || knownSeats.includes(status.seat);
  }

  private movesAt(ply: number): string[] {
    return describeMoves(this.game.rules, this.game.stateAt(ply)).map(({ id }) => id);
  }

  private requestFor(ply: number, estimateTime: number): ReviewRequest {
    const { moves } = this;
    const { rules, ending } = this.game;
    const played = moves[ply];
    const settings = { estimateTime, each: true, lines: 1 };
    if (played === undefined) return { ply, settings };
    const legal = this.movesAt(ply);
    const isValuedByNext = this.turns.includes(ply + 1) || (ply + 1 === moves.length && ending !== undefined);
    // After a roll, or where there are secrets, the next position says little of the move. So all moves are searched.
    if (rules.secrets || !isValuedByNext) return { ply, settings: { ...settings, lines: legal.length } };
    if (legal.length === 1) return { ply, settings: { estimateTime: 0 } };
    return { ply, settings: { ...settings, only: legal.filter((move) => move !== played) } };
  }

  /** By ply: how much a longer search of that position might change the review. */
  private doubts(): number[] {
    const { moves, values } = compareMoves(this.reviewed);
    const doubts: number[] = [];
    // A jump may be wrong because of either of two searches: that of the other moves in its position, or the later one
    // that gave the played move its value. The later one is at the next position where a better move was missed, so
    // `inherited` carries the jump's weight forward to that position.
    let inherited = 0;
    for (let ply = 0; ply <= this.moves.length; ply++) {
      const [move, assessment] = [moves[ply], this.assessments[ply]];
      const own = move ? weightOfJump(lossOf(move)) : 0;
      const betterChance = move ? chanceOfBetter(move) : 1;
      const jumpWeight = own + inherited * Math.max(MIN_CHANCE_OF_BETTER, betterChance);
      inherited = own + inherited * (1 - betterChance) * CARRIED_SHARE;

      const share = values[ply]?.share ?? 0.5;
      const isProven = assessment?.best.value.isExact || (move && isWin(move.played.value));
      const isSettled = isProven || this.times[ply] === 0;
      const isShallow = (assessment?.depth ?? MIN_DEPTH) < MIN_DEPTH;
      doubts[ply] = isSettled
        ? 0
        : Math.max(jumpWeight, Number(isShallow)) + UNDECIDED_WEIGHT * 4 * share * (1 - share);
    }
    return doubts;
  }
}

function weightOfJump(loss: number): number {
  const nearness = Math.max(0, 1 - Math.abs(loss - MIN_LOSS.blunder) / MIN_LOSS.blunder) ** 2;
  return loss > MIN_LOSS.blunder ? Math.max(nearness, CLEAR_JUMP_WEIGHT) : nearness;
}

/** How likely it is that some other move is better than the one that was played, by a logistic curve. */
function chanceOfBetter({ played, others }: Comparison): number {
  const margin = Math.max(...others.map(({ value }) => value.share)) - played.value.share;
  return 1 / (1 + Math.exp(-margin / SEARCH_ERROR));
}

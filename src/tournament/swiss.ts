// Swiss pairing as a maximum-weight matching. It is not FIDE's Dutch system, and its pairings often differ from that.
import { opponent, type Seat } from '../core/seat.ts';
import type { Pairing, PlayerId, Round } from './board.ts';
import {
  ABSOLUTE_PREFERENCE,
  historiesOf,
  type PlayerHistory,
  preferenceStrength,
  preferredSeat,
  timesMet,
} from './history.ts';
import { type Criterion, cheapestMatching, type Edge } from './matching.ts';

export interface SwissTask {
  /** Those who play in this round. Among equal scores, their order is their rank. */
  readonly players: readonly PlayerId[];
  readonly rounds: readonly Round[];
  /** Two players who must not meet, even if both then get a bye. */
  readonly apart?: readonly (readonly [PlayerId, PlayerId])[];
  /** In the last round the rule on sides gives way, if that avoids a second meeting. */
  readonly isLastRound?: boolean;
  /** The computer that fills the odd seat. It takes the place of the bye. */
  readonly housePlayer?: PlayerId;
  /** Pairs without regard to scores, for a round robin that can no longer follow Berger's table. */
  readonly ignoresScores?: boolean;
}

/** In a larger field, only candidate pairs are tried at first. For 500 players that is ten times as fast. */
const MAX_EXHAUSTIVE_PLAYERS = 120;
/** How many ranks a candidate may be from the player, or from their ideal opponent. Each round so far adds one. */
const CANDIDATE_DISTANCE = 8;
/** A larger field has so many opponents left that it does not pair itself into a dead end. */
const MAX_LOOKAHEAD_PLAYERS = 24;
const MAX_LOOKAHEAD_TRIES = 100;

/** The boards of the next round, with the leaders first and any byes last. */
export function pairSwiss(task: SwissTask): Pairing[] {
  const field = new Field(task);
  const legal = field.edges.filter(([a, b]) => field.isLegal(a, b));
  if (task.players.length > MAX_EXHAUSTIVE_PLAYERS) {
    const quick = field.match(legal.filter(([a, b]) => field.isCandidate(a, b)));
    if (field.isPerfect(quick)) return field.seat(quick);
  }
  const best = field.match(legal);
  // If the rules cannot all be kept, the illegal pairs come back in, and as few of them are used as possible.
  if (!field.isPerfect(best)) return field.seat(field.match(field.edges));
  if (task.isLastRound || task.players.length > MAX_LOOKAHEAD_PLAYERS) return field.seat(best);
  return field.seat(avoidDeadEnd(task, field, legal) ?? best);
}

/**
 * Looks one round ahead, for a legal pairing that leaves another. Six players, for example, can reach a fourth round in
 * which two groups of three have only each other left. This is a breadth-first search that bans one pair at each step.
 */
function avoidDeadEnd(task: SwissTask, field: Field, legal: readonly Edge[]): Edge[] | undefined {
  const queue = [legal];
  for (let tries = 0; tries < Math.min(queue.length, MAX_LOOKAHEAD_TRIES); tries++) {
    const edges = queue[tries] as readonly Edge[];
    const matching = field.match(edges);
    if (!field.isPerfect(matching)) continue;
    const round = field.seat(matching).map((players) => ({ players, result: null }));
    if (new Field({ ...task, rounds: [...task.rounds, round] }).hasLegalRound) return matching;
    for (const [first, second] of matching) queue.push(edges.filter(([a, b]) => a !== first || b !== second));
  }
  return undefined;
}

/** The players as the vertices of a graph, in order of rank. With an odd number, an extra last vertex is the bye. */
class Field {
  /** Every two vertices that are not kept apart, with the lower number first. */
  readonly edges: Edge[] = [];
  private readonly task: SwissTask;
  private readonly ranked: readonly PlayerHistory[];
  private readonly vertexCount: number;
  private readonly preferredSeats: readonly (Seat | undefined)[];
  private readonly strengths: readonly number[];
  /** How many players have each score. */
  private readonly groupSizes = new Map<number, number>();

  constructor(task: SwissTask) {
    const { players, rounds, apart = [], housePlayer, ignoresScores } = task;
    this.task = task;
    this.ranked = historiesOf(players, rounds, housePlayer)
      .map((history) => (ignoresScores ? { ...history, points: 0 } : history))
      .sort((a, b) => b.points - a.points);
    this.vertexCount = players.length + (players.length % 2);
    this.preferredSeats = this.ranked.map(preferredSeat);
    this.strengths = this.ranked.map(preferenceStrength);
    for (const { points } of this.ranked) this.groupSizes.set(points, (this.groupSizes.get(points) ?? 0) + 1);

    const vertexOf = new Map(this.ranked.map(({ id }, vertex) => [id, vertex]));
    const banned = new Set(apart.map(([a, b]) => `${vertexOf.get(a)} ${vertexOf.get(b)}`));
    for (let a = 0; a < this.vertexCount; a++) {
      for (let b = a + 1; b < this.vertexCount; b++) {
        if (banned.size === 0 || !(banned.has(`${a} ${b}`) || banned.has(`${b} ${a}`))) this.edges.push([a, b]);
      }
    }
  }

  get hasLegalRound(): boolean {
    const legal = this.edges.filter(([a, b]) => this.isLegal(a, b));
    return this.isPerfect(cheapestMatching(this.vertexCount, legal, []));
  }

  isLegal(a: number, b: number): boolean {
    return this.repeats(a, b) === 0 && this.deniedPreference(a, b) < ABSOLUTE_PREFERENCE;
  }

  isCandidate(a: number, b: number): boolean {
    const limit = CANDIDATE_DISTANCE + this.task.rounds.length;
    return this.isBye(b) || b - a <= limit || this.distanceFromIdeal(a, b) <= limit;
  }

  isPerfect(matching: readonly Edge[]): boolean {
    return 2 * matching.length === this.vertexCount;
  }

  match(edges: readonly Edge[]): Edge[] {
    const sides: Criterion = { cost: (a, b) => Number(this.deniedPreference(a, b) === ABSOLUTE_PREFERENCE) };
    const repeats: Criterion = { cost: (a, b) => this.repeats(a, b) };
    return cheapestMatching(this.vertexCount, edges, [
      ...(this.task.isLastRound ? [repeats, sides] : [sides, repeats]),
      { cost: (a, b) => (this.isBye(b) ? this.halfPoints(a) : 0), maxCostlyEdges: 1 },
      // The difference is squared, so that two small ones are better than one large one.
      { cost: (a, b) => (this.isBye(b) ? 0 : (this.halfPoints(a) - this.halfPoints(b)) ** 2) },
      { cost: (a, b) => this.deniedPreference(a, b) },
      { cost: (a, b) => this.distanceFromIdeal(a, b) },
    ]);
  }

  /** Gives each pair its sides. Whoever is left without an opponent gets a bye. */
  seat(matching: readonly Edge[]): Pairing[] {
    const games = matching.filter(([, b]) => !this.isBye(b));
    const seated = games.map(([a, b], board): Pairing => {
      const [higher, lower] = [this.player(a).id, this.player(b).id];
      return this.seatOfHigher(a, b, board) === 0 ? [higher, lower] : [lower, higher];
    });
    const paired = new Set(games.flat());
    const byes = this.ranked.filter((_, vertex) => !paired.has(vertex)).map(({ id }): Pairing => [id, null]);
    return [...seated, ...byes];
  }

  /** The stronger preference wins, and then the higher rank. With no preferences, sides alternate down the boards. */
  private seatOfHigher(a: number, b: number, board: number): Seat {
    const lowerPrefers = this.preferredSeats[b];
    if (lowerPrefers !== undefined && this.strength(b) > this.strength(a)) return opponent(lowerPrefers);
    return this.preferredSeats[a] ?? (board % 2 === 0 ? 0 : 1);
  }

  private repeats(a: number, b: number): number {
    return timesMet(this.player(a), this.isBye(b) ? null : this.player(b).id);
  }

  /** If two players prefer the same seat, the strength of the weaker preference. */
  private deniedPreference(a: number, b: number): number {
    return this.preferredSeats[a] === this.preferredSeats[b] ? Math.min(this.strength(a), this.strength(b)) : 0;
  }

  /** Ideally the upper half of a score group meets its lower half. Otherwise, the closer two ranks are, the better. */
  private distanceFromIdeal(a: number, b: number): number {
    const { points } = this.player(a);
    if (this.isBye(b) || this.player(b).points !== points) return b - a;
    return Math.abs(b - a - ((this.groupSizes.get(points) ?? 0) >> 1));
  }

  private strength(vertex: number): number {
    return this.strengths[vertex] ?? 0;
  }

  private halfPoints(vertex: number): number {
    return 2 * this.player(vertex).points;
  }

  private isBye(vertex: number): boolean {
    return vertex === this.ranked.length;
  }

  private player(vertex: number): PlayerHistory {
    return this.ranked[vertex] as PlayerHistory;
  }
}

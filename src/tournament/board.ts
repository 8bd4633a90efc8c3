// What a round consists of. Everything in this folder is pure, and is shared by the server, its pages and the league.
import type { Outcome } from '../core/outcome.ts';
import type { Seat } from '../core/seat.ts';

/** A player's pairing number: their place in the list of entrants, counted from 1. */
export type PlayerId = number;

export const BOARD_RESULTS = ['1-0', '0-1', 'draw', '0-0'] as const;

/** From the first player's side. `0-0` is for a board at which neither player turned up. */
export type BoardResult = (typeof BOARD_RESULTS)[number];

/** Who moves first and who second. A player with no opponent has a bye. */
export type Pairing = readonly [first: PlayerId, second: PlayerId | null];

export interface Board {
  readonly players: Pairing;
  /** `null` until it is known. A bye is `1-0` from the start. */
  readonly result: BoardResult | null;
  /** Set if the result is for a no-show, and no game was played. */
  readonly isForfeit?: boolean;
}

export type Round = readonly Board[];

const POINTS = { '1-0': [1, 0], '0-1': [0, 1], draw: [0.5, 0.5], '0-0': [0, 0] } as const;

export function pointsOf(result: BoardResult, seat: Seat): number {
  return POINTS[result][seat];
}

export function resultOf({ winner }: Pick<Outcome, 'winner'>): BoardResult {
  if (winner === null) return 'draw';
  return winner === 0 ? '1-0' : '0-1';
}

export function isComplete(round: Round): boolean {
  return round.every(({ result }) => result !== null);
}

/** One board, as one of its players had it. */
export interface Encounter {
  /** Counted from 1. */
  readonly round: number;
  readonly seat: Seat;
  /** `null` for a bye. */
  readonly opponent: PlayerId | null;
  /** `null` while the game goes on. */
  readonly points: number | null;
  readonly isForfeit: boolean;
}

/** Makes a function that gives a player's encounters, in the order of the rounds. */
export function indexEncounters(rounds: readonly Round[]): (player: PlayerId) => readonly Encounter[] {
  const byPlayer = new Map<PlayerId, Encounter[]>();
  function add(player: PlayerId, encounter: Encounter): void {
    if (!byPlayer.has(player)) byPlayer.set(player, []);
    byPlayer.get(player)?.push(encounter);
  }
  for (const [index, boards] of rounds.entries()) {
    for (const { players, result, isForfeit = false } of boards) {
      const [first, second] = players;
      const round = index + 1;
      add(first, { round, seat: 0, opponent: second, points: result && pointsOf(result, 0), isForfeit });
      if (second === null) continue;
      add(second, { round, seat: 1, opponent: first, points: result && pointsOf(result, 1), isForfeit });
    }
  }
  return (player) => byPlayer.get(player) ?? [];
}

export function totalPoints(encounters: readonly Encounter[]): number {
  return encounters.reduce((sum, { points }) => sum + (points ?? 0), 0);
}

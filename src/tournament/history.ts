// What pairing needs to know of a player's past, and the rules about sides that follow from it.
import { opponent, type Seat } from '../core/seat.ts';
import { indexEncounters, type PlayerId, type Round, totalPoints } from './board.ts';

export interface PlayerHistory {
  readonly id: PlayerId;
  readonly points: number;
  /** How often they have met each opponent. Byes are counted under `null`. */
  readonly meetings: ReadonlyMap<PlayerId | null, number>;
  /** How many more times they have moved first than second. */
  readonly balance: number;
  /** Their seats in their last two games, the latest last. */
  readonly lastSeats: readonly Seat[];
}

const MAX_BALANCE = 2;
/** The strength of a preference for a seat when the other seat would break the rule on sides. */
export const ABSOLUTE_PREFERENCE = 3;

/** A game against `housePlayer` is counted as a bye too, since the same player should not get both. */
export function historiesOf(
  players: readonly PlayerId[],
  rounds: readonly Round[],
  housePlayer?: PlayerId,
): PlayerHistory[] {
  const encountersOf = indexEncounters(rounds);
  return players.map((id) => {
    const encounters = encountersOf(id);
    const meetings = new Map<PlayerId | null, number>();
    for (const { opponent: met } of encounters) {
      const key = met === housePlayer ? null : met;
      meetings.set(key, (meetings.get(key) ?? 0) + 1);
    }
    const seats = encounters.filter(({ opponent: met }) => met !== null).map(({ seat }) => seat);
    const balance = seats.reduce((sum: number, seat) => sum + stepOf(seat), 0);
    return { id, points: totalPoints(encounters), meetings, balance, lastSeats: seats.slice(-2) };
  });
}

/** `other` is `null` to count byes. */
export function timesMet({ meetings }: PlayerHistory, other: PlayerId | null): number {
  return meetings.get(other) ?? 0;
}

/** Whether a seat would be a player's third of that side in a row, or would put their sides more than two apart. */
export function breaksSideRule({ balance, lastSeats }: PlayerHistory, seat: Seat): boolean {
  const isThirdInRow = lastSeats[0] === seat && lastSeats[1] === seat;
  return isThirdInRow || balance * stepOf(seat) >= MAX_BALANCE;
}

/** The seat that would even out a player's sides, or else alternate them. Before their first game there is none. */
export function preferredSeat(history: PlayerHistory): Seat | undefined {
  const last = history.lastSeats.at(-1);
  if (last === undefined) return undefined;
  if (history.balance === 0 || breaksSideRule(history, last)) return opponent(last);
  return history.balance > 0 ? 1 : 0;
}

/** As with FIDE's colour preferences: 0 for none, 1 for a mild one, 2 for a strong one, or absolute. */
export function preferenceStrength(history: PlayerHistory): number {
  const preferred = preferredSeat(history);
  if (preferred === undefined) return 0;
  if (breaksSideRule(history, opponent(preferred))) return ABSOLUTE_PREFERENCE;
  return history.balance === 0 ? 1 : 2;
}

/** What a game in a seat adds to a player's `balance`. */
function stepOf(seat: Seat): number {
  return seat === 0 ? 1 : -1;
}

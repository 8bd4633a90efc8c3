// What ties a match to its tournament. The tournament's log says who holds the seats and what the organiser has ruled,
// and a match catches up with that before each of its tasks (reconciliation). So a ruling is one write, and holds in
// every match even if the server dies just after it.
import { makeOutcome, type Outcome } from '../../core/outcome.ts';
import { SEATS } from '../../core/seat.ts';
import { outcomeMessage } from '../../i18n/en/outcomes.ts';
import type { MatchEvent } from '../../match/record.ts';
import { resultOf } from '../../tournament/board.ts';
import type { TournamentBoard } from '../../tournament/tournament.ts';
import type { PrivateFields } from '../matches/entry.ts';
import type { StoredMatch } from '../matches/stored-match.ts';
import type { TournamentWrite } from '../store/writes.ts';
import { makeTournamentEntry, type StoredTournament } from './stored-tournament.ts';

/** Copies the two players' current tokens from the tournament into the match's seats. */
export function syncSeatTokens({ tournament: place, seats }: StoredMatch, stored: StoredTournament): void {
  const [first = null, second = null] = (place && stored.tournament.boardAt(place)?.players) ?? [];
  seats.tokenHashes = [stored.tokenHashOf(first), stored.tokenHashOf(second)];
}

/** Carries out the rulings that are new to a match, and returns the fields that the caller must commit. */
export function applyRulings(match: StoredMatch, { tournament, entryCount }: StoredTournament): PrivateFields {
  const { referee, rulings: applied } = match;
  const board = match.tournament && tournament.boardAt(match.tournament);
  // Another server may have applied a later state of the tournament than this one has read.
  if (!board || entryCount <= applied.entryCount || referee.status.kind !== 'turn') return {};
  if (board.isRuled) {
    referee.endByRuling(outcomeOfRuling(board));
    return { rulings: { ...applied, entryCount } };
  }

  const { pausedAt } = tournament;
  const isPaused = pausedAt !== null;
  const { addedSeconds = applied.addedSeconds } = board;
  const owed = SEATS.filter((seat) => addedSeconds[seat] > applied.addedSeconds[seat]);
  if (isPaused === applied.isPaused && owed.length === 0) return {};
  if (isPaused && !applied.isPaused) referee.pause(pausedAt);
  if (!isPaused && applied.isPaused) referee.resume();
  for (const seat of owed) referee.addTime(seat, 1000 * (addedSeconds[seat] - applied.addedSeconds[seat]));
  return { rulings: { entryCount, isPaused, addedSeconds } };
}

/**
 * Makes the entry for the tournament's log, if these events end one of its games. It goes into the same transaction as
 * the end of the game, so the result is stored exactly once. A ruling needs none, since it came from that log.
 */
export function resultWrites(
  { tournament: place }: StoredMatch,
  events: readonly MatchEvent[],
  { rulings }: PrivateFields,
): TournamentWrite[] {
  if (!place || rulings) return [];
  const end = events.find((event) => event.type === 'result');
  if (!end) return [];
  const data = makeTournamentEntry([{ type: 'result', round: place.round, board: place.board, result: resultOf(end) }]);
  return [{ kind: 'append', tournament: place.id, data }];
}

function outcomeOfRuling({ result, isForfeit }: TournamentBoard): Outcome {
  if (result === '0-0') return makeOutcome(null, outcomeMessage('both-absent'));
  const reason = outcomeMessage(isForfeit ? 'no-show' : 'ruling');
  if (result === 'draw') return makeOutcome(null, reason);
  return makeOutcome(result === '1-0' ? 0 : 1, reason);
}

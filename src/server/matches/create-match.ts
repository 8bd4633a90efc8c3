import type { Game } from '../../core/game.ts';
import { type OptionValues, optionsForNextMatch } from '../../core/options.ts';
import { ok, type Result } from '../../core/result.ts';
import { addResult, NO_SCORE, type Score } from '../../core/score.ts';
import { type BySeat, SEATS, swapSeats } from '../../core/seat.ts';
import type { TimeControl } from '../../core/time-control.ts';
import { computersAfter } from '../../match/even-match.ts';
import { Match } from '../../match/match.ts';
import { recordedOutcome } from '../../match/record.ts';
import type { TournamentPlace } from '../../protocol/views.ts';
import type { Append } from '../store/writes.ts';
import { secureRandom } from './credentials.ts';
import { StoredMatch } from './stored-match.ts';

interface NewMatch {
  readonly id: string;
  readonly game: Game;
  readonly options: OptionValues | undefined;
  readonly control: TimeControl | null;
  readonly names: BySeat<string>;
  readonly computers: BySeat<string | null>;
  readonly tokenHashes: BySeat<string | null>;
  readonly inviteHash?: string;
  readonly score?: Score;
  /** See `Players.isSwapped`. */
  readonly isSwapped?: boolean;
  /** A tournament's match starts at once, and its tokens are kept in the tournament's log. */
  readonly tournament?: TournamentPlace;
}

/** Makes the first entry of a new match, for the caller to store. The match starts at once if both seats are taken. */
export function createMatch({
  id,
  game,
  options,
  control,
  names,
  computers,
  tokenHashes,
  inviteHash,
  score = NO_SCORE,
  isSwapped,
  tournament,
}: NewMatch): Result<Append> {
  const match = Match.create(game, { options, names, computers, isSwapped, random: secureRandom });
  if (!match.ok) return match;
  if (control) match.value.logEvent({ type: 'control', control });
  const isFull = SEATS.every((seat) => tokenHashes[seat] !== null || computers[seat] !== null);
  if (isFull || tournament) match.value.logEvent({ type: 'start' });
  // The real uptime is not needed: no clock runs before the first moves, and any server may make a bot's first move.
  const stored = new StoredMatch(
    id,
    match.value,
    { score, tournament },
    { uptime: 0, outages: [], botTakeoverDelay: 0 },
  );
  return ok(stored.makeEntry(stored.unstoredEvents, { tokens: tokenHashes, invite: inviteHash }).append);
}

/** Makes the first entry of a rematch. The players change seats, and keep their tokens and their score. */
export function createRematch(id: string, { referee, seats, score: earlier }: StoredMatch): Result<Append> {
  const { game, options, players, record } = referee.match;
  const { wins, draws } = addResult(earlier, recordedOutcome(record.events));
  return createMatch({
    id,
    game,
    options: optionsForNextMatch(game.options, options) as OptionValues,
    control: referee.onlineState.timeControl,
    names: swapSeats(players.names),
    computers: swapSeats(computersAfter(record)),
    isSwapped: !players.isSwapped,
    tokenHashes: swapSeats(seats.tokenHashes),
    score: { wins: swapSeats(wins), draws },
  });
}

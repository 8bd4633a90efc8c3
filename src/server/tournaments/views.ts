// What a client is sent about a tournament.
import { type Failure, fail, ok, type Result } from '../../core/result.ts';
import { tournamentMessage } from '../../i18n/en/tournament.ts';
import type { Role, TournamentView } from '../../protocol/tournament-views.ts';
import type { TournamentEvent } from '../../tournament/events.ts';
import { joinCodeOf } from './join-code.ts';
import type { StoredTournament } from './stored-tournament.ts';

export const BAD_TOKEN: Failure = fail('bad-token', tournamentMessage('tournament.bad-token'));

/** A caller without a token is a spectator. */
export function roleOf(stored: StoredTournament, token: string | undefined, serverSecret: string): Result<Role> {
  if (token === undefined) return ok({});
  const holder = stored.holderOf(token);
  if (holder === undefined) return BAD_TOKEN;
  return ok(holder === 'organiser' ? { code: joinCodeOf(serverSecret, stored.id) } : { player: holder });
}

export function isOrganiser({ code }: Role): boolean {
  return code !== undefined;
}

/** Whom the organiser keeps apart is nobody else's business. */
export function isPublic({ type }: TournamentEvent): boolean {
  return type !== 'apart';
}

export function tournamentViewOf({ id, tournament }: StoredTournament, role: Role): TournamentView {
  const { header, plannedRounds, isLocked, pausedAt, isOver, computerLevel, players, rounds, standings } = tournament;
  const state = { plannedRounds, isLocked, isPaused: pausedAt !== null, isOver, computerLevel };
  const { rulings, apart } = tournament;
  return { id, ...header, ...state, ...role, players, rounds, standings, rulings, ...(isOrganiser(role) && { apart }) };
}

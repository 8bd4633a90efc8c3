import { readStoredJson, storedKeys, writeStored } from '../device/storage.ts';
import { tournamentLink } from '../site.ts';

/** The two roles that need a token. One browser may have both, if the organiser plays too. */
export type RoleName = 'organiser' | 'player';

/** What this browser keeps of a tournament. The tournament itself is on the server. */
interface TournamentCredentials extends Readonly<Partial<Record<RoleName, string>>> {
  readonly title?: string;
  /** The player's name. */
  readonly name?: string;
  readonly isOver?: boolean;
  /** A request to join that has had no answer. Sending it again with its key gets the same token. */
  readonly join?: { readonly player: number; readonly key: string };
  /** When it was last used, in milliseconds since 1970. */
  readonly at?: number;
}

const PREFIX = 'tournament:';

export function readTournamentCredentials(id: string): TournamentCredentials {
  const stored = readStoredJson(PREFIX + id);
  return typeof stored === 'object' ? { ...stored } : {};
}

/** Returns whether the change was stored. */
export function updateTournamentCredentials(id: string, changes: TournamentCredentials): boolean {
  const credentials = { ...readTournamentCredentials(id), ...changes, at: Date.now() };
  return writeStored(PREFIX + id, JSON.stringify(credentials)).ok;
}

export function forgetTournament(id: string): void {
  writeStored(PREFIX + id, null);
}

/** Stores a token, and gives the address of the page that it is for. If it cannot be stored, the address carries it. */
export function keepRole(id: string, role: RoleName, token: string): string {
  const isStored = updateTournamentCredentials(id, { [role]: token, ...(role === 'player' && { join: undefined }) });
  return tournamentLink(id, role === 'player' ? role : undefined, isStored ? undefined : { [role]: token });
}

/** The tournaments in which this browser has a role, the latest first. */
export function ownTournaments(role: RoleName): (TournamentCredentials & { readonly id: string })[] {
  return storedKeys(PREFIX)
    .map((key) => key.slice(PREFIX.length))
    .map((id) => ({ id, ...readTournamentCredentials(id) }))
    .filter((credentials) => credentials[role] && credentials.title)
    .sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
}

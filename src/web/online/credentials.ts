import { SEATS, type Seat } from '../../core/seat.ts';
import type { Request, RequestStore } from '../../session/remote/match-client.ts';
import { readStored, readStoredJson, storedKeys, writeStored } from '../device/storage.ts';
import { matchLink } from '../site.ts';

/** What this browser keeps of a match. The match itself is on the server. */
interface SeatCredentials {
  readonly token?: string;
  readonly invite?: string;
  /** A request to join that has had no answer. Sending it again with its key gets the same seat. */
  readonly join?: { readonly key: string; readonly name: string };
  /** The moves and actions that the server has not confirmed, so that a reload sends them again. */
  readonly unsent?: readonly UnsentRequest[];
  /** The first release kept only an unconfirmed move, here. */
  readonly pending?: Request;
  /** Whether the player has answered the reminder to save their private link. */
  readonly wasReminded?: boolean;
  /** When it was last used, in milliseconds since 1970. */
  readonly at?: number;
}

interface UnsentRequest {
  /** A browser may have both seats open. A move that the first release stored has none: the other seat's is refused. */
  readonly seat?: Seat;
  readonly request: Request;
}

const PREFIX = 'match:';
const NAME = 'name';

/** Credentials that the browser refused to store. They last until the page is closed. */
const unstored = new Map<string, SeatCredentials>();

export function readCredentials(id: string): SeatCredentials {
  const stored = readStoredJson(PREFIX + id);
  return { ...(typeof stored === 'object' && stored), ...unstored.get(id) };
}

/** Returns whether the change was stored, and so will outlast the page. */
export function updateCredentials(id: string, changes: SeatCredentials): boolean {
  const credentials = { ...readCredentials(id), ...changes, at: Date.now() };
  const isStored = writeStored(PREFIX + id, JSON.stringify(credentials)).ok;
  if (isStored) unstored.delete(id);
  else unstored.set(id, credentials);
  return isStored;
}

export function requestStore(id: string): RequestStore {
  function read(): readonly UnsentRequest[] {
    const { unsent, pending } = readCredentials(id);
    const stored = [...(Array.isArray(unsent) ? unsent : []), pending && { request: pending }];
    return stored.filter((each) => typeof each?.request?.key === 'string');
  }
  function write(unsent: readonly UnsentRequest[]): void {
    updateCredentials(id, { unsent: unsent.length > 0 ? unsent : undefined, pending: undefined });
  }
  return {
    load: (seat) => read().flatMap((each) => ((each.seat ?? seat) === seat ? each.request : [])),
    add: (seat, request) => write([...read(), { seat, request }]),
    remove: (requests) => write(read().filter((each) => !requests.some(({ key }) => key === each.request.key))),
  };
}

/** Whether a move was made here that the server has not confirmed. */
export function hasUnsentMove(id: string): boolean {
  const store = requestStore(id);
  return SEATS.some((seat) => store.load(seat).some(({ type }) => type === 'move'));
}

/** Whether this browser has asked for the seat, and has not been refused. */
export function isJoining(id: string): boolean {
  const { join, token } = readCredentials(id);
  return join !== undefined || token !== undefined;
}

export function forgetCredentials(id: string): void {
  writeStored(PREFIX + id, null);
}

/** The ids of the matches in which this browser has a seat, the latest first. */
export function ownMatches(): string[] {
  return storedKeys(PREFIX)
    .map((key) => ({ id: key.slice(PREFIX.length), ...readCredentials(key.slice(PREFIX.length)) }))
    .filter(({ token }) => token)
    .sort((a, b) => (b.at ?? 0) - (a.at ?? 0))
    .map(({ id }) => id);
}

/**
 * Stores a seat, and gives the address of its match. If it cannot be stored, or this browser holds the other seat, the
 * address carries it.
 */
export function keepSeat(id: string, { token, invite }: SeatCredentials): string {
  const isFree = (readCredentials(id).token ?? token) === token;
  const isStored = isFree && updateCredentials(id, { token, ...(invite && { invite }), join: undefined });
  return matchLink(id, isStored || !token ? {} : { seat: token, invite });
}

export function lastName(): string {
  const stored = readStored(NAME);
  return (stored.ok && stored.value) || '';
}

export function rememberName(name: string): void {
  writeStored(NAME, name);
}

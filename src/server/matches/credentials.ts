// Match ids, seat tokens and invites: how they are made, and how they are checked.
import { createHash, createHmac, randomBytes } from 'node:crypto';
import { type BySeat, SEATS, type Seat } from '../../core/seat.ts';
import type { PrivateFields } from './entry.ts';

const ID_LENGTH = 12;
const SECRET_LENGTH = 24;

export interface Credentials {
  readonly id: string;
  readonly token: string;
  readonly invite: string;
}

/** Whether a text has the form of the id of a match or of a tournament. */
export function isId(text: string): boolean {
  return /^[\w-]{12}$/.test(text);
}

export function randomId(): string {
  return randomBytes(ID_LENGTH).toString('base64url').slice(0, ID_LENGTH);
}

/** What is stored in place of a token or an invite. They are too long to guess, so a fast hash is enough. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

/**
 * Makes the credentials for a request to create or join a match. If the request has an idempotency key, they are cut
 * from an HMAC of the request, so a repeat gets the same ones even though the server stores only their hashes.
 */
export function deriveCredentials(serverSecret: string, request: { readonly key?: string }): Credentials {
  const seed = request.key === undefined ? randomBytes(32) : JSON.stringify(request);
  const digest = createHmac('sha512', serverSecret).update(seed).digest('base64url');
  return {
    id: digest.slice(0, ID_LENGTH),
    token: digest.slice(SECRET_LENGTH, 2 * SECRET_LENGTH),
    invite: digest.slice(2 * SECRET_LENGTH, 3 * SECRET_LENGTH),
  };
}

/** A cryptographic replacement for `Math.random`, so that neither player can predict the dice. */
export function secureRandom(): number {
  return randomBytes(6).readUIntBE(0, 6) / 2 ** 48;
}

/** Who may play in one match: the holder of each seat's token, and whoever has the invite to the free seat. */
export class Seats {
  tokenHashes: BySeat<string | null> = [null, null];
  private inviteHash: string | undefined;

  seatOf(token: string): Seat | undefined {
    const hash = hashOf(token);
    return SEATS.find((seat) => this.tokenHashes[seat] === hash);
  }

  isInvite(invite: string): boolean {
    return hashOf(invite) === this.inviteHash;
  }

  /** Must be called for every entry of the log, in order. */
  apply({ tokens, invite }: PrivateFields): void {
    this.tokenHashes = tokens ?? this.tokenHashes;
    this.inviteHash = invite ?? this.inviteHash;
  }
}

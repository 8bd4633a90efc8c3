import { isRetryable } from '../../protocol/refusals.ts';
import { matchLink } from '../site.ts';
import { api } from './api.ts';
import { keepSeat, readCredentials, updateCredentials } from './credentials.ts';

/** Who this browser is in a match. With neither a token nor an invite, it is a spectator. */
export interface Visitor {
  readonly id: string;
  readonly token: string | undefined;
  readonly invite: string | undefined;
  /** Whether the token could not be stored, and so has stayed in the address. */
  readonly isSeatInAddress: boolean;
}

/** Works out who this browser is in a match, from its address and from what is stored. */
export async function findSeat(id: string): Promise<Visitor> {
  const given = new URLSearchParams(location.hash.slice(1));
  const stored = readCredentials(id);
  // The host's private link ends in the invite, and may have been cut short, so a stored invite comes first.
  const invite = (given.has('seat') && stored.invite) || (given.get('invite') ?? stored.invite);
  let token = given.get('seat') ?? stored.token;

  if (token && stored.token && token !== stored.token) {
    // A link that was cut short must not hide the seat that this browser holds.
    const view = await api.fetchMatch(id, token);
    if (!view.ok && view.error.code === 'bad-token') token = stored.token;
  } else if (!token && invite && stored.join) {
    // This browser asked to join, and the answer was lost.
    const joined = await api.joinMatch(id, { invite, ...stored.join });
    if (joined.ok) token = joined.value.token;
    else if (!isRetryable(joined.error)) updateCredentials(id, { join: undefined });
  }
  // A secret leaves the address once it is stored, so that the address is safe to share.
  history.replaceState(history.state, '', token ? keepSeat(id, { token, invite }) : matchLink(id, { invite }));
  return { id, token, invite, isSeatInAddress: new URLSearchParams(location.hash.slice(1)).has('seat') };
}

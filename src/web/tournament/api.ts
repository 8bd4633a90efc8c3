// The HTTP routes of tournaments, on the server that this page came from.
import type { Result } from '../../core/result.ts';
import type { CreateTournamentRequest, RoundRequest } from '../../protocol/tournament-requests.ts';
import type { CreatedTournament, ProposedRound, TournamentView } from '../../protocol/tournament-views.ts';
import { callServer, randomKey, retry } from '../../session/remote/server-api.ts';
import type { PlayerId } from '../../tournament/board.ts';
import type { GivenResult, OrganiserAction } from '../../tournament/organiser.ts';
import { api } from '../online/api.ts';

/** The pauses between tries of a request that got no answer. Together they outlast a quick restart of the server. */
const RETRY_DELAYS_MS = [500, 1500, 3000];

export function tournamentUrl(id: string, rest = ''): string {
  return `${api.root}api/tournaments/${encodeURIComponent(id)}${rest}`;
}

export function createTournament(request: CreateTournamentRequest): Promise<Result<CreatedTournament>> {
  return send(`${api.root}api/tournaments`, request);
}

export function findTournament(code: string): Promise<Result<TournamentView>> {
  return send(`${api.root}api/tournaments/find`, { code });
}

export function fetchTournament(id: string, token: string): Promise<Result<TournamentView>> {
  return callServer(tournamentUrl(id), undefined, token);
}

export function joinTournament(id: string, code: string, player: PlayerId, key: string): Promise<Result<Token>> {
  return send(tournamentUrl(id, '/join'), { code, player, key });
}

interface Token {
  readonly token: string;
}

/** What the holder of an organiser's token can ask for. */
export class OrganiserApi {
  readonly id: string;
  readonly token: string;

  constructor(id: string, token: string) {
    this.id = id;
    this.token = token;
  }

  act(action: OrganiserAction): Promise<Result<TournamentView>> {
    return this.post('/actions', action);
  }

  giveResult(result: GivenResult): Promise<Result<TournamentView>> {
    return this.post('/results', result);
  }

  proposeRound(byes: readonly PlayerId[]): Promise<Result<ProposedRound>> {
    return this.post('/pairings', { byes });
  }

  startRound(request: RoundRequest): Promise<Result<TournamentView>> {
    return this.post('/rounds', request);
  }

  replaceToken(player: PlayerId): Promise<Result<Token>> {
    return this.post('/tokens', { player });
  }

  delete(): Promise<Result<unknown>> {
    return callServer(tournamentUrl(this.id), undefined, this.token, 'DELETE');
  }

  private post<Answer>(route: string, body: object): Promise<Result<Answer>> {
    return send(tournamentUrl(this.id, route), { ...body, key: randomKey() }, this.token);
  }
}

function send<Answer>(url: string, body: object, token?: string): Promise<Result<Answer>> {
  const request = (): Promise<Result<Answer>> => callServer(url, body, token);
  return retry(request, RETRY_DELAYS_MS, ({ code }) => code === 'unavailable');
}

import { fail, ok, type Problem, type Result } from '../../core/result.ts';
import { matchMessage } from '../../i18n/en/match.ts';
import type { CreateRequest, JoinRequest } from '../../protocol/requests.ts';
import type { Created, Joined, MatchView, StepPage } from '../../protocol/views.ts';

const TIMEOUT_MS = 15_000;

/** A new idempotency key. `randomUUID` would do, but a page that came over plain HTTP does not have it. */
export function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join('');
}

/** The HTTP routes of one server. Each method makes one request, and never rejects. */
export class ServerApi {
  /** The address of the server's home page, with a slash at the end. */
  readonly root: string;

  constructor(root: string) {
    this.root = root;
  }

  matchUrl(id: string, rest = ''): string {
    return `${this.root}api/matches/${encodeURIComponent(id)}${rest}`;
  }

  createMatch(request: CreateRequest): Promise<Result<Created>> {
    return callServer(`${this.root}api/matches`, request);
  }

  joinMatch(id: string, request: JoinRequest): Promise<Result<Joined>> {
    return callServer(this.matchUrl(id, '/join'), request);
  }

  fetchMatch(id: string, token: string | undefined): Promise<Result<MatchView>> {
    return callServer(this.matchUrl(id), undefined, token);
  }

  fetchSteps(id: string, token: string | undefined, from: number): Promise<Result<StepPage>> {
    return callServer(this.matchUrl(id, `/steps?from=${from}`), undefined, token);
  }
}

/**
 * Repeats a failed request after each of the pauses, for as long as `shouldRetry` holds. That is safe, since a request
 * that changes something has an idempotency key.
 */
export async function retry<Answer>(
  request: () => Promise<Result<Answer>>,
  delaysMs: readonly number[],
  shouldRetry: (problem: Problem) => boolean,
): Promise<Result<Answer>> {
  let answer = await request();
  for (const delay of delaysMs) {
    if (answer.ok || !shouldRetry(answer.error)) break;
    await new Promise((resolve) => setTimeout(resolve, delay));
    answer = await request();
  }
  return answer;
}

/** Makes one request of the API, and never rejects. */
export async function callServer<Answer>(
  url: string,
  body: object | undefined,
  token?: string,
  method: string = body ? 'POST' : 'GET',
): Promise<Result<Answer>> {
  try {
    const response = await fetch(url, {
      method,
      headers: { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const answer = (await response.json()) as Answer & { readonly error?: { code: string; message: string } };
    if (response.ok) return ok(answer);
    if (typeof answer.error?.code === 'string') return { ok: false, error: answer.error };
  } catch {
    // A network error, a timeout and a proxy's error page all mean the same to the caller.
  }
  return fail('unavailable', matchMessage('session.no-answer'));
}

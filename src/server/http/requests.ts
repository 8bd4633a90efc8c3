import type { IncomingMessage } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { type Failure, fail, ok, type Problem, type Result } from '../../core/result.ts';
import { serverMessage } from '../../i18n/en/server.ts';
import { statusOf } from '../../protocol/refusals.ts';
import { parseRequest, type Schema } from '../../protocol/requests.ts';
import { MAX_BODY } from './request-guard.ts';

export interface NodeEnv {
  readonly Bindings: HttpBindings;
}

/** Reads a request's body as text. It stops as soon as the body is over the limit, so memory use is bounded. */
export async function readBody(incoming: IncomingMessage, limit: number = MAX_BODY): Promise<Result<string>> {
  const tooLarge = (): Failure => fail('too-large', serverMessage('server.too-large', { bytes: limit }));
  if (Number(incoming.headers['content-length']) > limit) return tooLarge();
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    // Leaving this loop early must not destroy the stream, or the refusal could not be sent.
    for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
      size += chunk.length;
      if (size > limit) return tooLarge();
      chunks.push(chunk);
    }
  } catch {
    return fail('malformed', serverMessage('server.cut-short'));
  }
  return ok(new TextDecoder().decode(Buffer.concat(chunks)));
}

/** Returns the HTTP status of a refusal, and sets any header that goes with that status. */
export function refusalStatus(context: Context, problem: Problem): ContentfulStatusCode {
  const status = statusOf(problem);
  if (status === 429 || status === 503) context.header('Retry-After', '1');
  if (status === 401) context.header('WWW-Authenticate', 'Bearer');
  return status as ContentfulStatusCode;
}

/** Reads and checks a JSON body, and answers with what `serve` makes of it. */
export async function handlePost<Request>(
  context: Context<NodeEnv>,
  schema: Schema<Request>,
  serve: (request: Request) => Promise<Result<unknown>>,
  { status = 200, limit }: { readonly status?: 200 | 201; readonly limit?: number } = {},
): Promise<Response> {
  const body = await readBody(context.env.incoming, limit);
  const request = body.ok ? parseRequest(schema, body.value) : body;
  return respond(context, request.ok ? await serve(request.value) : request, status);
}

export function respond(context: Context, result: Result<unknown>, status: 200 | 201 = 200): Response {
  return result.ok
    ? context.json(result.value, status)
    : context.json({ error: result.error }, refusalStatus(context, result.error));
}

/** An Authorization header of another scheme counts as a wrong token, so the caller is not taken for a spectator. */
export function tokenOf(context: Context): string | undefined {
  const header = context.req.header('Authorization');
  return header === undefined ? undefined : (/^Bearer +(\S+)$/i.exec(header)?.[1] ?? '');
}

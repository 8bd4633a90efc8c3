import { type Context, Hono } from 'hono';
import type { Result } from '../../core/result.ts';
import {
  CREATE_TOURNAMENT_REQUEST,
  FIND_REQUEST,
  JOIN_TOURNAMENT_REQUEST,
  PAIRINGS_REQUEST,
  RESULT_REQUEST,
  ROUND_REQUEST,
  TOKEN_REQUEST,
  TOURNAMENT_ACTION_REQUEST,
} from '../../protocol/tournament-requests.ts';
import { KeyedQueue } from '../tournaments/keyed-queue.ts';
import type { TournamentService } from '../tournaments/tournament-service.ts';
import type { RequestGuard } from './request-guard.ts';
import { handlePost, type NodeEnv, respond, tokenOf } from './requests.ts';

/** In bytes: enough for the longest list of the longest names. */
const MAX_LIST_BODY = 256 * 1024;
/** For the rate limits, creating this many boards counts as one new match, and exporting them as one request. */
const BOARDS_PER_TOKEN = 10;

/** The routes under `/api/tournaments`. */
export function tournamentApi(tournaments: TournamentService, guard: RequestGuard): Hono<NodeEnv> {
  const app = new Hono<NodeEnv>();
  const addressOf = ({ env }: Context<NodeEnv>): string => guard.addressOf(env.incoming);

  /** An address that has sent too many wrong codes is refused even a right one, or it could go on guessing. */
  async function tryCode(context: Context<NodeEnv>, serve: () => Promise<Result<unknown>>): Promise<Result<unknown>> {
    const result = guard.check(addressOf(context), 'codes') ?? (await serve());
    if (!result.ok && result.error.code === 'bad-code') guard.charge(addressOf(context), 'codes', 1);
    return result;
  }

  /** All tournaments share one thread for pairing. An address gets one request at a time, so it cannot hog that. */
  const pairingQueue = new KeyedQueue();
  async function queuePairing<Answer>(
    context: Context<NodeEnv>,
    serve: () => Promise<Result<Answer>>,
  ): Promise<Result<Answer>> {
    return guard.consume(addressOf(context), 'matches') ?? pairingQueue.run(addressOf(context), serve);
  }

  app.post('/', (context) =>
    handlePost(
      context,
      CREATE_TOURNAMENT_REQUEST,
      async (request) => guard.consume(addressOf(context), 'matches') ?? tournaments.create(request),
      { status: 201, limit: MAX_LIST_BODY },
    ),
  );
  app.post('/find', (context) =>
    handlePost(context, FIND_REQUEST, ({ code }) => tryCode(context, () => tournaments.find(code))),
  );
  app.get('/:id', async (context) =>
    respond(context, await tournaments.view(context.req.param('id'), tokenOf(context))),
  );
  app.delete('/:id', async (context) =>
    respond(context, await tournaments.delete(context.req.param('id'), tokenOf(context))),
  );
  app.post('/:id/join', (context) =>
    handlePost(context, JOIN_TOURNAMENT_REQUEST, (request) =>
      tryCode(context, () => tournaments.join(context.req.param('id'), request)),
    ),
  );
  app.post('/:id/tokens', (context) =>
    handlePost(context, TOKEN_REQUEST, (request) =>
      tournaments.replaceToken(context.req.param('id'), tokenOf(context), request),
    ),
  );
  app.post('/:id/pairings', (context) =>
    handlePost(context, PAIRINGS_REQUEST, (request) =>
      queuePairing(context, () => tournaments.proposeRound(context.req.param('id'), tokenOf(context), request)),
    ),
  );
  app.post('/:id/rounds', (context) =>
    handlePost(context, ROUND_REQUEST, async (request) => {
      const started = await queuePairing(context, () =>
        tournaments.startRound(context.req.param('id'), tokenOf(context), request),
      );
      const boards = started.ok ? started.value.rounds[request.round - 1] : undefined;
      guard.charge(addressOf(context), 'matches', (boards?.length ?? 0) / BOARDS_PER_TOKEN);
      return started;
    }),
  );
  app.post('/:id/results', (context) =>
    handlePost(context, RESULT_REQUEST, (request) =>
      tournaments.giveResult(context.req.param('id'), tokenOf(context), request),
    ),
  );
  app.post('/:id/actions', (context) =>
    handlePost(context, TOURNAMENT_ACTION_REQUEST, (request) =>
      tournaments.act(context.req.param('id'), tokenOf(context), request),
    ),
  );
  app.get('/:id/export', async (context) => {
    const file = await tournaments.export(context.req.param('id'), context.req.query('format') ?? 'csv');
    if (!file.ok) return respond(context, file);
    const { name, mediaType, text, matchCount } = file.value;
    guard.charge(addressOf(context), 'requests', matchCount / BOARDS_PER_TOKEN);
    context.header('Content-Disposition', `attachment; filename="${name}"`);
    return context.body(text, 200, { 'Content-Type': `${mediaType}; charset=utf-8` });
  });
  return app;
}

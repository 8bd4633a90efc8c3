import { type Context, Hono } from 'hono';
import { type Failure, fail } from '../../core/result.ts';
import { serverMessage } from '../../i18n/en/server.ts';
import { ACTION_REQUEST, CREATE_REQUEST, JOIN_REQUEST, MOVE_REQUEST } from '../../protocol/requests.ts';
import type { MatchService } from '../matches/match-service.ts';
import type { TournamentService } from '../tournaments/tournament-service.ts';
import { exportMatch, extensionOf } from './export.ts';
import type { RateLimited, RequestGuard } from './request-guard.ts';
import { handlePost, type NodeEnv, respond, tokenOf } from './requests.ts';
import { tournamentApi } from './tournament-api.ts';

/** The routes under `/api`. */
export function api(matches: MatchService, tournaments: TournamentService, guard: RequestGuard): Hono<NodeEnv> {
  const app = new Hono<NodeEnv>();
  const consume = ({ env }: Context<NodeEnv>, resource: RateLimited): Failure | undefined =>
    guard.consume(guard.addressOf(env.incoming), resource);
  app.use(async (context, next) => {
    context.header('Cache-Control', 'no-store');
    const badOrigin = context.req.method === 'POST' ? guard.checkApiOrigin(context.env.incoming) : undefined;
    const refusal = badOrigin ?? consume(context, 'requests');
    return refusal ? respond(context, refusal) : next();
  });

  app.post('/matches', (context) =>
    handlePost(context, CREATE_REQUEST, async (request) => consume(context, 'matches') ?? matches.create(request), {
      status: 201,
    }),
  );
  app.post('/matches/:id/join', (context) =>
    handlePost(context, JOIN_REQUEST, (request) => matches.join(context.req.param('id'), request)),
  );
  app.post('/matches/:id/moves', (context) =>
    handlePost(context, MOVE_REQUEST, (request) =>
      matches.move(context.req.param('id'), { token: tokenOf(context) }, request),
    ),
  );
  app.post('/matches/:id/actions', (context) =>
    handlePost(context, ACTION_REQUEST, (request) =>
      matches.act(context.req.param('id'), { token: tokenOf(context) }, request, () => consume(context, 'matches')),
    ),
  );
  app.get('/matches/:id', async (context) =>
    respond(context, await matches.view(context.req.param('id'), tokenOf(context))),
  );
  app.get('/matches/:id/steps', async (context) => {
    const from = context.req.query('from') ?? '0';
    if (!/^\d{1,9}$/.test(from))
      return respond(context, fail('malformed', serverMessage('server.not-whole-number', { field: 'from' })));
    return respond(context, await matches.steps(context.req.param('id'), tokenOf(context), Number(from)));
  });
  app.get('/matches/:id/export', async (context) => {
    const id = context.req.param('id');
    const format = context.req.query('format');
    const read = await matches.read(id, tokenOf(context), (match, viewer) => exportMatch(match, viewer, format));
    const exported = read.ok ? read.value : read;
    if (!exported.ok) return respond(context, exported);
    context.header('Content-Disposition', `attachment; filename="twoply-${id}.${extensionOf(exported.value)}"`);
    return context.text(exported.value.text);
  });
  app.route('/tournaments', tournamentApi(tournaments, guard));
  app.all('*', (context) => respond(context, fail('not-found', serverMessage('server.no-route'))));
  return app;
}

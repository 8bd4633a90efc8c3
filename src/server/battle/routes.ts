import { type Context, Hono } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { type Failure, messageOf, ok, type Result } from '../../core/result.ts';
import type { BySeat, Seat } from '../../core/seat.ts';
import { serverMessage } from '../../i18n/en/server.ts';
import { cleanName, defaultName, MAX_NAME_LENGTH } from '../../match/names.ts';
import { reportOfLastMove } from '../../view/sentences.ts';
import { readerOf } from '../http/reader.ts';
import type { RequestGuard } from '../http/request-guard.ts';
import { type NodeEnv, readBody, refusalStatus } from '../http/requests.ts';
import type { MatchService } from '../matches/match-service.ts';
import { attackPage, type Content, errorPage, type Fight, gameOverPage, layout, namesPage, playPage } from './pages.ts';

const ROOT = '/battle/';
const COOKIE = 'twoply-battle';
const COOKIE_SECONDS = 30 * 24 * 60 * 60;
/** A refused name comes back in the address, whose length is limited. */
const MAX_RETURNED_LENGTH = 2 * MAX_NAME_LENGTH;
const NAME_TOO_LONG = serverMessage('battle-form.name-too-long', { length: MAX_NAME_LENGTH });
const PAGES = { play: playPage, attack: attackPage, 'game-over': gameOverPage } as const;

/** One browser plays both seats, so its cookie holds both tokens. */
interface BattleCookie {
  readonly id: string;
  readonly tokens: BySeat<string>;
  /** The ply at which OK was last pressed. That is not a move, so it is kept here and not in the match. */
  readonly acknowledged: number;
}

interface BattleEnv extends NodeEnv {
  readonly Variables: { form: URLSearchParams };
}

/**
 * Battle as plain forms, on the same rules and store as any other match. `mount` is the path that the server is under.
 */
export function battleForms(
  matches: MatchService,
  guard: RequestGuard,
  stylesheet: string,
  mount: string,
): Hono<BattleEnv> {
  const app = new Hono<BattleEnv>();
  const root = mount + ROOT;
  const goTo = (context: Context, page: string, cookie?: BattleCookie): Response => {
    if (cookie) writeCookie(context, cookie, root.slice(0, -1));
    return context.redirect(root + page, 303);
  };
  const show = async (context: Context, content: Content): Promise<Response> =>
    context.html(await layout(stylesheet, await readerOf(context), content));
  const refuse = (context: Context, { error }: Failure): Promise<Response> => {
    context.status(refusalStatus(context, error));
    return show(context, errorPage(root, messageOf(error)));
  };

  /** The fight that this browser started last, if the server still has it. */
  async function lastFight(context: Context): Promise<Result<Fight | undefined>> {
    const cookie = readCookie(context);
    const fight = cookie && (await readFight(matches, cookie));
    return !fight || (!fight.ok && fight.error.code === 'not-found') ? ok(undefined) : fight;
  }

  /** Wraps a route that needs a fight. A browser that has none is redirected to the first page. */
  const withFight =
    (serve: (context: Context<BattleEnv>, fight: Fight, cookie: BattleCookie) => Promise<Response> | Response) =>
    async (context: Context<BattleEnv>): Promise<Response> => {
      const cookie = readCookie(context);
      const fight = await lastFight(context);
      if (!fight.ok) return refuse(context, fight);
      return cookie && fight.value ? serve(context, fight.value, cookie) : goTo(context, '');
    };

  app.use(`${ROOT}*`, async (context, next) => {
    const { incoming } = context.env;
    const isPost = context.req.method === 'POST';
    context.header('Cache-Control', 'no-store');
    const refusal =
      guard.consume(guard.addressOf(incoming), 'requests') ?? (isPost ? guard.checkOrigin(incoming) : undefined);
    const body = refusal ?? (isPost ? await readBody(incoming) : ok(''));
    if (!body.ok) return refuse(context, body);
    context.set('form', new URLSearchParams(body.value));
    return next();
  });

  app.get('/battle', (context) => goTo(context, ''));
  app.get(ROOT, async (context) => {
    const last = await lastFight(context);
    if (!last.ok && last.error.code === 'unavailable') return refuse(context, last);
    const fight = last.ok ? last.value : undefined;
    const query = new URL(context.req.url).searchParams;
    const problem = query.get('problem') === 'name' ? NAME_TOO_LONG : undefined;
    const names = namesIn(query, (seat) => givenName(fight, seat));
    return show(context, namesPage(root, { names, problem }, ifUnderWay(fight)));
  });
  for (const [step, page] of Object.entries(PAGES)) {
    app.get(
      ROOT + step,
      withFight((context, fight, cookie) =>
        stepOf(fight, cookie) === step ? show(context, page(root, fight)) : goTo(context, stepOf(fight, cookie)),
      ),
    );
  }

  app.post(`${ROOT}names`, async (context) => {
    const { form } = context.var;
    const names = namesIn(form, () => '');
    if (!names.every((name) => cleanName(name).ok)) return goTo(context, `?problem=name&${namesQuery(names)}`);
    const last = await lastFight(context);
    const underWay = ifUnderWay(last.ok ? last.value : undefined);
    // A form from before this fight began, as in another tab, gave no warning. A fight with no blow yet loses nothing.
    if (underWay && underWay.ply > 0 && (form.get('replaces') ?? underWay.id) !== underWay.id) {
      return goTo(context, `?${namesQuery(names)}`);
    }
    const cookie =
      guard.consume(guard.addressOf(context.env.incoming), 'matches') ?? (await startFight(matches, names));
    if (cookie.ok) return goTo(context, 'play', cookie.value);
    context.status(refusalStatus(context, cookie.error));
    return show(context, namesPage(root, { names, problem: messageOf(cookie.error) }, underWay));
  });

  app.post(
    `${ROOT}attack`,
    withFight(async (context, fight, cookie) => {
      const { id, tokens, acknowledged: ply } = cookie;
      const turn = `${id}:${ply}`;
      // A form from an earlier turn, or a second click in this turn, names an old position and must not attack again.
      if (fight.turn === undefined || (context.var.form.get('turn') ?? turn) !== turn)
        return goTo(context, stepOf(fight, cookie));
      const moved = await matches.move(id, { token: tokens[fight.turn] }, { ply, move: 'attack' });
      if (!moved.ok && moved.error.code !== 'stale') return refuse(context, moved);
      return goTo(context, moved.ok && moved.value?.status.kind === 'over' ? 'game-over' : 'attack');
    }),
  );

  app.post(
    `${ROOT}switch-turns`,
    withFight((context, fight, cookie) => {
      const turn = `${fight.id}:${fight.ply}`;
      // An OK from an earlier turn must not dismiss a blow that nobody has seen.
      const next = (context.var.form.get('turn') ?? turn) === turn ? { ...cookie, acknowledged: fight.ply } : cookie;
      return goTo(context, stepOf(fight, next), next);
    }),
  );
  return app;
}

function ifUnderWay(fight: Fight | undefined): Fight | undefined {
  return fight?.turn === undefined ? undefined : fight;
}

/** The name that was typed for a seat of a fight, which is empty if the player got the default one. */
function givenName(fight: Fight | undefined, seat: Seat): string {
  return !fight || fight.names[seat] === defaultName(seat) ? '' : fight.names[seat];
}

function namesIn(fields: URLSearchParams, otherwise: (seat: Seat) => string): BySeat<string> {
  return [fields.get('player_1_name') ?? otherwise(0), fields.get('player_2_name') ?? otherwise(1)];
}

/** Carries typed names through a redirect to the first page. */
function namesQuery([first, second]: BySeat<string>): URLSearchParams {
  const cut = (name: string): string => [...name].slice(0, MAX_RETURNED_LENGTH).join('');
  return new URLSearchParams({ player_1_name: cut(first), player_2_name: cut(second) });
}

/** The page that the players should be on. */
function stepOf({ turn, ply }: Fight, { acknowledged }: BattleCookie): keyof typeof PAGES {
  if (turn === undefined) return 'game-over';
  return ply === acknowledged ? 'play' : 'attack';
}

function writeCookie(context: Context, { id, tokens, acknowledged }: BattleCookie, path: string): void {
  setCookie(context, COOKIE, [id, ...tokens, acknowledged].join('.'), {
    path,
    httpOnly: true,
    sameSite: 'Lax',
    maxAge: COOKIE_SECONDS,
  });
}

function readCookie(context: Context): BattleCookie | undefined {
  const [id, first, second, acknowledged] = getCookie(context, COOKIE)?.split('.') ?? [];
  return id && first && second ? { id, tokens: [first, second], acknowledged: Number(acknowledged) } : undefined;
}

/** `undefined` for a match of another game. */
function readFight(matches: MatchService, { id }: BattleCookie): Promise<Result<Fight | undefined>> {
  return matches.read(id, undefined, (match) => {
    if (match.game.id !== 'battle') return undefined;
    const { names, scene, plyCount: ply, status, rules, state } = match;
    const turn = status.kind === 'turn' ? status.seat : undefined;
    return { id, names, scene, ply, turn, lastBlow: reportOfLastMove(rules, state) };
  });
}

async function startFight(matches: MatchService, names: BySeat<string>): Promise<Result<BattleCookie>> {
  const host = await matches.create({ game: 'battle', name: names[0] });
  if (!host.ok) return host;
  const { id, token, invite } = host.value;
  const guest = await matches.join(id, { invite, name: names[1] });
  return guest.ok ? ok({ id, tokens: [token, guest.value.token], acknowledged: 0 }) : guest;
}

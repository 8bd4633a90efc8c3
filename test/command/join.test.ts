import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { createMatch, joinMatch } from '../../dist/client/index.js';
import { unwrap } from '../../dist/index.js';
import { relayTo } from '../relay.ts';
import { freshServer } from '../server/client.ts';
import { createTournament } from '../server/tournament-client.ts';
import { botThat, FIRST_MOVE } from './programs.ts';
import { start } from './run.ts';

const join = (link, bot, ...flags) => start('twoply', ['join', link, '--bot', bot, ...flags]);

/** Ann's session of a new match, in which she moves first. */
async function host(settings = {}) {
  const { url } = await freshServer();
  const ann = unwrap(await createMatch(url, { game: 'connect4', name: 'Ann', ...settings }));
  onTestFinished(() => ann.close());
  return ann;
}

const isReady = ({ legalMoves, unsent }) => legalMoves.length > 0 && unsent.length === 0;

async function send(session, command) {
  await session.waitFor(isReady);
  unwrap(session.send(command));
}

async function expectExit(bot, status, text) {
  expect([await bot.exited, bot.output()]).toEqual([status, expect.stringContaining(text)]);
}

test('a bot declines offers, outlasts a dropped connection, and prints the result', async () => {
  const ann = await host();
  const relay = await relayTo(ann.links.invite);
  const bot = join(relay.url, botThat(FIRST_MOVE), '--name', 'Bo');
  await send(ann, { type: 'move', move: 'g' });
  for (const type of ['draw', 'takeback']) {
    await send(ann, { type });
    await ann.waitFor(({ declined }) => declined?.kind === type);
  }
  relay.cut();
  for (const move of 'gff') await send(ann, { type: 'move', move });
  await expectExit(bot, 0, 'Bo wins: 4 in a row.');
  expect(bot.output()).toContain('Connected again.');
});

test('two bots play a game file with simultaneous moves, one by its invite and one by its seat', async () => {
  const { url, call } = await freshServer({ games: ['examples/goofspiel.ts'] });
  const { id, token, invite } = await call('', { game: 'goofspiel', name: 'Ann' });
  const inviteLink = `${url}/match/${id}#invite=${invite}`;
  await expectExit(join(inviteLink, 'easy'), 2, 'Give its file with --game.');
  const flags = ['--game', 'examples/goofspiel.ts'];
  const program = botThat(`console.error('history', ...told.history); ${FIRST_MOVE}`);
  const bots = [join(`${url}/match/${id}#seat=${token}`, 'medium', ...flags), join(inviteLink, program, ...flags)];
  expect(await Promise.all(bots.map(({ exited }) => exited))).toEqual([0, 0]);
  expect(bots[1].output()).toMatch(/^history \S+ hidden$/m);
  expect(await call(`/${id}`)).toMatchObject({ names: ['Ann', 'Bot'], status: { kind: 'over', reason: 'points' } });
});

test('a bot arranges its army, and stops thinking when the opponent resigns', async () => {
  const ann = await host({ game: 'stratego', seat: 1 });
  const bot = join(ann.links.invite, botThat(`if (told.history.length === 0) { ${FIRST_MOVE} }`), '--time', '60000');
  await ann.waitFor(({ history }) => history.length === 1);
  await send(ann, { type: 'move', move: ann.view.legalMoves[0].id });
  await ann.waitFor(({ history }) => history.length === 2);
  unwrap(ann.send({ type: 'resign' }));
  await expectExit(bot, 0, 'Bot wins: resignation.');
});

test("a clock cuts the bot's time, and a bot that fails resigns", async () => {
  const ann = await host({ seat: 1, clock: { minutes: 1, increment: 0 } });
  const bot = join(ann.links.invite, botThat("console.error('go', ...told.go); console.log('z')"), '--time', '60000');
  await expectExit(bot, 1, 'Ann wins: resignation.');
  expect(bot.output()).toMatch(/made an illegal move: .*, so it resigned\./);
  expect(Number(/^go (\d+)$/m.exec(bot.output())[1])).toBeLessThan(2000);
});

test('a wrong call leaves the seat free, and a taken seat is refused', async () => {
  const ann = await host();
  const { invite, watch } = ann.links;
  await Promise.all([
    expectExit(join(invite, 'run:./no-such-program'), 2, 'could not be started'),
    expectExit(join(watch, 'random'), 2, 'That link is for spectators.'),
    expectExit(join('nonsense', 'random'), 2, '"nonsense"'),
  ]);
  unwrap(await joinMatch(invite, { name: 'Bo' })).close();
  await expectExit(join(invite, 'random'), 1, 'The seat is taken.');
});

test("a bot waits while a tournament's organiser has paused play", async () => {
  const club = await createTournament((await freshServer()).url, { players: ['Bot', 'Ann'] });
  await club.joinAll();
  await club.startRound(1);
  await club.act('pause');
  const match = await club.matchOn(1);
  const bot = join(`${club.url}/match/${match.id}#seat=${match.tokens[0]}`, botThat(FIRST_MOVE));
  await expect.poll(() => match.view(), { timeout: 20_000 }).toMatchObject({ present: [true, false] });
  // The second pause comes while the bot's program is starting.
  for (const action of ['resume', 'pause']) await club.act(action);
  await sleep(500);
  await club.act('resume');
  await expect.poll(() => match.view(), { timeout: 20_000 }).toMatchObject({ history: ['a'] });
  await match.act(1, 'resign');
  await expectExit(bot, 0, 'Bot wins: resignation.');
});

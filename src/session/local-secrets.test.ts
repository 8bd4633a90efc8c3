// At one screen, nothing that a person can do may show them the other's secrets while the game can still go on.
import { expect, test } from 'vitest';
import { guessGame } from '../../test/guess-game.ts';
import { stratego } from '../games/index.ts';
import { choose, defineGame, ok, Series, seededRandom, unwrap } from '../index.ts';
import { LocalSession } from './local-session.ts';

const SEATINGS = [
  [null, null],
  [null, 'easy'],
  ['easy', null],
  ['easy', 'hard'],
];

const open = (game, settings) => new LocalSession(unwrap(Series.create(game, settings)));

function playOne(session, random = () => 0) {
  session.send({ type: 'take-screen' });
  const { legalMoves } = session.match;
  if (legalMoves.length === 0) return;
  const move = choose(legalMoves, random).id;
  if (session.botToMove) session.playBotMove(ok(move));
  else session.send({ type: 'move', move });
}

test.each(SEATINGS)(
  'with %s and %s, no seat changes hands once a setup is made, even if it is undone',
  (...computers) => {
    const session = open(stratego, { computers });
    expect(session.view.canChangePlayers).toBe(true);
    playOne(session);
    for (let round = 0; round < 2; round++) {
      const others = SEATINGS.filter((each) => String(each) !== String(computers));
      expect(others.map((each) => session.setComputers(each).error?.code)).toEqual(Array(3).fill('players-fixed'));
      expect(session.view.canChangePlayers).toBe(false);
      session.send({ type: 'takeback' });
    }
  },
);

test("the computer's level can change in mid-game, and any player can after the end", () => {
  const session = open(stratego, { computers: [null, 'easy'] });
  playOne(session);
  unwrap(session.setComputers([null, 'hard']));
  unwrap(session.send({ type: 'resign' }));
  unwrap(session.setComputers(['hard', null]));
  expect([session.view.matchNumber, session.view.history]).toEqual([2, []]);
});

test.each([[['resign']], [['draw', 'accept']]])('an end by %j cannot be taken back', (types) => {
  const session = open(stratego);
  for (let ply = 0; ply < 3; ply++) playOne(session);
  for (const type of types) unwrap(session.send({ type }));
  expect([session.view.canReview, session.view.commands.includes('takeback')]).toEqual([true, false]);
  expect(session.send({ type: 'takeback' }).error.code).toBe('undo-reveal');
});

test('two people cannot exchange names in mid-game, but can correct one', () => {
  const session = open(stratego, { names: ['Ann', 'Bo'] });
  playOne(session);
  expect([session.setNames(['Bo', 'Ann']).error.code, session.setNames(['Bo', 'Cy']).ok]).toEqual([
    'players-fixed',
    false,
  ]);
  unwrap(session.setName(0, 'Anne'));
});

test('hands that were dealt before the first move are dealt again when the players change', () => {
  const dealing = defineGame({
    id: 'deal',
    title: 'Deal',
    rules: () => ({
      initial: { card: 0 },
      status: ({ card }) => (card === 0 ? { kind: 'chance' } : { kind: 'turn', seat: 0 }),
      moves: () => [1, 2, 3],
      apply: (_, card) => ({ card }),
      describe: (_, card) => ({ id: `${card}`, label: 'a card', picks: [`${card}`] }),
      scene: () => ({}),
      secrets: {
        mask: (state, viewer) => (viewer === 0 || !state.card ? state : { card: '?' }),
        sample: () => ({ card: 1 }),
      },
    }),
  });
  const session = open(dealing, { computers: [null, 'easy'] });
  const { match } = session;
  unwrap(session.setComputers(['easy', null]));
  expect([session.match === match, session.view.computers]).toEqual([false, ['easy', null]]);
});

test.each([stratego, guessGame()])(
  'no run of commands in $id shows a secret of a game that goes on',
  { tags: 'slow' },
  (game) => {
    const TYPES = [
      'resign',
      'draw',
      'accept',
      'decline',
      'takeback',
      'takeback',
      'rematch',
      'pause',
      'resume',
      'cancel',
    ];
    let secretSteps = 0;
    for (let seed = 0; seed < 40; seed++) {
      const random = seededRandom(seed);
      let now = 0;
      const surroundings = { now: () => now, random };
      let session = open(game, surroundings);
      session.startMatch({ computers: choose(SEATINGS, random), clock: { minutes: 0.1, increment: 0 } });
      /** Of the current match, from its first secret on: which seats people had, and whether it has been over. */
      let known = null;
      for (let step = 0; step < 60; step++) {
        const [before, dice] = [session.view, random()];
        if (dice < 0.45) playOne(session, random);
        else if (dice < 0.55) session.setComputers(choose(SEATINGS, random));
        else if (dice < 0.6)
          session = new LocalSession(unwrap(Series.open(game, session.series.serialize(), surroundings)));
        else if (dice < 0.7) now += 4000;
        else session.send({ type: choose(TYPES, random) });
        session.checkClock();

        const { view, match } = session;
        const isSameMatch = match.createdAt === known?.createdAt && view.matchNumber === known.matchNumber;
        if (!isSameMatch) known = null;
        now++;
        if (!known && match.history.some(({ id }) => id === 'hidden')) {
          known = {
            createdAt: match.createdAt,
            matchNumber: view.matchNumber,
            ownSeats: view.ownSeats,
            wasOver: false,
          };
        }
        if (!known) continue;
        secretSteps++;
        expect(view.ownSeats).toEqual(known.ownSeats);
        known.wasOver ||= view.status.kind === 'over';
        expect([view.status.kind === 'over', view.canReview]).toEqual([
          known.wasOver,
          known.wasOver && match.plyCount > 0,
        ]);
        // Of two people, one sees their secrets only on their own turn, and never straight after the other.
        if (view.ownSeats.length === 2 && view.viewer !== null) {
          expect([view.status.seat, before.viewer ?? view.viewer]).toEqual([view.viewer, view.viewer]);
        }
        expect(view.scene).toEqual(match.seenBy(view.viewer).scene);
      }
    }
    expect(secretSteps).toBeGreaterThan(500);
  },
);

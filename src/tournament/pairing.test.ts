import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { choose, seededRandom } from '../core/random.ts';
import { whyBadPairings } from './organiser.ts';
import { nextPairingTask, pairRound } from './pair-round.ts';
import { bergerRound, roundRobinLength } from './round-robin.ts';
import { Tournament } from './tournament.ts';
import { pairingWarnings } from './warnings.ts';

const idsOf = (count) => Array.from({ length: count }, (_, index) => index + 1);
const seeds = fc.integer({ min: 0, max: 2 ** 31 });

function open(count, { format = 'swiss', rounds = null, seed = 1 } = {}) {
  const tournament = new Tournament({ title: 'Club', game: 'chess', options: {}, clock: null, format });
  const log = (event) => tournament.apply({ ...event, at: 0 });
  log({ type: 'players', names: idsOf(count).map(String) });
  log({ type: 'plan', rounds });
  const random = seededRandom(seed);
  const pair = (byes) => pairRound(nextPairingTask(tournament, byes));

  function play(pairings = pair(), results = ['1-0', '0-1', '1-0', '0-1', 'draw']) {
    expect(whyBadPairings(tournament, pairings)).toBeUndefined();
    log({ type: 'round', boards: pairings.map((players) => ({ players, match: players[1] && 'match' })) });
    for (const board of idsOf(pairings.length)) {
      log({ type: 'result', round: tournament.rounds.length, board, result: choose(results, random) });
    }
    return pairings;
  }
  return { tournament, log, pair, play };
}

// These read the rounds directly, so that they share no mistake with the code that they check.
function factsOf({ rounds }) {
  const facts = new Map();
  const of = (id) => facts.get(id) ?? facts.set(id, { met: [], sides: '', points: 0 }).get(id);
  for (const { players, result } of rounds.flat()) {
    for (const [seat, id] of players.entries()) {
      if (id === null) continue;
      of(id).met.push(players[1 - seat]);
      if (players[1] !== null) of(id).sides += seat;
      of(id).points += result === 'draw' ? 0.5 : Number(result[2 * seat]);
    }
  }
  return of;
}

const areSidesFair = (sides) =>
  !/000|111/.test(sides) && Math.abs(sides.length - 2 * sides.replaceAll('0', '').length) <= 2;

/** What a round costs by each rule of pairing, in the order in which the rules count. */
function costsOf(pairings, of, isLastRound) {
  let [unfair, repeats, byePoints, gaps] = [0, 0, 0, 0];
  for (const [first, second] of pairings) {
    repeats += of(first).met.filter((id) => id === second).length;
    if (second === null) byePoints += of(first).points;
    else {
      gaps += (of(first).points - of(second).points) ** 2;
      unfair += Number(!areSidesFair(`${of(first).sides}0`) || !areSidesFair(`${of(second).sides}1`));
    }
  }
  return [...(isLastRound ? [repeats, unfair] : [unfair, repeats]), byePoints, gaps];
}

function* everyRound([first, ...others]) {
  if (first === undefined) return yield [];
  for (const second of others) {
    for (const rest of everyRound(others.filter((id) => id !== second))) {
      yield [[first, second], ...rest];
      if (second !== null) yield [[second, first], ...rest];
    }
  }
}

const compareCosts = (a, b) => a.map((cost, index) => cost - b[index]).find(Boolean) ?? 0;

function cheapestByBruteForce(count, of, isLastRound) {
  const rounds = [...everyRound(count % 2 ? [...idsOf(count), null] : idsOf(count))];
  return rounds.map((round) => costsOf(round, of, isLastRound)).sort(compareCosts)[0];
}

describe('Swiss', () => {
  test('the first round sets the upper half against the lower, with sides that alternate', () => {
    expect(open(7).pair()).toEqual([
      [1, 4],
      [5, 2],
      [3, 6],
      [7, null],
    ]);
  });

  test('a last round is the best of all that are possible, even when no legal one is left', { tags: 'slow' }, () => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 8 }), fc.integer({ min: 1, max: 10 }), seeds, (count, rounds, seed) => {
        const { tournament, pair, play } = open(count, { rounds, seed });
        for (let round = 1; round < rounds; round++) {
          // An earlier round may give up some closeness of scores, to leave a legal round after it.
          const of = factsOf(tournament);
          expect(costsOf(play(), of, false).slice(0, 2)).toEqual(cheapestByBruteForce(count, of, false).slice(0, 2));
        }
        const of = factsOf(tournament);
        expect(costsOf(pair(), of, true)).toEqual(cheapestByBruteForce(count, of, true));
      }),
      { numRuns: 60 },
    );
  });

  test('from 12 to 500 players, nobody meets twice or has two byes, sides are fair and scores are close', {
    tags: 'slow',
  }, () => {
    const counts = fc.oneof(
      { arbitrary: fc.integer({ min: 12, max: 60 }), weight: 9 },
      { arbitrary: fc.integer({ min: 61, max: 300 }), weight: 1 },
    );
    fc.assert(
      fc.property(counts, seeds, (count, seed) => {
        const { tournament, play } = open(count, { seed });
        for (let round = 1; round <= 5; round++) {
          const of = factsOf(tournament);
          const [unfair, repeats, , gaps] = costsOf(play(), of, false);
          expect([unfair, repeats]).toEqual([0, 0]);
          expect(gaps).toBeLessThanOrEqual(3 * round);
        }
      }),
      {
        numRuns: 20,
        examples: [
          [500, 1],
          [121, 2],
        ],
      },
    );
  });

  test('six players get through five rounds without a second meeting', () => {
    for (let seed = 0; seed < 30; seed++) {
      const { tournament, play } = open(6, { rounds: 5, seed });
      for (let round = 1; round <= 5; round++) play();
      expect(idsOf(6).map((id) => new Set(factsOf(tournament)(id).met).size)).toEqual(Array(6).fill(5));
    }
  });

  test('two who are kept apart never meet, even if both must have a bye', () => {
    const { tournament, log, play } = open(4);
    log({ type: 'apart', players: [3, 1], isApart: true });
    for (let round = 1; round <= 5; round++) play();
    expect(factsOf(tournament)(1).met).not.toContain(3);
    log({ type: 'apart', players: [1, 2], isApart: true });
    log({ type: 'apart', players: [1, 4], isApart: true });
    expect(play()).toContainEqual([1, null]);
  });

  test('a latecomer is paired, a withdrawn player is not, and a bye that was given is not repeated', () => {
    const { log, pair, play } = open(6);
    expect(play(pair([6, 2])).slice(2)).toEqual([
      [2, null],
      [6, null],
    ]);
    log({ type: 'latecomer', name: 'Late' });
    log({ type: 'latecomer', name: 'Later' });
    log({ type: 'withdraw', player: 1 });
    const pairings = play();
    expect([pairings.flat().toSorted(), pairings.at(-1)]).toEqual([
      [2, 3, 4, 5, 6, 7, 8, null],
      [8, null],
    ]);
  });

  test('the computer takes the odd seat, against a new player each round', () => {
    const { tournament, log, play } = open(7);
    log({ type: 'computer', level: 'easy' });
    for (let round = 1; round <= 4; round++) expect(play().flat()).not.toContain(null);
    const { met } = factsOf(tournament)(8);
    expect(new Set(met).size).toBe(4);
    expect(pairingWarnings(tournament, [[met[0], null]])).toMatchObject([[{ code: 'pairing.second-bye' }]]);
  });

  test('a swap that breaks a rule gets a warning', () => {
    const { tournament, log, play } = open(5);
    play([
      [1, 2],
      [3, 4],
      [5, null],
    ]);
    play([
      [1, 3],
      [5, 2],
      [4, null],
    ]);
    log({ type: 'apart', players: [3, 5], isApart: true });
    const warnings = pairingWarnings(tournament, [
      [1, 2],
      [3, 5],
      [4, null],
    ]);
    expect(warnings.map((board) => board.map(({ code }) => code))).toEqual([
      ['pairing.met', 'pairing.sides', 'pairing.sides'],
      ['pairing.apart'],
      ['pairing.second-bye'],
    ]);
  });
});

describe('round robin', () => {
  test("six players get Berger's table", () => {
    expect(
      idsOf(5).map((round) =>
        bergerRound(idsOf(6), round)
          .map((pair) => pair.join('-'))
          .join(' '),
      ),
    ).toEqual(['1-6 2-5 3-4', '6-4 5-3 1-2', '2-6 3-1 4-5', '6-5 1-4 2-3', '3-6 4-2 5-1']);
  });

  test.each([...idsOf(16).slice(1), 51, 499, 500])('of %i, everyone meets everyone once, on fair sides', (count) => {
    const tables = idsOf(roundRobinLength(count)).map((round) => bergerRound(idsOf(count), round));
    const of = factsOf({ rounds: tables.map((table) => table.map((players) => ({ players, result: 'draw' }))) });
    for (const { met, sides } of idsOf(count).map(of)) {
      expect([new Set(met).size, met.length, areSidesFair(sides)]).toEqual([tables.length, tables.length, true]);
    }
  });

  test('a player who leaves before the start is not in the table, and one who leaves later is a bye', () => {
    const { tournament, log, play } = open(7, { format: 'round-robin' });
    log({ type: 'withdraw', player: 7 });
    expect([tournament.plannedRounds, play()]).toEqual([
      5,
      [
        [1, 6],
        [2, 5],
        [3, 4],
      ],
    ]);
    log({ type: 'withdraw', player: 6 });
    expect(play()).toEqual([
      [5, 3],
      [1, 2],
      [4, null],
    ]);
  });

  test('when withdrawals empty a round of the table, those who have not met are paired', () => {
    const { tournament, log, play } = open(5, { format: 'round-robin' });
    play();
    for (const player of [3, 5]) log({ type: 'withdraw', player });
    for (let round = 2; round <= 4; round++) play();
    expect(factsOf(tournament)(4).met).toEqual(expect.arrayContaining([1, 2]));
  });

  test.each(idsOf(11).slice(3))('of %i, sides stay fair whoever withdraws, and whenever', (count) => {
    for (const player of idsOf(count)) {
      for (const after of idsOf(count - 2)) {
        const { tournament, log, play } = open(count, { format: 'round-robin' });
        while (!tournament.isOver) {
          play();
          if (tournament.rounds.length === after) log({ type: 'withdraw', player });
        }
        const unfair = idsOf(count).filter((id) => !areSidesFair(factsOf(tournament)(id).sides));
        expect.soft(unfair, `${player} after ${after}`).toEqual([]);
      }
    }
  });

  test('after a swap and a latecomer, still nobody meets twice', () => {
    fc.assert(
      fc.property(fc.integer({ min: 4, max: 12 }), seeds, (count, seed) => {
        const { tournament, log, pair, play } = open(count, { format: 'round-robin', seed });
        const [[a, b], [c, d], ...others] = pair();
        play([[a, c], [b, d], ...others]);
        if (seed % 2) log({ type: 'latecomer', name: 'Late' });
        while (!tournament.isOver) play();
        for (const { met } of idsOf(count).map(factsOf(tournament))) {
          expect(new Set(met.filter(Boolean)).size).toBe(met.filter(Boolean).length);
        }
      }),
      { numRuns: 20 },
    );
  });
});

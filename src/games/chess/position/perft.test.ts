import { expect, test } from 'vitest';
import { KIWIPETE } from '../../../../test/random-chess.ts';
import { cursorAt } from '../../../core/cursor.ts';
import { createRules } from '../../../core/game.ts';
import { unwrap } from '../../../core/result.ts';
import { perft } from '../../../testing/index.ts';
import { loadGame } from '../../index.ts';

async function count(id, fen, depths) {
  const rules = unwrap(createRules(await loadGame(id), { fen }));
  const cursor = cursorAt(rules, rules.initial);
  return depths.map((depth) => perft(cursor, depth));
}

test.each([
  ['chess', '', [20, 400, 8902, 197281]],
  ['chess', KIWIPETE, [48, 2039, 97862]],
  ['chess', '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -', [14, 191, 2812, 43238]],
  ['chess', 'r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1', [6, 264, 9467, 422333]],
  ['chess', 'r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ - 0 1', [6, 264, 9467, 422333]],
  ['chess', 'rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8', [44, 1486, 62379]],
  ['chess', 'r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10', [46, 2079, 89890]],
  ['chess', 'n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1', [24, 496, 9483, 182838]],
  ['chess960', 'bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9', [21, 528, 12189, 326672]],
  ['chess960', '2nnrbkr/p1qppppp/8/1ppb4/6PP/3PP3/PPP2P2/BQNNRBKR w HEhe - 1 9', [21, 807, 18002]],
  ['chess960', 'b1q1rrkb/pppppppp/3nn3/8/P7/1PPP4/4PPPP/BQNNRKRB w GE - 1 9', [20, 479, 10471, 273318]],
  ['capablanca', '', [28, 784, 25228, 805128]],
  ['losalamos', '', [10, 100, 1212, 14332, 191846]],
  ['gardner', '', [7, 53, 506, 4775, 52512]],
])('%s from "%s" has the published counts', async (id, fen, counts) => {
  const depths = counts.map((_, index) => index + 1);
  expect(await count(id, fen, [0, ...depths])).toEqual([1, ...counts]);
});

test.each([
  ['castling that gives check', '5k2/8/8/8/8/8/8/4K2R w K - 0 1', 6, 661072],
  ['castling that is prevented', 'r3k2r/8/3Q4/8/8/5q2/8/R3K2R b KQkq - 0 1', 4, 1720476],
  ['stalemate and too little material', 'K1k5/8/P7/8/8/8/8/8 w - - 0 1', 6, 2217],
  ['double check', '8/8/2k5/5q2/5n2/8/5K2/8 b - - 0 1', 4, 23527],
])('%s', async (_, fen, depth, leaves) => {
  expect(await count('chess', fen, [depth])).toEqual([leaves]);
});

test('counting goes on past an automatic draw', async () => {
  expect(await count('chess', 'k7/8/8/8/8/8/8/7K w - - 150 90', [2])).toEqual([9]);
});

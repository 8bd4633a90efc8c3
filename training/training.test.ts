import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SimdNetwork } from '../src/bots/network/network.ts';
import { STANDARD_BOARD } from '../src/bots/solver/board.ts';
import { Book, BookIndex } from '../src/bots/solver/book.ts';
import { makeFen, parseFen } from '../src/games/chess/notation/fen.ts';
import { makeUci } from '../src/games/chess/notation/uci.ts';
import { legalMoves } from '../src/games/chess/position/generate.ts';
import { ChessSearchCursor } from '../src/games/chess/search/cursor.ts';
import { CHESS960, STANDARD } from '../src/games/chess/variants.ts';
import { choose, seededRandom, unwrap } from '../src/index.ts';
import { evaluateAll } from './classical/evaluator.ts';
import { rankScales } from './curve.ts';
import { readNumbers, writeNumbers } from './files.ts';
import { trainNetwork } from './net/train.ts';
import { Engine } from './samples/engine.ts';
import { SAMPLE_BYTES, writeSample } from './samples/format.ts';
import { SelfPlayGame } from './samples/self-play.ts';

const folder = () => mkdtempSync(join(tmpdir(), 'twoply-training-'));
const positionOf = (fen) => unwrap(parseFen(STANDARD, fen.replace(/ \d+ \d+$/, ' 0 1')));

/** Positions of random games, each labelled with the classical evaluation for its mover. */
function randomSamples(count, seed) {
  const random = seededRandom(seed);
  const shard = Buffer.alloc(count * SAMPLE_BYTES);
  const labelled = [];
  let position = positionOf(STANDARD.start);
  while (labelled.length < count) {
    const moves = legalMoves(position);
    if (moves.length === 0 || position.moveNumber > 15) position = positionOf(STANDARD.start);
    else position.make(choose(moves, random));
    const fen = makeFen(position);
    const score = new ChessSearchCursor(positionOf(fen), []).evaluate() * (position.turn === 0 ? 1 : -1);
    writeSample(shard, labelled.length, position, score);
    labelled.push({ fen, score });
  }
  return { shard, labelled };
}

const [heldOut, training] = [randomSamples(512, 1), randomSamples(4096, 2)];
const train = (settings) =>
  trainNetwork([heldOut.shard, training.shard], {
    steps: 60,
    batchSamples: 256,
    checkpointSteps: 20,
    seed: 1,
    report() {},
    ...settings,
  });

test('a sample holds all that the classical evaluation needs', () => {
  const scores = new Int32Array(heldOut.labelled.length);
  evaluateAll(heldOut.shard, scores);
  expect(Math.max(...heldOut.labelled.map(({ score }, index) => Math.abs(score - scores[index])))).toBeLessThan(2);
});

test('the bot gets from a trained network what the trainer taught it', { tags: 'slow' }, () => {
  const network = new SimdNetwork(train({ steps: 600, checkpointSteps: 600, folder: folder() }));
  const agrees = training.labelled
    .filter(({ score }) => Math.abs(score) > 150 && Math.abs(score) < 800)
    .map(({ fen, score }) => {
      const forWhite = new ChessSearchCursor(positionOf(fen), [], network).evaluate();
      return Math.sign(fen.includes(' w ') ? forWhite : -forWhite) === Math.sign(score);
    });
  expect(agrees.filter(Boolean).length / agrees.length).toBeGreaterThan(0.95);
});

test('a run that is interrupted and resumed ends with the same network, and another seed with another', {
  tags: 'slow',
}, () => {
  const whole = train({ folder: folder() });
  const shared = folder();
  const interrupt = () => {
    throw new Error('Interrupted');
  };
  expect(() => train({ folder: shared, report: interrupt })).toThrow('Interrupted');
  const reports = [];
  expect(train({ folder: shared, report: (line) => reports.push(line) })).toEqual(whole);
  expect(reports).toHaveLength(2);
  expect(train({ folder: shared, seed: 2 })).not.toEqual(whole);
});

test("self-play labels the end of each line with the score for that position's mover", () => {
  const game = new SelfPlayGame(seededRandom(1));
  const position = unwrap(parseFen(CHESS960, game.fen));
  const moves = [0, 1].map(() => {
    const [move] = legalMoves(position);
    const uci = makeUci(position, move);
    position.make(move);
    return uci;
  });
  const scores = [];
  game.advance(
    [
      { score: 30, moves },
      { score: 20, moves: moves.slice(0, 1) },
    ],
    (_, score) => scores.push(score),
  );
  expect(scores.slice(-2)).toEqual([30, -20]);
  expect(() => game.advance([{ score: 0, moves: ['a1a1'] }], () => {})).toThrow('a1a1 is not legal');
});

test.each([true, false])("an engine's last report of each line counts (queue: %s)", async (queue) => {
  const answers = {
    uci: 'id name Mock\nuciok',
    isready: 'readyok',
    go: [
      'info depth 1 multipv 1 score cp 9 pv a2a3',
      'info depth 2 multipv 1 score mate -2 nodes 5 pv e2e4 e7e5',
      'info depth 2 multipv 2 score cp -7 nodes 5 pv d2d4',
      'bestmove e2e4',
    ].join('\n'),
  };
  const code = `require('readline').createInterface(process.stdin).on('line', (line) =>
    console.log(${JSON.stringify(answers)}[line.split(' ')[0]] ?? ''))`;
  const engine = await Engine.start({ command: [process.execPath, '-e', code], queue });
  const lines = [
    { score: -30_000, moves: ['e2e4', 'e7e5'] },
    { score: -7, moves: ['d2d4'] },
  ];
  expect([engine.name, await engine.analyse(['one', 'two'])]).toEqual(['Mock', [lines, lines]]);
  engine.close();
});

test('an engine that cannot start is named', async () => {
  await expect(Engine.start({ command: ['./no-such-engine'], queue: true })).rejects.toThrow('"./no-such-engine"');
});

test('the book gives each position an entry of its own, which its mirror image shares', { tags: 'slow' }, () => {
  const index = new BookIndex();
  const random = seededRandom(1);
  const play = (columns) =>
    columns.reduce((state, column) => state && STANDARD_BOARD.afterDrop(state, column), STANDARD_BOARD.rules.initial);
  const scores = new Int8Array(index.size).map((_, entry) => (entry % 21) - 10);
  const book = new Book(Book.encode(scores));
  const owners = new Map();
  for (let round = 0; round < 3000; round++) {
    const columns = Array.from({ length: choose([1, 3, 5, 7, 9], random) }, () => Math.floor(7 * random()));
    const [state, mirrored] = [play(columns), play(columns.map((column) => 6 - column))];
    if (!state) continue;
    const entry = index.entryOf(state);
    expect(index.entryOf(mirrored)).toBe(entry);
    expect([state.cells, mirrored.cells]).toContain(owners.get(entry) ?? state.cells);
    owners.set(entry, state.cells);
    const [lower, upper] = book.boundsOf(state);
    expect(lower <= scores[entry] && scores[entry] <= upper).toBe(true);
    if (state.filled < 9 || Math.abs(scores[entry]) < 7) expect(lower).toBe(upper);
  }
});

test('fitted numbers replace those of a source file, and nothing else in it', () => {
  const path = join(folder(), 'weights.ts');
  const source = (a, b, c) => `// 12 of them\n/** Row 1 */\nconst ROW_2: Int32Array = list([${a}, ${b}], ${c});\n`;
  writeFileSync(path, source(1, -2, 0.5));
  expect(readNumbers(path)).toEqual([1, -2, 0.5]);
  writeNumbers(path, [-7, 8, 9]);
  expect(readFileSync(path, 'utf8')).toBe(source(-7, 8, 9));
  expect(() => writeNumbers(path, [1])).toThrow('does not have 1 numbers');
});

test.each([400, 750])('the scale that the losses were made with, %i, is ranked first', (scale) => {
  const shareOf = (lead) => 1 / (1 + 10 ** (-lead / scale));
  const estimate = (lead) => ({ value: { lead, share: Number.NaN, isExact: false } });
  const moves = [
    { best: estimate(50), played: estimate(-200), loss: shareOf(50) - shareOf(-200) },
    { best: { value: { share: 1, isExact: true } }, played: estimate(300), loss: 1 - shareOf(300) },
  ];
  const [first, second] = rankScales(moves);
  expect(first).toEqual({ scale, error: expect.closeTo(0) });
  expect(second.error).toBeGreaterThan(0.01);
});

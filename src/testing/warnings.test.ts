import { expect, test } from 'vitest';
import { hexagons } from '../core/layouts.ts';
import { ok } from '../core/result.ts';
import { checkGame } from './check-game.ts';

const PIECE = { cell: 'a1', seat: 0, symbol: 'X', label: 'cross' };
const BOARD = { rows: 2, columns: 2, pieces: [PIECE] };
const CELL = { name: 'a1', x: 1, y: 1 };

/** A game of one move. */
function check({ scene = {}, picks = ['b1'], game = {}, ...rules }) {
  const sound = {
    initial: 0,
    status: (plies) => (plies === 0 ? { kind: 'turn', seat: 0 } : { kind: 'over', winner: 0, reason: 'first' }),
    moves: (plies) => (plies === 0 ? [1] : []),
    apply: () => 1,
    describe: () => ({ id: 'go', label: 'Go', picks }),
    scene: () => ({ board: BOARD, ...scene }),
  };
  return checkGame(
    { id: 'one', title: 'One', options: {}, create: () => ok({ ...sound, ...rules }), ...game },
    { games: 2 },
  );
}

const onBoard = (fields) => ({ scene: { board: { ...BOARD, ...fields } } });
const withPiece = (fields) => onBoard({ pieces: [{ ...PIECE, ...fields }] });

test.each([
  [{ scene: { theme: 'stone' } }, 'no theme "stone", so the game gets the plain look. Is it meant to be "stones"?'],
  [{ scene: { theme: 'jungle' } }, 'The themes are discs, stones'],
  [{ evalute: () => 0 }, 'The rules have "evalute", which nothing reads. Is it meant to be "evaluate"?'],
  [{ previews: () => 0 }, 'Is it meant to be "preview"?'],
  [{ game: { sumary: 'Win.' } }, 'The game has "sumary"'],
  [{ game: { translations: { 'es-MX': {} } } }, 'No page is shown in "es-MX". Translate into de, es,'],
  [{ game: { translations: { es: { Go: '{n' } } } }, 'The translation of "Go" into es is not valid ICU'],
  [{ game: { translations: { es: { 'Go {n}': 'Ve {m}' } } } }, 'has a parameter that the English lacks'],
  [{ game: { translations: { fr: { 'Take {p}': "Prends l'{p}" } } } }, 'turns the parameter into text'],
  [{ game: { translations: { fr: { '{all}': '{all}' } } } }, 'has nothing but parameters'],
  [{ game: { translations: [[0, 1]] } }, 'The translations are ignored.'],
  [{ scene: { metres: [] } }, 'scene has "metres", which nothing reads. Is it meant to be "meters"?'],
  [withPiece({ colour: 'red' }), 'scene.board.pieces[] has "colour", which nothing reads.'],
  [
    { picks: ['B1'] },
    'The pick "B1" is shown as a button, since nothing in the scene has that name. Is it meant to be "b1"?',
  ],
  [{ picks: ['c1'] }, 'the board has no such cell'],
  [{ picks: ['b1', '8s'] }, "Give it one in the scene's pickLabels"],
  [{ scene: { ...withPiece({ kind: 'pwan' }).scene, art: { figures: { pawn: [] } } } }, 'Is it meant to be "pawn"?'],
  [{ scene: { art: { figures: { big: `data:image/png;base64,${'A'.repeat(800_000)}` } } } }, '800 kB'],
])('slip %# passes, with one warning', (changes, warning) => {
  expect(check(changes).warnings).toEqual([expect.stringContaining(warning)]);
});

test.each([
  { helper: () => 0 },
  { picks: ['go'], scene: { board: false } },
  { picks: ['b1', '8s'], scene: { pickLabels: { '8s': 'Eight of spades' } } },
  {
    picks: ['8s', 'b1'],
    scene: { hands: [{ seat: 0, label: 'hand', pieces: [{ seat: null, symbol: '8♠', label: 'eight', pick: '8s' }] }] },
  },
  { scene: { meters: [{ seat: 0, label: 'Score', value: -3 }] } },
  withPiece({ symbol: '👩‍👩‍👧‍👦' }),
  withPiece({ symbol: '🏴‍☠️' }),
  onBoard(hexagons(2, 2)),
])('sound game %# passes without a warning', (changes) => {
  expect(check(changes).warnings).toBeUndefined();
});

test.each([
  [onBoard({ cells: [{ ...CELL, x: '1' }] }), 'scene.board.cells[0].x must be a number, and not "1".'],
  [onBoard({ cells: [{ ...CELL, shape: 'hex' }] }), 'must be square, circle, hexagon'],
  [onBoard({ cells: [{ ...CELL, name: 'a 1' }] }), 'must be letters, digits'],
  [onBoard({ cells: [CELL, { ...CELL, x: 2 }] }), 'Two cells are named "a1"'],
  [onBoard({ cells: [CELL, { ...CELL, name: 'b1' }] }), 'are in the same place'],
  [onBoard({ cells: [{ ...CELL, y: 3 }] }), 'is off a board'],
  [onBoard({ cells: [CELL], pickBy: 'column' }), 'Only a plain grid'],
  [onBoard({ shapes: [{ kind: 'script' }] }), 'scene.board.shapes[0].kind must be line'],
  [onBoard({ shapes: [{ kind: 'path', path: '<svg>' }] }), 'must be SVG path data'],
  [onBoard({ shapes: [{ kind: 'figure', figure: 'map', x: 0, y: 0, width: 1, height: 1 }] }), 'the figure "map"'],
  [onBoard({ territory: [{ cell: 'z9', seat: 0 }] }), '"z9", which is not on its board'],
  [withPiece({ to: 'a9' }), '"a9", which is not on its board'],
  [withPiece({ count: 1.5 }), 'must be a whole number'],
  [withPiece({ symbol: '🐶🐱🐭🐹' }), 'a symbol of 1 to 3 characters'],
  [{ scene: { art: { ink: 'ligthbrown' } } }, 'scene.art.ink must be a colour'],
  [{ scene: { dice: [4] } }, 'scene.dice[0] must be an object, and not 4.'],
  [{ scene: { piles: [{ label: 'Stock', pieces: [{ seat: null, symbol: 'A' }] }] } }, 'needs a label'],
  [{ scene: { art: { board: 'url(https://example.org/a.png)' } } }, 'scene.art.board must be a colour'],
  [{ scene: { art: { figures: { pawn: './pawn.svg' } } } }, 'must be an imported SVG or PNG file'],
  [{ scene: { art: { figures: { pawn: 'data:image/svg+xml,<svg></svg>' } } } }, 'needs xmlns'],
  [{ picks: ['a1', 'b1'], preview: () => ({ prompt: 5 }) }, 'scene.prompt must be text'],
  [{ otherPicks: () => [{ move: 1, picks: ['b1', 'b2'] }] }, 'Nobody could pick'],
])('fault %# is reported', (changes, complaint) => {
  expect(() => check(changes)).toThrow(complaint);
});

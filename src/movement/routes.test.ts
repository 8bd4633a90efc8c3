import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Grid } from '../index.ts';
import { compileRoutes } from './index.ts';

const grid = new Grid(5, 5);
const targets = (routes, from) => routes[grid.squareOf(from)].map(({ to }) => grid.nameOf(to)).sort();

test('each seat faces its own way', () => {
  expect([0, 1].map((seat) => targets(compileRoutes('fF', grid, seat), 'c3'))).toEqual([
    ['b4', 'd4'],
    ['b2', 'd2'],
  ]);
});

test('no route enters or crosses a hole', () => {
  expect(targets(compileRoutes('R', grid, 0, [grid.squareOf('a3'), grid.squareOf('c1')]), 'a1')).toEqual(['a2', 'b1']);
});

test('a route names the squares that must be empty, and the one to hop over', () => {
  const to = (betza, cell) => compileRoutes(betza, grid, 0)[0].filter((route) => route.to === grid.squareOf(cell));
  expect(to('R', 'd1')).toMatchObject([{ clear: [1, 2], over: undefined }]);
  expect(to('nN', 'c2')).toMatchObject([{ clear: [1] }]);
  expect(to('cpR', 'd1')).toMatchObject([
    { clear: [2], over: 1, moves: false },
    { clear: [1], over: 2 },
  ]);
});

test('a grid turns names into squares and back', () => {
  fc.assert(fc.property(fc.nat(24), (square) => grid.squareOf(grid.nameOf(square)) === square));
  expect([grid.squareOf('f1'), grid.step(0, -1, 0), grid.rays(0).length]).toEqual([undefined, undefined, 3]);
  expect(() => new Grid(0, 3)).toThrow('1 to 26');
});

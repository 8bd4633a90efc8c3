// Dots and Boxes: edges between dots, territory, and a score with no maximum.
import { type BySeat, cellName, defineGame, dotsAndEdges, Grid, opponent, type Rules, SEATS, type Seat } from 'twoply';

/** `lines` has who drew each edge, in the order of drawing, and `boxes` who closed each box. */
type State = { lines: Record<string, Seat>; boxes: Record<string, Seat>; turn: Seat };

const scoresOf = ({ boxes }: State): BySeat<number> => {
  const second = Object.values(boxes).filter((seat) => seat === 1).length;
  return [Object.keys(boxes).length - second, second];
};

function rulesFor({ size }: { size: number }): Rules<State, string> {
  const grid = new Grid(size, size);
  const layout = dotsAndEdges(size, size);
  const edges = layout.cells.filter(({ shape }) => shape === 'edge').map(({ name }) => name);
  const boxes = grid.squares.map((square) => {
    const [name, row, column] = [grid.nameOf(square), grid.rowOf(square), grid.columnOf(square)];
    return { name, sides: [`${name}h`, `${name}v`, `${cellName(row + 1, column)}h`, `${cellName(row, column + 1)}v`] };
  });
  const openSides = ({ lines }: State): string[][] =>
    boxes.map(({ sides }) => sides.filter((side) => !(side in lines)));

  return {
    initial: { lines: {}, boxes: {}, turn: 0 },
    status(state) {
      const [first, second] = scoresOf(state);
      if (first + second < boxes.length) return { kind: 'turn', seat: state.turn };
      const reason = `${Math.max(first, second)} boxes to ${Math.min(first, second)}`;
      return { kind: 'over', winner: first === second ? null : first > second ? 0 : 1, reason };
    },
    moves: ({ lines }) => edges.filter((edge) => !(edge in lines)),
    apply(state, edge) {
      const lines = { ...state.lines, [edge]: state.turn };
      const closed = boxes.filter(({ sides }) => sides.includes(edge) && sides.every((side) => side in lines));
      const owned = { ...state.boxes, ...Object.fromEntries(closed.map(({ name }) => [name, state.turn])) };
      return { lines, boxes: owned, turn: closed.length > 0 ? state.turn : opponent(state.turn) };
    },
    describe: (_, edge) => ({ id: edge, label: edge, picks: [edge] }),
    scene(state) {
      const pieces = Object.entries(state.lines).map(([cell, seat]) => {
        return { cell, seat, symbol: String(seat + 1), label: 'line' };
      });
      const marks = pieces.slice(-1).map(({ cell }) => ({ cell, kind: 'last' }) as const);
      const territory = Object.entries(state.boxes).map(([cell, seat]) => ({ cell, seat }));
      return {
        art: { board: 'light-dark(#fffdf6, #232936)' },
        board: { ...layout, pieces, marks, territory },
        meters: SEATS.map((seat) => ({ seat, label: 'Boxes', value: scoresOf(state)[seat] })),
      };
    },
    // A box that lacks only one side is as good as the mover's.
    evaluate(state) {
      const [first, second] = scoresOf(state);
      const threeSided = openSides(state).filter(({ length }) => length === 1).length;
      return 100 * (first - second + (state.turn === 0 ? threeSided : -threeSided));
    },
  };
}

export default defineGame({
  id: 'dots-and-boxes',
  title: 'Dots and Boxes',
  summary: 'Draw the fourth side of a box to win it. The most boxes win.',
  options: { size: { kind: 'integer', label: 'Boxes on a side', default: 4, min: 2, max: 7 } },
  guide: {
    steps: [
      { text: 'Take turns to draw a line between two dots.', picture: { moves: ['b2h', 'b2v', 'c3v'] } },
      {
        text: 'If your line closes a box, the box is yours, and you must draw another.',
        picture: { moves: ['b2h', 'b2v', 'c2v', 'b3h'] },
      },
      { text: 'When every line is drawn, whoever has more boxes wins.' },
    ],
  },
  rules: rulesFor,
});

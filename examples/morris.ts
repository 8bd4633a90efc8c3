// Nine Men's Morris: points joined by lines, and a move that may need one more pick, with a prompt and a preview.
import {
  type Art,
  defineGame,
  type Figure,
  opponent,
  pointsAndLines,
  type Rules,
  type Scene,
  SEATS,
  type Seat,
} from 'twoply';

const MILLS = [
  ...['a1 d1 g1', 'b2 d2 f2', 'c3 d3 e3', 'a4 b4 c4', 'e4 f4 g4', 'c5 d5 e5', 'b6 d6 f6', 'a7 d7 g7'],
  ...['a1 a4 a7', 'b2 b4 b6', 'c3 c4 c5', 'd1 d2 d3', 'd5 d6 d7', 'e3 e4 e5', 'f2 f4 f6', 'g1 g4 g7'],
].map((line) => line.split(' '));
const LAYOUT = pointsAndLines(MILLS);
const POINTS = LAYOUT.cells.map(({ name }) => name);
/** The middle of a line is next to both of its ends. */
const LINKS = MILLS.flatMap((mill) => [mill.slice(0, 2), mill.slice(1)]);
const neighboursOf = (point: string): string[] =>
  POINTS.filter((other) => other !== point && LINKS.some((link) => link.includes(point) && link.includes(other)));
const NEIGHBOURS = Object.fromEntries(POINTS.map((point) => [point, neighboursOf(point)]));
const SIDES = ['White', 'Black'] as const;
const MEN = 9;
/** The game is drawn after this many moves in which no man is placed or taken. */
const QUIET_LIMIT = 60;

const ART: Art = {
  seats: ['#fbf6e9', '#26282f'],
  board: 'light-dark(#e2bf85, #b58f56)',
  ink: '#4a3112',
  figures: {
    man: [
      { kind: 'circle', x: 50, y: 50, radius: 37, fill: 'seat', stroke: '#777', strokeWidth: 3 },
      { kind: 'circle', x: 50, y: 50, radius: 22, stroke: '#999', strokeWidth: 3 },
    ],
  },
  tokens: ['man', 'man'],
};

type State = { men: Partial<Record<string, Seat>>; plies: number; quiet: number; last: string[] };
/** A man is placed if there is no `from`. A move that closes a mill takes one. */
type Move = { from?: string | undefined; to: string; take?: string };

const turnOf = ({ plies }: State): Seat => (plies % 2) as Seat;
const inHand = ({ plies }: State, seat: Seat): number => Math.max(0, MEN - ((plies + 1 - seat) >> 1));
const menOf = ({ men }: State, seat: Seat): string[] => POINTS.filter((point) => men[point] === seat);
const strength = (state: State, seat: Seat): number => inHand(state, seat) + menOf(state, seat).length;
const freeNeighbours = ({ men }: State, point: string): string[] =>
  NEIGHBOURS[point]?.filter((to) => !(to in men)) ?? [];
const isInMill = (men: State['men'], point: string): boolean =>
  MILLS.some((mill) => mill.includes(point) && mill.every((each) => men[each] === men[point]));

function menAfter(state: State, { from, to, take }: Move): State['men'] {
  const staying = Object.entries(state.men).filter(([point]) => point !== from && point !== take);
  return { ...Object.fromEntries(staying), [to]: turnOf(state) };
}

/** Where a seat's men can go. A player who is down to three may fly to any point. */
function steps(state: State, seat: Seat): Move[] {
  const [own, free] = [menOf(state, seat), POINTS.filter((point) => state.men[point] === undefined)];
  if (inHand(state, seat) > 0) return free.map((to) => ({ to }));
  return own.flatMap((from) => (own.length === 3 ? free : freeNeighbours(state, from)).map((to) => ({ from, to })));
}

function moves(state: State): Move[] {
  const seat = turnOf(state);
  if (strength(state, seat) < 3 || state.quiet >= QUIET_LIMIT) return [];
  const enemies = menOf(state, opponent(seat));
  const loose = enemies.filter((point) => !isInMill(state.men, point));
  const takeable = loose.length > 0 ? loose : enemies;
  return steps(state, seat).flatMap((step) =>
    isInMill(menAfter(state, step), step.to) ? takeable.map((take) => ({ ...step, take })) : step,
  );
}

function scene(state: State, men = state.men): Scene {
  const figure = (seat: Seat): Figure => ({
    seat,
    symbol: SIDES[seat].charAt(0),
    kind: 'man',
    label: `${SIDES[seat]} man`,
  });
  const isPlacing = inHand(state, turnOf(state)) > 0;
  const pieces = POINTS.flatMap((cell) => (men[cell] === undefined ? [] : { cell, ...figure(men[cell]) }));
  const marks = state.last.map((cell) => ({ cell, kind: 'last' }) as const);
  return {
    art: ART,
    board: { ...LAYOUT, pickBy: isPlacing ? 'cell' : 'piece', canFlip: false, pieces, marks },
    trays: SEATS.map((seat) => ({
      seat,
      label: 'to place',
      pieces: [{ ...figure(seat), count: inHand(state, seat) }],
    })),
    prompt: isPlacing ? 'Place a man.' : 'Move a man.',
  };
}

const rules: Rules<State, Move> = {
  initial: { men: {}, plies: 0, quiet: 0, last: [] },
  status(state) {
    const seat = turnOf(state);
    if (state.quiet >= QUIET_LIMIT) return { kind: 'over', winner: null, reason: 'no man taken for too long' };
    if (strength(state, seat) < 3) return { kind: 'over', winner: opponent(seat), reason: 'only two men left' };
    if (steps(state, seat).length === 0) return { kind: 'over', winner: opponent(seat), reason: 'no move left' };
    return { kind: 'turn', seat };
  },
  moves,
  apply: (state, move) => ({
    men: menAfter(state, move),
    plies: state.plies + 1,
    quiet: move.from && !move.take ? state.quiet + 1 : 0,
    last: [move.to],
  }),
  describe(_, { from, to, take }) {
    const id = `${from ? `${from}-` : ''}${to}${take ? `x${take}` : ''}`;
    const path = from ? [from, to] : [to];
    return take ? { id, label: id, picks: [...path, take], paths: [path, [take]] } : { id, label: id, picks: path };
  },
  scene: (state) => scene(state),
  // `preview` never gets a whole move. So if the man has already landed, it has closed a mill and must take a piece.
  preview(state, picks) {
    const [from, to] = inHand(state, turnOf(state)) > 0 ? [undefined, picks[0]] : picks;
    return to ? { ...scene(state, menAfter(state, { from, to })), prompt: 'A mill! Take a piece.' } : scene(state);
  },
  evaluate(state) {
    const worth = (seat: Seat): number => {
      const open = menOf(state, seat).flatMap((from) => freeNeighbours(state, from));
      return 150 * strength(state, seat) + 8 * open.length;
    };
    return worth(0) - worth(1);
  },
};

export default defineGame({
  id: 'morris',
  title: "Nine Men's Morris",
  summary: 'Line up three men to take one of the enemy, until only two are left.',
  sides: SIDES,
  guide: {
    steps: [
      { text: 'Take turns to place your nine men on the points.', picture: { moves: ['d2', 'f4', 'b2'] } },
      {
        text: 'Three on a line are a mill. Close one to take an enemy man, from a mill only if there is no other.',
        picture: { moves: ['d2', 'f4', 'b2', 'd6', 'f2xf4'] },
      },
      { text: 'Then move a man along a line to the next point. With only three men, you may fly to any point.' },
      { text: 'You lose with two men, or with no move. Thirty moves each with no man taken are a draw.' },
    ],
  },
  rules: () => rules,
});

import {
  type Art,
  type BySeat,
  type Die,
  type Mark,
  type Meter,
  opponent,
  type Point,
  type Scene,
  type SceneCell,
  type ScenePiece,
  SEATS,
  type Seat,
  type Shape,
  type ShapedLayout,
} from '../../index.ts';
import { cellOf, diceUsed, stepsOfPicks } from './notation.ts';
import { applyStep, BAR, countOn, diceOf, HOME, OFF, pipCount, playsOf, rearmost, type Step } from './position.ts';
import { type BackgammonState, positionOf, sidesOf } from './state.ts';

export const SIDES: BySeat<string> = ['White', 'Black'];
const WINS = ['1 point', 'a gammon, 2 points', 'a backgammon, 3 points'];

// In cells, of which a checker fills one. From the left come six points, the bar, six more, and the trays.
const FRAME = 0.55;
const POINT_LENGTH = 5;
const HEIGHT = 2 * (FRAME + POINT_LENGTH) + 1.5;
const LEFT = 0.1;
const [BAR_COLUMN, OFF_X] = [6, LEFT + 13.7];

function checker(ring: string, hasDot: boolean): Shape[] {
  return [
    { kind: 'circle', x: 50, y: 50, radius: 47, fill: 'seat', stroke: ring, strokeWidth: 3 },
    { kind: 'circle', x: 50, y: 50, radius: hasDot ? 20 : 31, stroke: ring, strokeWidth: 4 },
  ];
}

const ART: Art = {
  seats: ['#fbf6e9', '#23252c'],
  board: 'light-dark(#6b4226, #4d2f1b)',
  ink: '#f3e3c8',
  figures: { white: checker('#a3977c', false), black: checker('#8d92a1', true) },
  tokens: ['white', 'black'],
};

/** The points are numbered as `numberedFor` counts them. White's home is at the bottom right. */
function layoutFor(numberedFor: Seat): ShapedLayout {
  const cells: SceneCell[] = [];
  const numbers: Shape[] = [];
  const column = (isTop: boolean): Pick<SceneCell, 'y' | 'height' | 'stack'> => {
    const y = FRAME + POINT_LENGTH / 2;
    return { y: isTop ? y : HEIGHT - y, height: POINT_LENGTH, stack: isTop ? 'down' : 'up' };
  };
  for (let point = 1; point < BAR; point++) {
    const isTop = point > 12;
    const fromLeft = isTop ? point - 13 : 12 - point;
    const x = LEFT + 0.5 + (fromLeft < BAR_COLUMN ? fromLeft : fromLeft + 1);
    const number = numberedFor === 0 ? point : BAR - point;
    const look = { shape: 'triangle', angle: isTop ? 180 : 0, fill: point % 2 ? '#b5482f' : '#e0c590' } as const;
    cells.push({ name: cellOf(0, point), label: `Point ${number}`, x, ...column(isTop), ...look });
    numbers.push({ kind: 'text', x, y: isTop ? 0.22 : HEIGHT - 0.22, text: String(number), size: 0.38 });
  }
  for (const seat of SEATS) {
    const [bar, off] = [cellOf(seat, BAR), cellOf(seat, OFF)];
    const onBar = { x: LEFT + BAR_COLUMN + 0.5, ...column(seat === 0), stack: seat === 0 ? 'up' : 'down' } as const;
    cells.push({ name: bar, label: `Bar of ${SIDES[seat]}`, ...onBar, fill: 'none' });
    cells.push({ name: off, label: `Borne off by ${SIDES[seat]}`, x: OFF_X, ...column(seat === 1), fill: '#0005' });
  }
  const headings = Object.entries({ bar: LEFT + BAR_COLUMN + 0.5, off: OFF_X }).map(([text, x]): Shape => {
    return { kind: 'text', x, y: 0.22, text, size: 0.38 };
  });
  const halves = [LEFT, LEFT + BAR_COLUMN + 1].map((x): Shape => {
    return {
      kind: 'rectangle',
      x,
      y: FRAME,
      width: 6,
      height: HEIGHT - 2 * FRAME,
      fill: 'light-dark(#2f6b52, #245440)',
    };
  });
  return { rows: HEIGHT, columns: OFF_X + 0.55, cells, shapes: [...halves, ...numbers, ...headings] };
}

const LAYOUTS: BySeat<ShapedLayout> = [/* @__PURE__ */ layoutFor(0), /* @__PURE__ */ layoutFor(1)];
/** Each player rolls in the half of the board on their right. */
const DICE_AT: BySeat<Point> = [
  [LEFT + 10, HEIGHT / 2],
  [LEFT + 3, HEIGHT / 2],
];

/** The scene after some picks of the move that is due. */
export function sceneOf(state: BackgammonState, matchPoints: number, picks: readonly string[] = []): Scene {
  const { roll, last, score, won } = state;
  const seat = state.turn ?? 0;
  const steps = stepsOfPicks(seat, picks);
  const position = steps.reduce(applyStep, positionOf(state));
  const sides = sidesOf(position, seat);
  const pieces = SEATS.flatMap((owner) =>
    sides[owner].flatMap((count, point): ScenePiece[] => {
      const [kind, symbol] = [SIDES[owner].toLowerCase(), SIDES[owner].charAt(0)];
      return count > 0
        ? [{ cell: cellOf(owner, point), seat: owner, symbol, kind, label: `${kind} checker`, count }]
        : [];
    }),
  );
  const previous = won?.seat ?? (state.turn === null ? seat : opponent(seat));
  const [lastMover, lastSteps] = steps.length > 0 ? [seat, steps] : [previous, last];
  const landings = new Set(
    lastSteps.flatMap(([, to]) => (countOn(sides[lastMover], to) > 0 ? cellOf(lastMover, to) : [])),
  );
  const marks = [...landings].map((cell): Mark => ({ cell, kind: 'last' }));
  const meters = SEATS.flatMap((owner): Meter[] => [
    ...(matchPoints > 1
      ? [{ seat: owner, label: 'Score', value: Math.min(score[owner], matchPoints), unit: ` of ${matchPoints}` }]
      : []),
    { seat: owner, label: 'Pips', value: pipCount(sides[owner]) },
  ]);
  const isOver = score.some((points) => points >= matchPoints);
  const result = won && `{${won.seat}} wins the game: ${WINS[won.points - 1]}.`;
  return {
    art: ART,
    // Until the dice are rolled, the points keep the numbers in which the last move is written.
    board: { ...LAYOUTS[roll ? seat : previous], pickBy: 'piece', pieces, marks, diceAt: DICE_AT[seat] },
    meters,
    pickLabels: { pass: 'Pass' },
    ...(roll && { dice: diceShown(state, steps), prompt: promptOf(state, steps) }),
    ...(result && matchPoints > 1 && (isOver ? { report: result } : { note: result })),
  };
}

function diceShown(state: BackgammonState, steps: readonly Step[]): Die[] {
  const { roll, turn } = state;
  if (roll === null || turn === null) return [];
  const used = [...diceUsed(positionOf(state), roll, steps)];
  return diceOf(roll).map((value) => {
    const isUsed = used.includes(value);
    if (isUsed) used.splice(used.indexOf(value), 1);
    return { value, seat: turn, isUsed };
  });
}

function promptOf(state: BackgammonState, steps: readonly Step[]): string {
  const { own } = steps.reduce(applyStep, positionOf(state));
  const left = diceShown(state, steps).flatMap(({ value, isUsed }) => (isUsed ? [] : value));
  if (steps.length === 0 && playsOf(positionOf(state), left)[0]?.steps.length === 0) return 'No checker can move.';
  if (countOn(own, BAR) > 0) return `Enter from the bar, with ${left.join('-')}.`;
  return rearmost(own) <= HOME ? `Bear off, with ${left.join('-')}.` : `Play ${left.join('-')}.`;
}

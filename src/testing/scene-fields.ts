// The fields of everything in a scene, as a table. One walk over it finds both a value of the wrong type, which fails
// the check, and a field that nothing reads, which gets a warning.

import { isColour, isImage } from '../core/art.ts';
import { CELL_SHAPES, FORMS, STACKINGS } from '../core/scene.ts';
import { quote } from '../core/text.ts';
import { listChoices } from '../i18n/message.ts';
import { isObject } from '../match/record.ts';
import { COLOUR_NAMES } from './colour-names.ts';
import { RuleViolation } from './rule-violation.ts';

/** Receives a field that is not known, with the path of its object and the fields that are. */
export type OnUnknown = (path: string, field: string, known: readonly string[]) => void;
type Check = (value: unknown, path: string, onUnknown?: OnUnknown) => void;

function must(description: string, test: (value: unknown) => boolean): Check {
  return (value, path) => {
    if (!test(value)) throw new RuleViolation(`${path} must be ${description}, and not ${show(value)}.`);
  };
}

function show(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  return typeof value === 'object' && value !== null ? quote(JSON.stringify(value)) : String(value);
}

const isNumber = (value: unknown): value is number => Number.isFinite(value);
const isPair = (value: unknown): value is unknown[] => Array.isArray(value) && value.length === 2;

const OBJECT = must('an object', isObject);
const LIST = must('a list', Array.isArray);
const TEXT = must('text', (value) => typeof value === 'string');
const BOOLEAN = must('true or false', (value) => typeof value === 'boolean');
const NUMBER = must('a number', isNumber);
const LENGTH = must('a number above 0', (value) => isNumber(value) && value > 0);
const COUNT = must('a whole number', (value) => Number.isInteger(value) && (value as number) >= 0);
const SEAT = must('a seat, 0 or 1', (value) => value === 0 || value === 1);
const POINT = must('a point, [x, y]', (value) => isPair(value) && value.every(isNumber));
const COLOUR = must(
  'a colour, such as "#c33"',
  (value) => isColour(value) && (/[#(]/.test(value) || COLOUR_NAMES.includes(value.toLowerCase())),
);
const NAME = must(
  'letters, digits, hyphens and underscores',
  (value) => /^[\w-]+$/.test(value as string) && value === `${value}`,
);
const PATH = must('SVG path data, such as "M0 0L1 1"', (value) => /^\s*m[-+\d\s.,emzlhvcsqta]+$/i.test(String(value)));
const IMAGE = must('an imported SVG or PNG file, or a list of shapes', isImage);
/** For a field that check-scene.ts checks, and that is listed here only so that it is known. */
const CHECKED_ELSEWHERE: Check = () => undefined;

const oneOf = (choices: readonly string[]): Check =>
  must(listChoices(choices), (value) => choices.includes(value as string));

function optional(check: Check): Check {
  return (value, path, onUnknown) => value === undefined || check(value, path, onUnknown);
}

function listOf(check: Check): Check {
  return (value, path, onUnknown) => {
    LIST(value, path);
    for (const [index, item] of (value as unknown[]).entries()) check(item, `${path}[${index}]`, onUnknown);
  };
}

function pairOf(check: Check): Check {
  return (value, path) => {
    must('a list of two, one for each seat', isPair)(value, path);
    listOf(check)(value, path);
  };
}

function recordOf(check: Check): Check {
  return (value, path, onUnknown) => {
    OBJECT(value, path);
    for (const [name, item] of Object.entries(value as object)) check(item, `${path}.${name}`, onUnknown);
  };
}

function fields(required: Readonly<Record<string, Check>>, others: Readonly<Record<string, Check>> = {}): Check {
  const known = [...Object.keys(required), ...Object.keys(others)];
  const requiredChecks = Object.entries(required);
  return (value, path, onUnknown) => {
    OBJECT(value, path);
    const given = value as Record<string, unknown>;
    for (const [name, check] of requiredChecks) check(given[name], `${path}.${name}`, onUnknown);
    for (const name of Object.keys(given)) {
      if (!known.includes(name)) onUnknown?.(path, name, known);
      else if (others[name]) optional(others[name])(given[name], `${path}.${name}`, onUnknown);
    }
  };
}

/** A layout or some art is usually one object for the whole game, and need not be walked in every position. */
function once(check: Check): Check {
  const [passed, searched] = [new WeakSet<object>(), new WeakMap<OnUnknown, WeakSet<object>>()];
  return (value, path, onUnknown) => {
    if (onUnknown && !searched.has(onUnknown)) searched.set(onUnknown, new WeakSet());
    const done = (onUnknown && searched.get(onUnknown)) ?? passed;
    if (done.has(value as object)) return;
    check(value, path, onUnknown);
    done.add(value as object);
  };
}

const unchecked = (names: string): Record<string, Check> =>
  Object.fromEntries(names.split(' ').map((name) => [name, CHECKED_ELSEWHERE]));

const PAINT = { kind: CHECKED_ELSEWHERE, fill: COLOUR, stroke: COLOUR, strokeWidth: LENGTH };
const PLACE = { x: NUMBER, y: NUMBER };
const BOX = { ...PLACE, width: LENGTH, height: LENGTH };
const SHAPES: Readonly<Record<string, Check>> = {
  line: fields({ points: listOf(POINT) }, PAINT),
  path: fields({ path: PATH }, PAINT),
  circle: fields({ ...PLACE, radius: LENGTH }, PAINT),
  rectangle: fields(BOX, { ...PAINT, radius: NUMBER }),
  text: fields({ ...PLACE, text: TEXT }, { ...PAINT, size: LENGTH }),
  figure: fields({ ...BOX, figure: TEXT }, PAINT),
};

function shapeAmong(kinds: readonly string[]): Check {
  return (value, path, onUnknown) => {
    OBJECT(value, path);
    const { kind } = value as { kind: string };
    oneOf(kinds)(kind, `${path}.kind`);
    SHAPES[kind]?.(value, path, onUnknown);
  };
}

const FIGURE_SHAPES = listOf(shapeAmong(Object.keys(SHAPES).filter((kind) => kind !== 'figure')));
const DRAWING: Check = (value, ...rest) => (Array.isArray(value) ? FIGURE_SHAPES : IMAGE)(value, ...rest);
const ART = fields(
  {},
  {
    seats: pairOf(COLOUR),
    board: COLOUR,
    cells: COLOUR,
    ink: COLOUR,
    figures: recordOf(DRAWING),
    tokens: pairOf(TEXT),
  },
);

const OUTLINE: Check = (value, path) => (Array.isArray(value) ? listOf(POINT) : oneOf(CELL_SHAPES))(value, path);
const CELL = fields(
  { name: NAME, ...PLACE },
  {
    label: TEXT,
    group: TEXT,
    width: LENGTH,
    height: LENGTH,
    shape: OUTLINE,
    angle: NUMBER,
    fill: COLOUR,
    stack: oneOf(STACKINGS),
  },
);

const FIGURE_FIELDS = {
  ...unchecked('seat symbol label kind'),
  form: oneOf(FORMS),
  count: COUNT,
  isFaded: BOOLEAN,
  pick: TEXT,
};
const FIGURES = listOf(fields({}, FIGURE_FIELDS));
const PIECE = fields({}, { ...FIGURE_FIELDS, ...unchecked('cell isDotted'), to: TEXT, angle: NUMBER, under: FIGURES });

const BOARD = fields(
  {},
  {
    ...unchecked('rows columns pickBy holes labels'),
    cells: once(listOf(CELL)),
    shapes: once(listOf(shapeAmong(Object.keys(SHAPES)))),
    canFlip: BOOLEAN,
    pieces: listOf(PIECE),
    marks: listOf(fields({}, unchecked('cell kind'))),
    territory: listOf(fields({ cell: TEXT, seat: SEAT })),
    diceAt: POINT,
  },
);

const SCENE = fields(
  {},
  {
    ...unchecked('theme note report verdict verdictFor'),
    art: once(ART),
    // `null` and `false` also mean no board, and existing game files rely on that.
    board: (value, ...rest) => value && BOARD(value, ...rest),
    meters: listOf(fields({}, unchecked('seat label value max unit tags'))),
    trays: listOf(fields({}, { ...unchecked('seat label'), pieces: FIGURES })),
    hands: listOf(fields({ seat: SEAT, label: TEXT, pieces: FIGURES })),
    piles: listOf(fields({ label: TEXT, pieces: FIGURES })),
    dice: listOf(fields({ value: NUMBER }, { seat: SEAT, isUsed: BOOLEAN, pick: TEXT })),
    prompt: TEXT,
    pickLabels: recordOf(TEXT),
  },
);

/** Throws a `RuleViolation` for a field of the wrong type. */
export function walkScene(scene: unknown, onUnknown?: OnUnknown): void {
  SCENE(scene, 'scene', onUnknown);
}

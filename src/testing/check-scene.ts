import { type Art, figureNamed } from '../core/art.ts';
import { MAX_COLUMNS } from '../core/cell.ts';
import { cellsOf } from '../core/layouts.ts';
import { type Figure, MARK_KINDS, type Meter, type Scene, type SceneBoard, type SceneCell } from '../core/scene.ts';
import { charactersOf, quote } from '../core/text.ts';
import { assertRule, RuleViolation } from './rule-violation.ts';
import { walkScene } from './scene-fields.ts';

const MAX_SYMBOL_LENGTH = 3;
const TEXTS = ['theme', 'note', 'report', 'verdict'] as const;

/** Checks that a scene is one that the terminal and the browser can draw. */
export function checkScene(scene: Scene): void {
  assertRule(typeof scene === 'object' && scene !== null, 'scene() must give an object.');
  for (const name of TEXTS) assertRule(typeof (scene[name] ?? '') === 'string', `A scene's ${name} must be text.`);
  assertRule([undefined, 0, 1].includes(scene.verdictFor), "A scene's verdictFor must be a seat.");
  const { board, meters = [], trays = [], hands = [], piles = [] } = scene;
  assertRule(Array.isArray(meters) && Array.isArray(trays), "A scene's meters and trays must be lists.");
  for (const { seat, label } of [...meters, ...trays]) {
    assertRule((seat === 0 || seat === 1) && typeof label === 'string', 'A meter or a tray needs a seat and a label.');
  }
  for (const meter of meters) checkMeter(meter);
  for (const { pieces } of trays) checkFigures(pieces, 'A tray');
  if (board) checkFigures(board.pieces, 'A board');
  walkScene(scene);
  for (const { pieces } of [...hands, ...piles]) checkFigures(pieces, 'A hand or a pile');
  if (board) checkBoard(board);
  checkArt(scene);
}

function checkMeter({ label, value, max }: Meter): void {
  assertRule(Number.isFinite(value), `The meter ${quote(label)} needs a value.`);
  if (max === undefined) return;
  assertRule(Number.isFinite(max), `The meter ${quote(label)} needs a number as its max, or none.`);
  assertRule(value >= 0 && value <= max, `The meter ${quote(label)} shows ${value}, outside 0 to ${max}.`);
}

function checkBoard(board: SceneBoard): void {
  const { rows, columns, cells, pickBy = 'cell', pieces, marks = [], territory = [], holes = [], labels = {} } = board;
  const isSide = (side: number): boolean => Number.isInteger(side) && side >= 1 && side <= MAX_COLUMNS;
  if (cells) checkCells(board, cells);
  else assertRule(isSide(rows) && isSide(columns), `A board has 1 to ${MAX_COLUMNS} rows and columns.`);
  assertRule(['cell', 'column', 'piece'].includes(pickBy), "A board's pickBy is cell, column or piece.");
  assertRule(
    marks.every(({ kind }) => MARK_KINDS.includes(kind)),
    "A mark's kind is last, win or check.",
  );
  const names = new Set(cellsOf(board).map(({ name }) => name));
  const used = [...pieces, ...marks, ...territory].map(({ cell }) => cell);
  for (const cell of [...used, ...pieces.flatMap(({ to }) => to ?? []), ...holes, ...Object.keys(labels)]) {
    if (!names.has(cell))
      throw new RuleViolation(`The scene uses the cell ${quote(String(cell))}, which is not on its board.`);
  }
  for (const { under } of pieces) if (under) checkFigures(under, 'A stack');
  const places = new Set(pieces.map(({ cell, to }) => `${cell} ${to !== undefined}`));
  assertRule(places.size === pieces.length, 'The scene has two pieces on one cell.');
  const firsts = new Set(pieces.filter(({ seat }) => seat === 0).map(({ symbol }) => symbol));
  const shared = pieces.find(({ seat, symbol }) => seat === 1 && firsts.has(symbol));
  if (shared)
    throw new RuleViolation(`Both sides use the symbol ${quote(shared.symbol)}, so a terminal cannot tell them apart.`);
}

function checkCells({ rows, columns, pickBy }: SceneBoard, cells: readonly SceneCell[]): void {
  assertRule(
    rows > 0 && columns > 0 && Number.isFinite(rows + columns),
    'A board needs its size, as rows and columns.',
  );
  assertRule(cells.length > 0, "A board's list of cells cannot be empty.");
  assertRule(pickBy !== 'column', 'Only a plain grid can be picked by column.');
  const [names, places] = [new Set<string>(), new Map<string, string>()];
  for (const { name, x, y } of cells) {
    if (names.has(name)) throw new RuleViolation(`Two cells are named ${quote(name)}.`);
    const other = places.get(`${x} ${y}`);
    if (other !== undefined)
      throw new RuleViolation(`The cells ${quote(other)} and ${quote(name)} are in the same place.`);
    if (x < 0 || x > columns || y < 0 || y > rows) {
      throw new RuleViolation(
        `The cell ${quote(name)} at (${x}, ${y}) is off a board of ${columns} columns and ${rows} rows.`,
      );
    }
    names.add(name);
    places.set(`${x} ${y}`, name);
  }
}

function checkFigures(figures: readonly Figure[], holder: string): void {
  assertRule(Array.isArray(figures), `${holder} needs a list of pieces.`);
  for (const { seat, symbol, label } of figures) {
    assertRule(seat === 0 || seat === 1 || seat === null, "A piece's seat must be 0, 1 or null.");
    assertRule(typeof label === 'string' && label !== '', 'A piece needs a label, for screen readers.');
    const length = typeof symbol === 'string' ? charactersOf(symbol).length : 0;
    if (length < 1 || length > MAX_SYMBOL_LENGTH)
      throw new RuleViolation(`A piece needs a symbol of 1 to ${MAX_SYMBOL_LENGTH} characters.`);
  }
}

function checkArt({ art, board }: Scene): void {
  const named = (board?.shapes ?? []).flatMap((shape) => (shape.kind === 'figure' ? shape.figure : []));
  const missing = [...named, ...(art?.tokens ?? [])].find((name) => figureNamed(art, name) === undefined);
  assertRule(missing === undefined, `The scene uses the figure ${quote(missing ?? '')}, which its art does not have.`);
  const blank = art && findBlankImage(art);
  assertRule(
    !blank,
    `The SVG of the figure ${quote(blank ?? '')} needs xmlns="http://www.w3.org/2000/svg" to be drawn.`,
  );
}

/** An SVG that is cut from a web page often lacks its namespace, and a browser then draws nothing. */
function findBlankImage({ figures = {} }: Art): string | undefined {
  const isBlank = (source: unknown): boolean =>
    typeof source === 'string' && source.startsWith('data:image/svg+xml,') && !source.includes('xmlns');
  return Object.keys(figures).find((name) => isBlank(figures[name]));
}

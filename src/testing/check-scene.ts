import { MAX_COLUMNS, parseCell } from '../core/cell.ts';
import type { Figure, Scene, SceneBoard } from '../core/scene.ts';
import { quote } from '../core/text.ts';
import { demand } from './broken-rule.ts';

const LONGEST_SYMBOL = 3;

export function checkScene(scene: Scene): void {
  demand(typeof scene === 'object' && scene !== null, 'scene() must give an object.');
  const { board, meters = [], trays = [] } = scene;
  for (const { seat } of [...meters, ...trays]) demand(seat === 0 || seat === 1, "A meter or a tray must be a seat's.");
  for (const { label, value, max } of meters) {
    demand(value >= 0 && value <= max, `The meter ${quote(label)} shows ${value}, outside 0 to ${max}.`);
  }
  if (board) checkBoard(board);
  checkFigures([...(board?.pieces ?? []), ...trays.flatMap(({ pieces }) => pieces)]);
}

function checkBoard({ rows, columns, pieces, marks = [], holes = [], labels = {} }: SceneBoard): void {
  const isSide = (side: number): boolean => Number.isInteger(side) && side >= 1 && side <= MAX_COLUMNS;
  demand(isSide(rows) && isSide(columns), `A board has 1 to ${MAX_COLUMNS} rows and columns.`);
  for (const cell of [...[...pieces, ...marks].map((each) => each.cell), ...holes, ...Object.keys(labels)]) {
    const place = parseCell(cell);
    const fits = place !== undefined && place.row >= 0 && place.row < rows && place.column < columns;
    if (!fits) demand(false, `The scene uses the cell ${quote(String(cell))}, which is not on its board.`);
  }
  const occupied = new Set(pieces.map(({ cell }) => cell));
  demand(occupied.size === pieces.length, 'The scene has two pieces on one cell.');
}

function checkFigures(figures: readonly Figure[]): void {
  const owners = new Map<string, Figure['seat']>();
  for (const { seat, symbol, label } of figures) {
    demand(seat === 0 || seat === 1 || seat === null, "A piece's seat must be 0, 1 or null.");
    demand(typeof label === 'string' && label !== '', 'A piece needs a label, for screen readers.');
    if (owners.get(symbol) === seat) continue;
    const length = typeof symbol === 'string' ? [...symbol].length : 0;
    demand(length >= 1 && length <= LONGEST_SYMBOL, `A piece needs a symbol of 1 to ${LONGEST_SYMBOL} characters.`);
    demand(!owners.has(symbol), `Both sides use the symbol ${quote(symbol)}, so a terminal cannot tell them apart.`);
    owners.set(symbol, seat);
  }
}

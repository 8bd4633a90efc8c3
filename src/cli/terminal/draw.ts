import type { Meter, Scene, SceneBoard } from '../../core/scene.ts';
import type { BySeat } from '../../core/seat.ts';
import { columnLabel, type GridCell, layOutGrid } from '../../view/grid.ts';
import { meterValue } from '../../view/sentences.ts';

const BAR_WIDTH = 20;
const DIM = '2';
const REVERSED = '7';
const DEFAULT_INKS: BySeat<string> = ['1;31', '1;36'];

/** Black and white pieces use the terminal's own text colour, which shows on any background. */
const THEME_INKS: Readonly<Record<string, BySeat<string>>> = {
  discs: ['1;31', '1'],
  stones: ['1', '1;33'],
  chess: ['1', '1;36'],
};

interface Pen {
  readonly inks: BySeat<string>;
  paint(text: string, style: string): string;
}

/** A scene as lines of text. Nothing in it is told by colour alone. */
export function drawScene(scene: Scene, names: BySeat<string>, colour: boolean): string {
  const pen: Pen = {
    inks: THEME_INKS[scene.theme ?? ''] ?? DEFAULT_INKS,
    paint: (text, style) => (colour ? `\u001b[${style}m${text}\u001b[0m` : text),
  };
  const board = scene.board ? drawBoard(scene.board, pen) : [];
  const meters = (scene.meters ?? []).map((meter) => drawMeter(meter, names, pen));
  return ['', ...board, ...meters, ''].join('\n');
}

function drawBoard(board: SceneBoard, pen: Pen): string[] {
  const margin = String(board.rows).length;
  const letters = Array.from({ length: board.columns }, (_, column) => columnLabel(board, column));
  const header = `${' '.repeat(margin)}  ${letters.join('  ')}`;
  const rows = layOutGrid(board).map((cells, fromTop) => {
    const number = pen.paint(String(board.rows - fromTop).padStart(margin), DIM);
    return `${number} ${cells.map((cell) => drawCell(cell, pen)).join('')}`.trimEnd();
  });
  return [header, ...rows, header, ...drawKey(board)];
}

/** Says what the symbols stand for, when a game has just one for each player. */
function drawKey({ pieces }: SceneBoard): string[] {
  const explained = pieces.filter(({ symbol, label }) => symbol !== label).sort((a, b) => a.seat - b.seat);
  const entries = [...new Set(explained.map(({ symbol, label }) => `${symbol}: ${label}`))];
  return entries.length === 1 || entries.length === 2 ? [entries.join('   ')] : [];
}

function drawCell({ piece, marks }: GridCell, pen: Pen): string {
  if (piece && marks.includes('win')) return pen.paint(`[${piece.symbol}]`, `${pen.inks[piece.seat]};${REVERSED}`);
  const symbol = piece ? pen.paint(piece.symbol, pen.inks[piece.seat]) : pen.paint('.', DIM);
  if (marks.includes('check')) return `!${symbol}!`;
  return marks.includes('last') ? `(${symbol})` : ` ${symbol} `;
}

/** The name comes after the bar, so that bars line up whatever the width of its script. */
function drawMeter(meter: Meter, names: BySeat<string>, pen: Pen): string {
  const filled = Math.ceil((meter.value / meter.max) * BAR_WIDTH) || 0;
  const bar = pen.paint('#'.repeat(filled), pen.inks[meter.seat]) + pen.paint('-'.repeat(BAR_WIDTH - filled), DIM);
  const value = meter.unit ? meterValue(meter) : `${meter.label} ${meter.value}`;
  const tags = meter.tags?.length ? ` (${meter.tags.join(', ')})` : '';
  return `[${bar}] ${names[meter.seat]}: ${value}${tags}`;
}

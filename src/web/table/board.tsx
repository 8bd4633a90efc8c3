// biome-ignore-all lint/a11y/useSemanticElements: a <table> cannot be laid out as a board that scales
// biome-ignore-all lint/a11y/useFocusableInteractive: the button inside each cell takes the focus

import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Cell, cellName, parseCell } from '../../core/cell.ts';
import type { Mark, SceneBoard } from '../../core/scene.ts';
import type { Seat } from '../../core/seat.ts';
import type { SceneDifference } from '../../view/difference.ts';
import { type GridCell, layOutGrid } from '../../view/grid.ts';
import type { Skin } from '../skins/skin.ts';
import { t } from '../translate.ts';
import { BoardFrame } from './board-frame.tsx';
import type { PickNote } from './state.ts';
import { type Drag, useDrag } from './use-drag.ts';
import type { Picking } from './use-picking.ts';

const MARK_LABELS = {
  last: 'web.cell-last-move',
  win: 'web.cell-winning-line',
  check: 'web.cell-in-check',
} as const satisfies Record<Mark['kind'], string>;

/** In pixels. On a smaller cell a tap often misses, so it only selects, and a second tap confirms. */
const MIN_CELL_FOR_FINGER = 32;

/** Takes a board's clicks as cells and not as moves, to draw on it or to set it up. */
export interface CellInput {
  readonly selected?: string | undefined;
  onCell(cell: string): void;
  /** With it, any piece can be dragged. */
  onDrop?(from: string, to: string): void;
}

interface BoardProps {
  readonly board: SceneBoard;
  readonly skin: Skin;
  readonly difference: SceneDifference;
  /** Who may move. Without one, the board can be read but not played. */
  readonly mover: Seat | undefined;
  readonly picking: Picking;
  readonly isFlipped: boolean;
  /** Hints and ratings to show on the board, by the pick or the cell that they are about. */
  readonly notes: ReadonlyMap<string, PickNote> | undefined;
  readonly cellInput?: CellInput | undefined;
  /** Shown over the board. */
  readonly children?: ComponentChildren;
}

/**
 * The board follows the grid pattern of the ARIA Authoring Practices Guide (github.com/w3c/aria-practices): only one
 * cell is in the tab order, and the arrow keys move the focus between cells.
 */
export function Board(props: BoardProps): VNode {
  const { board, skin, difference, mover, picking, isFlipped, notes, cellInput, children } = props;
  const element = useRef<HTMLDivElement>(null);
  const [lastFocused, setLastFocused] = useState<Cell>();
  const [hoveredPick, setHoveredPick] = useState<string>();
  const { drag, handlersFor, endsDrag } = useDrag(
    cellInput ? (from, to) => to && cellInput.onDrop?.(from, to) : picking.onDrag,
  );
  const { picks, offered, unconfirmed, locked } = picking;
  // The pointer that gave the board its focus, if one did.
  const pointer = useRef<{ readonly type: string; readonly cell: string }>(undefined);

  const grid = layOutGrid(board, isFlipped);
  const movesPieces = board.pickBy === 'piece';
  const isStillOnBoard = lastFocused && lastFocused.row < board.rows && lastFocused.column < board.columns;
  const tabStop = isStillOnBoard ? lastFocused : { row: board.rows >> 1, column: board.columns >> 1 };
  // The cell that each pick stands for. Where a pick is a column, that is its lowest empty cell.
  const cellByPick = new Map(
    grid.flat().flatMap((cell) => (cell.piece && board.pickBy === 'column' ? [] : [[cell.pick, cell]])),
  );
  const previewedPick = unconfirmed ?? hoveredPick ?? '';
  const previewedCell = offered.has(previewedPick) ? cellByPick.get(previewedPick) : undefined;
  // If only some of the empty cells are legal moves, as in Reversi, those cells are marked.
  const marksEmptyCells =
    !movesPieces && [...cellByPick].some(([pick, cell]) => !cell.piece && !cell.isHole && !offered.has(pick));

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') picking.clear();
    // A click leaves no visible focus, so someone who plays by mouse expects these keys to step through the game.
    if (pointer.current && (event.key === 'ArrowLeft' || event.key === 'ArrowRight')) return;
    const target = cellAfterKey(event, tabStop, board, isFlipped);
    if (!target) return;
    event.preventDefault();
    element.current?.querySelector<HTMLElement>(`[data-cell="${cellName(target.row, target.column)}"] button`)?.focus();
  }

  function onClick(event: MouseEvent, { name, pick }: GridCell): void {
    if (cellInput && !endsDrag(event)) cellInput.onCell(name);
    if (mover === undefined || pick === locked || endsDrag(event)) return;
    const isTap = event.detail > 0 && pointer.current?.type === 'touch';
    const isTooSmall = (event.currentTarget as HTMLElement).offsetWidth < MIN_CELL_FOR_FINGER;
    // Moving a piece takes two taps anyway.
    picking.onPick(pick, isTap && isTooSmall && !movesPieces);
  }

  function drawCell(cell: GridCell): VNode {
    const { name, row, column, pick, piece, marks, isHole, label } = cell;
    const isSelected =
      picks.includes(pick) || name === cellInput?.selected || (pick === unconfirmed && cell === previewedCell);
    const isInLine = unconfirmed !== undefined && (row === previewedCell?.row || column === previewedCell?.column);
    const isMarkedEmptyCell = marksEmptyCells && !piece && board.pickBy !== 'column';
    const isTarget = offered.has(pick) && (picks.length > 0 || isMarkedEmptyCell);
    const note = notes?.get(name) ?? (cellByPick.get(pick) === cell ? notes?.get(pick) : undefined);
    const isDraggable = movesPieces && piece !== undefined && (piece.seat === mover || cellInput?.onDrop !== undefined);
    return (
      <div
        key={name}
        role="gridcell"
        class="cell"
        aria-selected={isSelected || undefined}
        aria-disabled={pick === locked || undefined}
        data-cell={name}
        data-in-line={isInLine || undefined}
        data-dark={(row + column) % 2 === 0 || undefined}
        data-hole={isHole || undefined}
        data-marks={marks.join(' ') || undefined}
      >
        <button
          {...(isDraggable && handlersFor(name))}
          type="button"
          tabIndex={row === tabStop.row && column === tabStop.column ? 0 : -1}
          aria-label={describeCell(cell, isTarget, note)}
          aria-disabled={(mover === undefined && !cellInput) || undefined}
          data-draggable={isDraggable || undefined}
          onPointerDownCapture={({ pointerType }) => {
            pointer.current = { type: pointerType, cell: name };
          }}
          onClick={(event) => onClick(event, cell)}
          onFocus={({ currentTarget }) => {
            setLastFocused(cell);
            if (currentTarget.matches(':focus-visible')) setHoveredPick(pick);
          }}
          onBlur={() => {
            if (pointer.current?.cell === name) pointer.current = undefined;
            setHoveredPick((current) => (current === pick ? undefined : current));
          }}
          onPointerEnter={({ pointerType }) => pointerType === 'mouse' && !movesPieces && setHoveredPick(pick)}
        />
        {label !== undefined && (
          <span class="cell-label" aria-hidden="true">
            {label}
          </span>
        )}
        {piece && (
          <span
            key={piece.symbol}
            class="piece"
            data-dotted={piece.isDotted || undefined}
            {...motionOf(cell, board, difference, drag, isFlipped)}
          >
            {skin.drawPiece(piece)}
          </span>
        )}
        {note && (
          <span class="note" data-best={note.isBest || undefined} data-tone={note.tone} aria-hidden="true">
            {note.tag}
          </span>
        )}
        {isTarget && <span class={piece ? 'target capture' : 'target'} />}
        {cell === previewedCell && mover !== undefined && !movesPieces && !piece && (
          <span class="ghost">{skin.drawToken(mover)}</span>
        )}
      </div>
    );
  }

  return (
    <BoardFrame board={board} isFlipped={isFlipped}>
      <div
        ref={element}
        role="grid"
        class="board"
        aria-label={t('web.board', { rows: board.rows, columns: board.columns })}
        onKeyDown={onKeyDown}
        onPointerLeave={() => setHoveredPick(undefined)}
      >
        {grid.map((cells) => (
          <div key={cells[0]?.row} role="row" class="row">
            {cells.map(drawCell)}
          </div>
        ))}
      </div>
      {children}
    </BoardFrame>
  );
}

/** The cell to which a key moves the focus, or `undefined` if it is not a navigation key. */
function cellAfterKey(event: KeyboardEvent, from: Cell, board: SceneBoard, isFlipped: boolean): Cell | undefined {
  const toEdge = Math.max(board.rows, board.columns);
  const toCorner = event.ctrlKey ? toEdge : 0;
  const steps: Readonly<Record<string, readonly [up: number, right: number]>> = {
    ArrowUp: [1, 0],
    ArrowDown: [-1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
    Home: [toCorner, -toEdge],
    End: [-toCorner, toEdge],
    PageUp: [toEdge, 0],
    PageDown: [-toEdge, 0],
  };
  const step = steps[event.key];
  if (!step || event.altKey || event.metaKey) return undefined;
  const moved = (start: number, by: number, size: number): number =>
    Math.max(0, Math.min(start + (isFlipped ? -by : by), size - 1));
  return { row: moved(from.row, step[0], board.rows), column: moved(from.column, step[1], board.columns) };
}

/** The label that a screen reader reads for a cell. */
function describeCell(
  { name, piece, marks, isHole, label }: GridCell,
  isTarget: boolean,
  note: PickNote | undefined,
): string {
  const notes = [
    ...marks.map((kind) => t(MARK_LABELS[kind])),
    isTarget && t('web.cell-legal-move'),
    note?.speech,
  ].filter(Boolean);
  return [
    name.toUpperCase() + (label === undefined ? '' : ` (${label})`),
    piece?.label ?? (isHole ? t('web.cell-out-of-play') : t('web.cell-empty')),
    ...notes,
  ].join(', ');
}

/**
 * The attributes with which CSS animates a piece: following the pointer, sliding from its last cell, or dropping in.
 */
function motionOf(
  { name, row, column }: GridCell,
  { rows }: SceneBoard,
  { added, moved }: SceneDifference,
  drag: Drag | undefined,
  isFlipped: boolean,
): { 'data-motion'?: string; style?: Record<string, string | number> } {
  if (drag?.cell === name) return { 'data-motion': 'carried', style: { translate: `${drag.x}px ${drag.y}px` } };
  const origin = parseCell(moved.find(({ to }) => to === name)?.from ?? '');
  const direction = isFlipped ? -1 : 1;
  if (origin) {
    return {
      'data-motion': 'moved',
      style: { '--right': (origin.column - column) * direction, '--down': (row - origin.row) * direction },
    };
  }
  return added.some(({ cell }) => cell === name) ? { 'data-motion': 'added', style: { '--fall': rows - row } } : {};
}

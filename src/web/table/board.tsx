// biome-ignore-all lint/a11y/useSemanticElements: a <table> cannot be laid out as a board that scales
// biome-ignore-all lint/a11y/useFocusableInteractive: the button inside each cell takes the focus

import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Mark, SceneBoard, ScenePiece } from '../../core/scene.ts';
import type { BySeat, Seat } from '../../core/seat.ts';
import type { SceneDifference } from '../../view/difference.ts';
import { type GridCell, layOutGrid } from '../../view/grid.ts';
import type { Skin } from '../skins/skin.ts';
import { joinParts, t, translate } from '../translate.ts';
import { BoardFrame } from './board-frame.tsx';
import { cellAfterKey } from './board-keys.ts';
import { CellFace, Underlay } from './cell-face.tsx';
import { cellAttributes } from './cell-style.ts';
import { type Motion, Pieces } from './pieces.tsx';
import type { PickNote } from './state.ts';
import { useDrag } from './use-drag.ts';
import type { Picking } from './use-picking.ts';
import { sceneText } from './wording.ts';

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
  readonly names: BySeat<string>;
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
  const { board, skin, names, difference, mover, picking, isFlipped, notes, cellInput, children } = props;
  const element = useRef<HTMLDivElement>(null);
  const [lastFocused, setLastFocused] = useState<string>();
  const [hoveredPick, setHoveredPick] = useState<string>();
  const { drag, handlersFor, endsDrag } = useDrag(
    cellInput ? (from, to) => to && cellInput.onDrop?.(from, to) : picking.onDrag,
  );
  const { picks, held, offered, unconfirmed, locked } = picking;
  // The pointer that gave the board its focus, if one did.
  const pointer = useRef<{ readonly type: string; readonly cell: string }>(undefined);

  const grid = layOutGrid(board, isFlipped);
  const movesPieces = board.pickBy === 'piece';
  const cells = grid.flat();
  const tabStop = cells.find(({ name }) => name === lastFocused) ?? firstTabStop(board, cells, offered);
  // The cell that each pick stands for. Where a pick is a column, that is its lowest empty cell.
  const cellByPick = new Map(
    cells.flatMap((cell) => (cell.piece && board.pickBy === 'column' ? [] : [[cell.pick, cell]])),
  );
  const previewedPick = unconfirmed ?? hoveredPick ?? '';
  const previewedCell = offered.has(previewedPick) ? cellByPick.get(previewedPick) : undefined;
  // If only some of the empty cells are legal moves, as in Reversi, those cells are marked.
  const marksEmptyCells = !movesPieces && hasClosedCell([...cellByPick.values()], offered);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') picking.clear();
    // A click leaves no visible focus, so someone who plays by mouse expects these keys to step through the game.
    if (pointer.current && (event.key === 'ArrowLeft' || event.key === 'ArrowRight')) return;
    const target = tabStop && cellAfterKey(event, tabStop, grid, isFlipped);
    if (!target) return;
    event.preventDefault();
    element.current?.querySelector<HTMLElement>(`[data-cell="${CSS.escape(target.name)}"] button`)?.focus();
  }

  function onClick(event: MouseEvent, { name, pick }: GridCell): void {
    if (cellInput && !endsDrag(event)) cellInput.onCell(name);
    if (mover === undefined || pick === locked || endsDrag(event)) return;
    const isTap = event.detail > 0 && pointer.current?.type === 'touch';
    const { offsetWidth, offsetHeight } = event.currentTarget as HTMLElement;
    const isTooSmall = Math.min(offsetWidth, offsetHeight) < MIN_CELL_FOR_FINGER;
    // Moving a piece takes two taps anyway.
    picking.onPick(pick, isTap && isTooSmall && !(movesPieces && picks.length > 0));
  }

  /** How CSS animates a piece: following the pointer, sliding from its last cell, or dropping in. */
  function motionOf(piece: ScenePiece): Motion | undefined {
    const named = (wanted: string | undefined): GridCell | undefined => cells.find(({ name }) => name === wanted);
    if (drag && named(drag.cell)?.piece === piece) {
      return { kind: 'carried', count: 1, style: { translate: `${drag.x}px ${drag.y}px` } };
    }
    const added = difference.added.find(({ cell }) => cell === piece.cell);
    const from = difference.moved.find(({ to }) => to === piece.cell)?.from;
    const end = (added ?? from) && named(piece.cell)?.place;
    if (!end) return undefined;
    const [start, count, direction] = [named(from)?.place, added?.count ?? 1, isFlipped ? -1 : 1];
    if (!start) return { kind: 'added', count, style: { '--fall': end.y + 0.5 } };
    const style = { '--right': (start.x - end.x) * direction, '--down': (start.y - end.y) * direction };
    return { kind: 'moved', count, style };
  }

  function drawCell(cell: GridCell): VNode {
    const { name, row, column, pick, piece, marks, label } = cell;
    const isSelected =
      held.includes(pick) || name === cellInput?.selected || (pick === unconfirmed && cell === previewedCell);
    const isInLine =
      unconfirmed !== undefined && !board.cells && (row === previewedCell?.row || column === previewedCell?.column);
    const isMarkedEmptyCell = marksEmptyCells && !piece && board.pickBy !== 'column';
    const isTarget =
      offered.has(pick) && (held.length > 0 || (picks.length > 0 && piece?.seat !== mover) || isMarkedEmptyCell);
    const note = notes?.get(name) ?? (cellByPick.get(pick) === cell ? notes?.get(pick) : undefined);
    const isDraggable = movesPieces && piece !== undefined && (piece.seat === mover || cellInput?.onDrop !== undefined);
    return (
      <div
        key={name}
        role="gridcell"
        {...cellAttributes(board, cell, isFlipped)}
        aria-selected={isSelected || undefined}
        aria-disabled={pick === locked || undefined}
        data-cell={name}
        data-in-line={isInLine || undefined}
        data-target={isTarget || undefined}
        data-playable={(piece && offered.has(pick) && !isTarget) || undefined}
        data-marks={marks.join(' ') || undefined}
      >
        <button
          {...(isDraggable && handlersFor(name))}
          type="button"
          tabIndex={cell === tabStop ? 0 : -1}
          aria-label={describeCell(cell, names, isTarget, note)}
          aria-disabled={(mover === undefined && !cellInput) || undefined}
          data-draggable={isDraggable || undefined}
          onPointerDownCapture={({ pointerType }) => {
            pointer.current = { type: pointerType, cell: name };
          }}
          onClick={(event) => onClick(event, cell)}
          onFocus={({ currentTarget }) => {
            setLastFocused(name);
            if (currentTarget.matches(':focus-visible')) setHoveredPick(pick);
          }}
          onBlur={() => {
            if (pointer.current?.cell === name) pointer.current = undefined;
            setHoveredPick((current) => (current === pick ? undefined : current));
          }}
          onPointerEnter={({ pointerType }) => pointerType === 'mouse' && !movesPieces && setHoveredPick(pick)}
        />
        <CellFace board={board} cell={cell} />
        {label !== undefined && (
          <span class="cell-label" aria-hidden="true">
            {label}
          </span>
        )}
        <Pieces board={board} cell={cell} skin={skin} isFlipped={isFlipped} motionOf={motionOf} />
        {note && (
          <span class="note" data-best={note.isBest || undefined} data-tone={note.tone} aria-hidden="true">
            {note.tag}
          </span>
        )}
        {isTarget && <span class={piece ? 'target capture' : 'target'} />}
        {cell === previewedCell && mover !== undefined && !movesPieces && !piece && cell.place.shape !== 'edge' && (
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
        aria-label={
          board.cells
            ? t('web.shaped-board', { cells: cells.length })
            : t('web.board', { rows: board.rows, columns: board.columns })
        }
        onKeyDown={onKeyDown}
        onPointerLeave={() => setHoveredPick(undefined)}
      >
        <Underlay board={board} skin={skin} isFlipped={isFlipped} />
        {grid.map((row) => (
          <div key={row[0]?.row} role="row" class="row">
            {row.map(drawCell)}
          </div>
        ))}
      </div>
      {children}
    </BoardFrame>
  );
}

/** The middle of a grid. Cells of other layouts differ more in their use, so there it is one that can be picked. */
function firstTabStop(
  board: SceneBoard,
  cells: readonly GridCell[],
  offered: ReadonlySet<string>,
): GridCell | undefined {
  if (!board.cells) return cells.find(({ row, column }) => row === board.rows >> 1 && column === board.columns >> 1);
  const open = cells.filter(({ pick }) => offered.has(pick));
  return open[open.length >> 1] ?? cells[0];
}

/** Whether some empty cell cannot be picked, though others like it can: of its shape, and on the same board. */
function hasClosedCell(cells: readonly GridCell[], offered: ReadonlySet<string>): boolean {
  const kindOf = ({ place }: GridCell): string => `${place.group} ${place.shape}`;
  const openKinds = new Set(cells.filter(({ pick }) => offered.has(pick)).map(kindOf));
  return cells.some((cell) => !cell.piece && !cell.isHole && !offered.has(cell.pick) && openKinds.has(kindOf(cell)));
}

/** The label that a screen reader reads for a cell. */
function describeCell(cell: GridCell, names: BySeat<string>, isTarget: boolean, note: PickNote | undefined): string {
  const { name, place, piece, longPiece, marks, owner, isHole, label } = cell;
  const { count = 1, under = [] } = piece ?? {};
  const content =
    piece && count > 0 && (count > 1 ? t('web.cell-count', { piece: piece.label, count }) : translate(piece.label));
  const below = [...under.toReversed(), ...(longPiece && longPiece !== piece ? [longPiece] : [])];
  return joinParts([
    (sceneText(place.label) ?? name.toUpperCase()) + (label === undefined ? '' : ` (${label})`),
    content || (owner === undefined && t(isHole ? 'web.cell-out-of-play' : 'web.cell-empty')),
    ...below.map((figure) => t('web.cell-on-top-of', { piece: figure.label })),
    owner !== undefined && t('web.cell-owned', { name: names[owner] }),
    ...marks.map((kind) => t(MARK_LABELS[kind])),
    isTarget && t('web.cell-legal-move'),
    note?.speech,
  ]);
}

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
import { BoardFrame } from './board-frame.tsx';
import { cellAfterKey } from './grid-keys.ts';
import type { PickNote } from './state.ts';
import { type Drag, useDrag } from './use-drag.ts';
import type { Picking } from './use-picking.ts';

const MARK_WORDS: Readonly<Record<Mark['kind'], string>> = {
  last: 'last move',
  win: 'winning line',
  check: 'in check',
};

interface BoardProps {
  readonly board: SceneBoard;
  readonly skin: Skin;
  readonly difference: SceneDifference;
  /** Who may move. Without one, the board can be read but not played. */
  readonly mover: Seat | undefined;
  readonly picking: Picking;
  readonly isFlipped: boolean;
  /** By pick. */
  readonly notes: ReadonlyMap<string, PickNote> | undefined;
  /** Shown over the board. */
  readonly children?: ComponentChildren;
}

export function Board({ board, skin, difference, mover, picking, isFlipped, notes, children }: BoardProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  const [lastFocused, setLastFocused] = useState<Cell>();
  const [aimedPick, setAimedPick] = useState<string>();
  const { drag, handlersFor, endsDrag } = useDrag(picking.onPicks);
  const { picks, offered } = picking;

  const grid = layOutGrid(board, isFlipped);
  const movesPieces = board.pickBy === 'piece';
  const stillFits = lastFocused && lastFocused.row < board.rows && lastFocused.column < board.columns;
  const tabStop = stillFits ? lastFocused : { row: board.rows >> 1, column: board.columns >> 1 };
  // The cell that each pick stands for. Under gravity it is the lowest free one of the column.
  const landings = new Map(
    grid.flat().flatMap((cell) => (cell.piece && board.pickBy === 'column' ? [] : [[cell.pick, cell]])),
  );
  const aimed = aimedPick !== undefined && offered.has(aimedPick) ? landings.get(aimedPick) : undefined;
  // Where only some of the empty cells may be filled, the board says which.
  const showsOpenings =
    !movesPieces && [...landings].some(([pick, cell]) => !cell.piece && !cell.isHole && !offered.has(pick));

  function onKeyDown(event: KeyboardEvent): void {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
    if (event.key === 'Escape') picking.onPicks([]);
    const target = cellAfterKey(event, tabStop, board, isFlipped);
    if (!target) return;
    event.preventDefault();
    element.current?.querySelector<HTMLElement>(`[data-cell="${cellName(target.row, target.column)}"] button`)?.focus();
  }

  function drawCell(cell: GridCell): VNode {
    const { name, row, column, pick, piece, marks, isHole, label } = cell;
    const isHeld = picks.includes(pick);
    const isTarget = offered.has(pick) && (picks.length > 0 || (showsOpenings && !piece && board.pickBy !== 'column'));
    const note = landings.get(pick) === cell ? notes?.get(pick) : undefined;
    const isDraggable = movesPieces && piece !== undefined && piece.seat === mover;
    return (
      <div
        key={name}
        role="gridcell"
        class="cell"
        aria-selected={isHeld || undefined}
        data-cell={name}
        data-dark={(row + column) % 2 === 0 || undefined}
        data-hole={isHole || undefined}
        data-marks={marks.join(' ') || undefined}
      >
        <button
          {...(isDraggable && handlersFor(name))}
          type="button"
          tabIndex={row === tabStop.row && column === tabStop.column ? 0 : -1}
          aria-label={describeCell(cell, isTarget, note)}
          aria-disabled={mover === undefined || undefined}
          data-draggable={isDraggable || undefined}
          onClick={(event) => mover !== undefined && !endsDrag(event) && picking.onPick(pick)}
          onFocus={({ currentTarget }) => {
            setLastFocused(cell);
            if (currentTarget.matches(':focus-visible')) setAimedPick(pick);
          }}
          onBlur={() => setAimedPick((current) => (current === pick ? undefined : current))}
          onPointerEnter={({ pointerType }) => pointerType === 'mouse' && !movesPieces && setAimedPick(pick)}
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
        {cell === aimed && mover !== undefined && !movesPieces && !piece && (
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
        aria-label={`Board of ${board.rows} rows and ${board.columns} columns`}
        onKeyDown={onKeyDown}
        onPointerLeave={() => setAimedPick(undefined)}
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

function describeCell(
  { name, piece, marks, isHole, label }: GridCell,
  isTarget: boolean,
  note: PickNote | undefined,
): string {
  const notes = [...marks.map((kind) => MARK_WORDS[kind]), isTarget && 'legal move', note?.speech].filter(Boolean);
  return [
    name.toUpperCase() + (label === undefined ? '' : ` (${label})`),
    piece?.label ?? (isHole ? 'out of play' : 'empty'),
    ...notes,
  ].join(', ');
}

/** What CSS needs to carry a piece under the pointer, slide it from where it was, or drop it in. */
function motionOf(
  { name, row, column }: GridCell,
  { rows }: SceneBoard,
  { added, moved }: SceneDifference,
  drag: Drag | undefined,
  isFlipped: boolean,
): { 'data-motion'?: string; style?: Record<string, string | number> } {
  if (drag?.cell === name) return { 'data-motion': 'carried', style: { translate: `${drag.x}px ${drag.y}px` } };
  const origin = parseCell(moved.find(({ to }) => to === name)?.from ?? '');
  const facing = isFlipped ? -1 : 1;
  if (origin) {
    return {
      'data-motion': 'moved',
      style: { '--right': (origin.column - column) * facing, '--down': (row - origin.row) * facing },
    };
  }
  return added.some(({ cell }) => cell === name) ? { 'data-motion': 'added', style: { '--fall': rows - row } } : {};
}

// biome-ignore-all lint/a11y/useSemanticElements: a <table> cannot be laid out as a board that scales
// biome-ignore-all lint/a11y/useFocusableInteractive: the button inside each cell takes the focus
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Cell, cellName } from '../../core/cell.ts';
import type { Mark, SceneBoard } from '../../core/scene.ts';
import type { Seat } from '../../core/seat.ts';
import type { SceneDifference } from '../../view/difference.ts';
import { type GridCell, layOutGrid } from '../../view/grid.ts';
import type { Skin } from '../skins/skin.ts';
import { BoardFrame } from './board-frame.tsx';
import { cellAfterKey } from './grid-keys.ts';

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
  /** The picks that a legal move could continue with. */
  readonly offered: ReadonlySet<string>;
  readonly onPick: (pick: string) => void;
}

export function Board({ board, skin, difference, mover, offered, onPick }: BoardProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  const [lastFocused, setLastFocused] = useState<Cell>();
  const [aimedPick, setAimedPick] = useState<string>();

  const grid = layOutGrid(board);
  const stillFits = lastFocused && lastFocused.row < board.rows && lastFocused.column < board.columns;
  const tabStop = stillFits ? lastFocused : { row: board.rows >> 1, column: board.columns >> 1 };
  const added = new Set(difference.added.map(({ cell }) => cell));
  // Under gravity this is the lowest free cell of the column, where the piece would land.
  const aimed = grid.flat().findLast(({ pick, piece }) => pick === aimedPick && offered.has(pick) && !piece);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
    const target = cellAfterKey(event, tabStop, board);
    if (!target) return;
    event.preventDefault();
    element.current?.querySelector<HTMLElement>(`[data-cell="${cellName(target.row, target.column)}"] button`)?.focus();
  }

  function drawCell(cell: GridCell): VNode {
    const { name, row, column, pick, piece, marks } = cell;
    return (
      <div key={name} role="gridcell" class="cell" data-cell={name} data-marks={marks.join(' ') || undefined}>
        <button
          type="button"
          tabIndex={row === tabStop.row && column === tabStop.column ? 0 : -1}
          aria-label={describeCell(cell)}
          aria-disabled={mover === undefined || undefined}
          onClick={() => onPick(pick)}
          onFocus={({ currentTarget }) => {
            setLastFocused(cell);
            if (currentTarget.matches(':focus-visible')) setAimedPick(pick);
          }}
          onBlur={() => setAimedPick((current) => (current === pick ? undefined : current))}
          onPointerEnter={({ pointerType }) => pointerType === 'mouse' && setAimedPick(pick)}
        />
        {piece && (
          <span
            key="piece"
            class="piece"
            data-added={added.has(name) || undefined}
            style={{ '--fall': board.rows - row }}
          >
            {skin.drawPiece(piece)}
          </span>
        )}
        {cell === aimed && mover !== undefined && <span class="ghost">{skin.drawToken(mover)}</span>}
      </div>
    );
  }

  return (
    <BoardFrame board={board}>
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
    </BoardFrame>
  );
}

function describeCell({ name, piece, marks }: GridCell): string {
  return [name.toUpperCase(), piece?.label ?? 'empty', ...marks.map((kind) => MARK_WORDS[kind])].join(', ');
}

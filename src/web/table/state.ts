import type { ComponentChildren } from 'preact';
import type { Errand } from '../../bots/errand.ts';
import type { GameInfo, MoveInfo, Outcome, Status } from '../../core/game.ts';
import type { OptionValues } from '../../core/options.ts';
import type { Scene } from '../../core/scene.ts';
import type { Score } from '../../core/score.ts';
import type { BySeat, Seat } from '../../core/seat.ts';
import type { Ply } from '../../match/timeline.ts';

/** All that the table draws. The table does not know where a match is kept. */
export interface TableState {
  readonly game: GameInfo;
  /** Changes when another match takes the table. */
  readonly matchNumber: number;
  readonly options: OptionValues;
  /** The seats that are played from this screen. */
  readonly ownSeats: readonly Seat[];
  readonly computers: BySeat<string | null>;
  readonly names: BySeat<string>;
  readonly status: Status;
  /** The result, if the last move itself ended the game. */
  readonly ending: Outcome | undefined;
  readonly scene: Scene;
  readonly legalMoves: readonly MoveInfo[];
  readonly history: readonly Ply[];
  readonly score: Score;
  /** The scene after the first `ply` entries of the history. */
  sceneAt(ply: number): Scene;
  movesAt(ply: number): readonly MoveInfo[];
}

/** A position of the table's game, as the computer is told it. The default is the current one. */
export function positionAt({ game, options, history }: TableState, ply?: number): Omit<Errand, 'task' | 'settings'> {
  return { game: game.id, options, moves: history.slice(0, ply).map(({ id }) => id) };
}

/** What a hint or a review says of a cell or a column. */
export interface PickNote {
  readonly isBest: boolean;
  readonly speech: string;
  /** A few characters: "W5". */
  readonly tag?: string;
  readonly tone?: 'win' | 'draw' | 'loss';
}

/** What the controls beside the board can use of the table. */
export interface TableTools {
  /** How much of the history is shown. */
  readonly ply: number;
  /** Given while someone at this screen may move. */
  readonly askHint: (() => void) | undefined;
}

/** A question that takes the place of play. */
export interface Prompt {
  /** Focus moves to the prompt's first control whenever this changes. */
  readonly id: string;
  /** With `{0}` and `{1}` for the names. */
  readonly sentence: string;
  readonly controls?: ComponentChildren;
}

import type { ComponentChildren } from 'preact';
import type { GameInfo, MoveInfo, Status } from '../../core/game.ts';
import type { Scene } from '../../core/scene.ts';
import type { BySeat } from '../../core/seat.ts';
import type { Ply } from '../../match/match.ts';
import type { Score } from '../../match/series.ts';

/** All that the table draws. The table does not know where a match is kept. */
export interface TableState {
  readonly game: GameInfo;
  /** Changes when another match takes the table. */
  readonly matchNumber: number;
  readonly names: BySeat<string>;
  readonly status: Status;
  readonly scene: Scene;
  readonly legalMoves: readonly MoveInfo[];
  readonly history: readonly Ply[];
  readonly score: Score;
  /** The scene after the first `ply` entries of the history. */
  sceneAt(ply: number): Scene;
}

/** A question that takes the place of play. */
export interface Prompt {
  /** Focus moves to the prompt's first control whenever this changes. */
  readonly id: string;
  /** With `{0}` and `{1}` for the names. */
  readonly sentence: string;
  readonly controls?: ComponentChildren;
}

import type { VNode } from 'preact';
import type { Figure } from '../../core/scene.ts';
import type { Seat } from '../../core/seat.ts';

/** What a skin needs of a piece. */
export type Drawn = Omit<Figure, 'label'>;

/** How the table looks and behaves for a scene's theme. Its colours and shapes are in CSS, under `data-skin`. */
export interface Skin {
  readonly name: string;
  /** `offer` asks for a game and then for each name; `form` asks for everything at once; `none` just starts. */
  readonly opening: 'offer' | 'form' | 'none';
  /** `prompt` asks whether to play again; `dialog` announces the result, and starts again when it is closed. */
  readonly ending: 'prompt' | 'dialog';
  /** Its players expect to resign and to agree draws. */
  readonly isFormal?: boolean;
  drawPiece(piece: Drawn): VNode;
  /** What stands for a player beside their name, and under the pointer on a cell that they may fill. */
  drawToken(seat: Seat): VNode;
}

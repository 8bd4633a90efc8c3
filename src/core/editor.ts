import type { Message } from '../i18n/message.ts';
import type { Result } from './result.ts';
import type { Figure, ScenePiece } from './scene.ts';
import type { Seat } from './seat.ts';

/** A position as it is put together in an editor. It need not be legal. */
export interface EditedPosition {
  readonly pieces: readonly ScenePiece[];
  readonly turn: Seat;
  /** The ids of the flags that are on. */
  readonly flags: readonly string[];
}

/** Lets people set up any position of a game, which must have a text option to start from one. */
export interface PositionEditor<State = unknown> {
  /** The name of that option. */
  readonly option: string;
  /** The pieces that can be put on the board. */
  readonly pieces: readonly Figure[];
  /** The cells that can hold a piece, if not all can. */
  readonly cells?: readonly string[];
  /** What else a position says, such as who may castle: a label for each id. */
  readonly flags?: Readonly<Record<string, Message | string>>;
  /** A state as the option takes it, with its side to move and its flags. */
  describe(state: State): { readonly text: string } & Omit<EditedPosition, 'pieces'>;
  /** The option's text for a position, or why it cannot be played. */
  compose(position: EditedPosition): Result<string>;
}

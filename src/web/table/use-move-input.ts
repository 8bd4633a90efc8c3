import type { MoveInfo } from '../../core/game.ts';
import type { Problem } from '../../core/result.ts';
import type { Scene, SceneBoard } from '../../core/scene.ts';
import type { Seat } from '../../core/seat.ts';
import { guarded } from '../../match/replay.ts';
import type { Session, SessionView } from '../../session/session.ts';
import { layOutGrid } from '../../view/grid.ts';
import { type Picking, usePicking } from './use-picking.ts';
import type { SetupEditor } from './use-setup.tsx';

/** How a move is entered: who may touch the board, and what is left to pick. */
export interface MoveInput {
  /** The player who may pick now, if one may. */
  readonly mover: Seat | undefined;
  readonly moves: readonly MoveInfo[];
  readonly picking: Picking;
  /** The next picks that are not on the board, and so become buttons. */
  readonly words: readonly string[];
  /** Whether those finish a move that began on the board, as the choice of a promotion does. */
  readonly isFinishingOnBoard: boolean;
}

/** Turns picks into the session's moves. During a setup they are swaps instead, and unless `isOpen` there are none. */
export function useMoveInput(
  session: Session,
  view: SessionView,
  scene: Scene,
  setup: SetupEditor | undefined,
  isOpen: boolean,
): MoveInput {
  const { mover, moves } = setup ? { mover: setup.seat, moves: setup.moves } : playableMoves(view, isOpen);
  const input = useBoardInput(scene, mover, moves, setup?.onSwap ?? ((text) => sendMove(session, text)));
  const { picking } = input;

  /** A tap that starts no move cancels a premove. One on its own cells is let pass, as it may be a double tap. */
  function onPickAfterPremove(pick: string): void {
    if (cellsOfPieces(scene.board, mover)?.has(pick) || picking.picks.length > 0) picking.onPick(pick);
    else if (!view.premovePicks.includes(pick)) session.send({ type: 'cancel' });
  }

  return view.premove === undefined ? input : { ...input, picking: { ...picking, onPick: onPickAfterPremove } };
}

/** Turns picks into moves, for any scene. `onMove` returns why a move is refused, if it is. */
export function useBoardInput(
  scene: Scene,
  mover: Seat | undefined,
  moves: readonly MoveInfo[],
  onMove: (text: string) => Problem | undefined,
): MoveInput {
  const { board } = scene;
  const picking = usePicking(scene, moves, cellsOfPieces(board, mover), onMove);
  const onBoard = new Set(board && layOutGrid(board).flatMap((row) => row.map(({ pick }) => pick)));
  const words = [...picking.offered].filter((pick) => !onBoard.has(pick));
  const offersOnlyWords = words.length > 0 && words.length === picking.offered.size;
  const isFinishingOnBoard = offersOnlyWords && picking.picks.some((pick) => onBoard.has(pick));
  return { mover, moves, picking, words, isFinishingOnBoard };
}

function playableMoves(view: SessionView, isOpen: boolean): Pick<MoveInput, 'mover' | 'moves'> {
  const { status, viewer, legalMoves, scene, commands } = view;
  if (!isOpen || status.kind !== 'turn') return { mover: undefined, moves: [] };
  if (legalMoves.length > 0) return { mover: viewer ?? status.seat, moves: legalMoves };
  // On a board where one tap is a move, a single stray tap would set a premove.
  const takesPremove = scene.board?.pickBy === 'piece' && commands.includes('premove');
  return takesPremove ? { mover: viewer ?? undefined, moves: view.premoves } : { mover: undefined, moves: [] };
}

function sendMove(session: Session, move: string): Problem | undefined {
  // An exception in a game file is shown as a refusal. Otherwise the old position would stay up with no explanation.
  const sent = guarded(() =>
    session.send({ type: session.view.commands.includes('premove') ? 'premove' : 'move', move }),
  );
  return sent.ok ? undefined : sent.error;
}

function cellsOfPieces(board: SceneBoard | undefined, mover: Seat | undefined): Set<string> | undefined {
  if (board?.pickBy !== 'piece') return undefined;
  return new Set(board.pieces.filter(({ seat }) => seat === mover).map(({ cell }) => cell));
}

import { useMemo } from 'preact/hooks';
import type { MoveInfo, Rules } from '../../core/game.ts';
import type { Problem } from '../../core/result.ts';
import type { Scene } from '../../core/scene.ts';
import type { Seat } from '../../core/seat.ts';
import { maskForMover } from '../../core/secrets.ts';
import { stateForSealedMove } from '../../core/simultaneous.ts';
import { guarded } from '../../match/replay.ts';
import type { Session, SessionView } from '../../session/session.ts';
import { piecesByCell } from '../../view/arrange.ts';
import { otherWaysToPick, type Preview } from '../../view/mid-move.ts';
import { previewPicks } from '../../view/picker.ts';
import { picksOffBoard, picksOnBoard } from '../../view/scene-parts.ts';
import { type Picking, usePicking } from './use-picking.ts';
import type { SetupEditor } from './use-setup.tsx';

/** The position in which a move is picked, as its player may know it. */
export interface PickedIn {
  readonly rules: Rules;
  readonly state: unknown;
}

/** How a move is entered: who may touch the board, and what is left to pick. */
export interface MoveInput {
  /** The scene with the picks so far. */
  readonly scene: Scene;
  /** The player who may pick now, if one may. */
  readonly mover: Seat | undefined;
  readonly moves: readonly MoveInfo[];
  readonly picking: Picking;
  /** The next picks that are no cell, card or die, such as "pass". They become buttons. */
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
  const pickedIn = setup || mover === undefined ? undefined : positionToPickIn(view, mover);
  const input = useBoardInput(
    scene,
    mover,
    moves,
    setup?.onChange ?? ((text) => sendMove(session, text)),
    pickedIn,
    setup?.firstPicks,
  );
  const { picking } = input;

  /** A tap that starts no move cancels a premove. One on its own cells is let pass, as it may be a double tap. */
  function onPickAfterPremove(pick: string): void {
    if (cellsOfPieces(scene, mover)?.has(pick) || picking.picks.length > 0) picking.onPick(pick);
    else if (!view.premovePicks.includes(pick)) session.send({ type: 'cancel' });
  }

  return view.premove === undefined ? input : { ...input, picking: { ...picking, onPick: onPickAfterPremove } };
}

/** Turns picks into moves, for any scene. `onMove` returns why a move is refused, if it is. */
export function useBoardInput(
  scene: Scene,
  mover: Seat | undefined,
  legalMoves: readonly MoveInfo[],
  onMove: (text: string) => Problem | undefined,
  pickedIn: PickedIn | undefined,
  firstPicks?: readonly string[],
): MoveInput {
  const { rules, state } = pickedIn ?? {};
  const others = useMemo(() => (rules ? otherWaysToPick(rules, state) : []), [scene, rules]);
  const moves = others.length > 0 && legalMoves.length > 0 ? [...legalMoves, ...others] : legalMoves;
  const preview: Preview | undefined =
    rules?.preview && ((picks) => (picks.length > 0 && rules.preview?.(state, picks)) || scene);
  const picking = usePicking(scene, moves, onMove, { ownPieces: cellsOfPieces(scene, mover), preview, firstPicks });
  const { picks, offered } = picking;
  // The first pick may be a piece that is held though it has no move, and the rules know nothing of that.
  const previewed = offered.size > 0 ? preview?.(picks) : undefined;
  const shown = previewed ?? (scene.board ? { ...scene, board: previewPicks(scene.board, picks) } : scene);
  const [onBoard, offBoard] = [picksOnBoard(shown), picksOffBoard(shown)];
  const words = [...offered].filter((pick) => !onBoard.has(pick) && !offBoard.has(pick));
  const offersOnlyWords = words.length > 0 && words.length === offered.size;
  const isFinishingOnBoard = offersOnlyWords && picks.some((pick) => onBoard.has(pick));
  return { scene: shown, mover, moves, picking, words, isFinishingOnBoard };
}

/** Only rules with `preview` or `otherPicks` need this position, so for the rest it is not worked out. */
function positionToPickIn({ rules, stateAt, history, legalMoves }: SessionView, mover: Seat): PickedIn | undefined {
  if (legalMoves.length === 0 || !(rules.preview ?? rules.otherPicks)) return undefined;
  const state = stateAt(history.length);
  return { rules, state: stateForSealedMove(rules, state, mover) ?? maskForMover(rules, state) };
}

function playableMoves(view: SessionView, isOpen: boolean): Pick<MoveInput, 'mover' | 'moves'> {
  const { status, viewer, legalMoves, scene, commands, rules } = view;
  if (!isOpen || status.kind !== 'turn') return { mover: undefined, moves: [] };
  if (legalMoves.length > 0) return { mover: viewer ?? status.seat, moves: legalMoves };
  // On a board where one tap is a move, a single stray tap would set a premove.
  // A move that needs a preview cannot be shown before its position is known.
  const takesPremove = scene.board?.pickBy === 'piece' && !rules.preview && commands.includes('premove');
  return takesPremove ? { mover: viewer ?? undefined, moves: view.premoves } : { mover: undefined, moves: [] };
}

function sendMove(session: Session, move: string): Problem | undefined {
  // An exception in a game file is shown as a refusal. Otherwise the old position would stay up with no explanation.
  const sent = guarded(() =>
    session.send({ type: session.view.commands.includes('premove') ? 'premove' : 'move', move }),
  );
  return sent.ok ? undefined : sent.error;
}

function cellsOfPieces(scene: Scene, mover: Seat | undefined): Set<string> | undefined {
  return scene.board?.pickBy === 'piece' ? new Set(piecesByCell(scene, mover).keys()) : undefined;
}

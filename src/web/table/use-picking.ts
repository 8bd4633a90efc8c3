import { useState } from 'preact/hooks';
import type { MoveInfo } from '../../core/game.ts';
import { messageOf, type Problem } from '../../core/result.ts';
import type { Scene } from '../../core/scene.ts';
import { webMessage } from '../../i18n/en/web.ts';
import type { Message } from '../../i18n/message.ts';
import { countSettled, dragStep, type Preview, pickStep } from '../../view/mid-move.ts';
import { nextPicks, type PickResult, pick, pickAll, pickPiece, picksAfterDrag } from '../../view/picker.ts';
import { REPEAT_MS } from '../components/repeats.ts';
import { useHasLasted } from '../components/use-has-lasted.ts';
import { playSound } from '../device/sound.ts';

export interface Picking {
  readonly picks: readonly string[];
  /** The picks that are shown as selected. The others have had their effect on the scene, in the game's preview. */
  readonly held: readonly string[];
  /** The picks that a legal move could continue with. */
  readonly offered: ReadonlySet<string>;
  /** A pick that is only selected, and waits for a second tap. */
  readonly unconfirmed: string | undefined;
  /** The pick of a one-pick move that has just been made. It is ignored for a moment, since it would move again. */
  readonly locked: string | undefined;
  /** Why the last move was refused. `count` rises each time, so that a screen reader announces a repeated one. */
  readonly refusal: { readonly message: Message | string; readonly count: number } | undefined;
  /** The picks that were last entered here, of a whole move or of its start. They say what to animate. */
  readonly entered: Entered | undefined;
  /** With `needsConfirming`, a pick that would make a move is first selected. */
  onPick(clicked: string, needsConfirming?: boolean): void;
  /** A piece is lifted from a cell, and with `target` dropped. It may be in the middle of a move of several hops. */
  onDrag(cell: string, target?: string): void;
  /** Returns whether the text was played. */
  onText(text: string): boolean;
  clear(): void;
  /** Takes back the last step that a preview has shown. Given while there is one. */
  readonly undoStep: (() => void) | undefined;
  refuse(reason: Message | string): void;
}

interface Entered {
  readonly picks: readonly string[];
  readonly wasDropped: boolean;
  /** Whether the game's preview has shown some of the move already. */
  readonly wasPreviewed: boolean;
}

interface Progress extends Partial<Pick<Picking, 'refusal' | 'unconfirmed'>> {
  readonly position: object;
  readonly picks: readonly string[];
}

interface PickingSettings {
  /** In a game whose moves start at a piece, the cells of the mover's pieces. */
  readonly ownPieces: ReadonlySet<string> | undefined;
  readonly preview: Preview | undefined;
  /** The picks that a new position starts with. */
  readonly firstPicks?: readonly string[] | undefined;
}

/**
 * Builds a move from picks. A pick is one click: a cell, a column or a word. They are cleared when `position` changes.
 */
export function usePicking(
  position: Scene,
  moves: readonly MoveInfo[],
  onMove: (text: string) => Problem | undefined,
  { ownPieces, preview, firstPicks = [] }: PickingSettings,
): Picking {
  const empty: Progress = { position, picks: [] };
  const [progress, setProgress] = useState(empty);
  const [entered, setEntered] = useState<Entered>();
  const [lastMove, setLastMove] = useState<readonly string[]>();
  const isLastMoveOld = useHasLasted(lastMove, REPEAT_MS);
  const locked = !isLastMoveOld && lastMove?.length === 1 ? lastMove[0] : undefined;
  const { picks, refusal, unconfirmed } = progress.position === position ? progress : { ...empty, picks: firstPicks };
  const offered = new Set(nextPicks(moves, picks));
  const settled = picks.slice(0, preview && offered.size > 0 ? countSettled(preview, picks) : 0);

  function refuse(reason: Message | string): void {
    playSound('refuse');
    setProgress({ position, picks: settled, refusal: { message: reason, count: (refusal?.count ?? 0) + 1 } });
  }

  /** Returns whether the move was played. A refusal lets go of the picks that are held. */
  function tryMove(text: string, picked: readonly string[]): boolean {
    const problem = onMove(text);
    // The usual refusal lists moves to type. A plain grid shows their names, but other boards need not.
    const namesHiddenIds = problem?.messageCode === 'core.not-a-move' && picked.length > 0 && !isPlainGrid(position);
    if (problem) refuse(namesHiddenIds ? webMessage('web.no-such-move') : messageOf(problem));
    else setProgress(empty);
    setLastMove(problem ? undefined : [...picked]);
    return !problem;
  }

  function applyPick(result: PickResult, wasDropped: boolean): void {
    const picked = result.kind === 'move' ? result.move.picks : result.picks;
    if (picked.length > 1) setEntered({ picks: picked, wasDropped, wasPreviewed: settled.length > 0 });
    if (result.kind === 'partial') setProgress({ ...empty, picks: picked });
    else if (result.kind === 'move') tryMove(result.move.id, picked);
    else if (ownPieces && picked.length === 1 && moves.every(({ picks: [first = ''] }) => ownPieces.has(first)))
      refuse(webMessage('web.choose-own-piece'));
    // Picks that match no legal move still go to the rules, which explain why, or accept them as another notation.
    else tryMove(picked.join(preview ? ' ' : ''), picked);
  }

  function onPick(clicked: string, needsConfirming = false): void {
    const pickWhole = ownPieces ? pickPiece : pick;
    const result =
      settled.length > 0
        ? pickStep(moves, picks, settled.length, clicked)
        : pickWhole(moves, picks, clicked, ownPieces);
    const onlySelects = needsConfirming && result.kind === 'move' && clicked !== unconfirmed;
    if (onlySelects) setProgress({ ...empty, picks, unconfirmed: clicked });
    else applyPick(result, false);
  }

  function stepBefore(shown: Preview): readonly string[] {
    return picks.slice(0, countSettled(shown, settled.slice(0, -1)));
  }

  function onDrag(cell: string, target?: string): void {
    const dragged = target === undefined ? [cell] : [cell, target];
    if (settled.length > 0) applyPick(dragStep(moves, settled, dragged), true);
    else applyPick(pickAll(moves, picksAfterDrag(picks, dragged), ownPieces), true);
  }

  return {
    picks,
    held: picks.slice(settled.length),
    offered,
    unconfirmed,
    locked,
    refusal,
    entered,
    onPick,
    onDrag,
    onText: (text) => tryMove(text, []),
    clear: () => setProgress(empty),
    undoStep: preview && settled.length > 0 ? () => setProgress({ position, picks: stepBefore(preview) }) : undefined,
    refuse,
  };
}

function isPlainGrid({ board }: Scene): boolean {
  return board !== undefined && !board.cells;
}

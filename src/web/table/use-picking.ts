import { useState } from 'preact/hooks';
import type { MoveInfo } from '../../core/game.ts';
import type { Problem } from '../../core/result.ts';
import { nextPicks, type PickResult, pick, pickAll } from '../../view/picker.ts';
import { playSound } from '../device/sound.ts';

export interface Picking {
  readonly picks: readonly string[];
  /** The picks that a legal move could continue with. */
  readonly offered: ReadonlySet<string>;
  /** `count` tells one refusal from the next with the same words, so that each is announced. */
  readonly refusal: { readonly message: string; readonly count: number } | undefined;
  /** Whether the last move was dropped in its place, and so needs no animation. */
  readonly wasDropped: boolean;
  onPick(touched: string): void;
  /** Replaces the picks so far, as a drag does. */
  onPicks(picks: readonly string[]): void;
  /** Returns whether the text was played. */
  onText(text: string): boolean;
}

interface Progress extends Pick<Picking, 'picks' | 'refusal' | 'wasDropped'> {
  readonly position: object;
}

/**
 * A move that is being put together. It is forgotten when `position` changes. Where moves start at a piece,
 * `ownPieces` holds their cells.
 */
export function usePicking(
  position: object,
  moves: readonly MoveInfo[],
  ownPieces: ReadonlySet<string> | undefined,
  onMove: (text: string) => Problem | undefined,
): Picking {
  const fresh: Progress = { position, picks: [], refusal: undefined, wasDropped: false };
  const [kept, setProgress] = useState(fresh);
  const { picks, refusal } = kept.position === position ? kept : fresh;

  function conclude(message: string | undefined, wasDropped = false): boolean {
    if (message !== undefined) playSound('refuse');
    const count = (refusal?.count ?? 0) + 1;
    setProgress({ ...fresh, wasDropped, refusal: message === undefined ? undefined : { message, count } });
    return message === undefined;
  }

  function follow(result: PickResult, wasDropped: boolean): void {
    if (result.kind === 'partial') setProgress({ ...fresh, wasDropped: kept.wasDropped, picks: result.picks });
    else if (result.kind === 'move') conclude(onMove(result.move.id)?.message, wasDropped);
    else if (ownPieces && result.picks.length === 1) conclude('Choose one of your own pieces first.');
    // Picks that make no listed move are still offered to the rules, which know why, or know another spelling.
    else conclude(onMove(result.picks.join(''))?.message, wasDropped);
  }

  return {
    picks,
    refusal,
    wasDropped: kept.wasDropped,
    offered: new Set(nextPicks(moves, picks)),
    onPick: (touched) => follow(pick(moves, picks, touched, ownPieces), false),
    onPicks: (all) => follow(pickAll(moves, all, ownPieces), true),
    onText: (text) => conclude(onMove(text)?.message),
  };
}

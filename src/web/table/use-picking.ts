import { useState } from 'preact/hooks';
import type { MoveInfo } from '../../core/game.ts';
import type { Problem } from '../../core/result.ts';
import { nextPicks, pick } from '../../view/picker.ts';
import { playSound } from '../device/sound.ts';

export interface Picking {
  readonly picks: readonly string[];
  readonly offered: ReadonlySet<string>;
  /** `count` tells one refusal from the next with the same words, so that each is announced. */
  readonly refusal: { readonly message: string; readonly count: number } | undefined;
  onPick(touched: string): void;
}

interface Progress extends Pick<Picking, 'picks' | 'refusal'> {
  readonly position: object;
}

/** A move that is being put together. It is forgotten when `position` changes. */
export function usePicking(
  position: object,
  moves: readonly MoveInfo[],
  onMove: (text: string) => Problem | undefined,
): Picking {
  const fresh: Progress = { position, picks: [], refusal: undefined };
  const [kept, setProgress] = useState(fresh);
  const { picks, refusal } = kept.position === position ? kept : fresh;

  function onPick(touched: string): void {
    const result = pick(moves, picks, touched);
    // Picks that make no move are still offered to the rules, which know why.
    const text = result.kind === 'move' ? result.move.id : result.picks.join('');
    const problem = result.kind === 'partial' ? undefined : onMove(text);
    if (problem) playSound('refuse');
    setProgress({
      position,
      picks: result.kind === 'partial' ? result.picks : [],
      refusal: problem && { message: problem.message, count: (refusal?.count ?? 0) + 1 },
    });
  }

  return { picks, refusal, offered: new Set(nextPicks(moves, picks)), onPick };
}

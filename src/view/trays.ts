import type { Figure, Tray } from '../core/scene.ts';

/** Pieces that are alike. */
export interface Stack {
  readonly figure: Figure;
  readonly count: number;
}

/** A tray's pieces, with those that are alike and lie together counted as one. */
export function stacksOf({ pieces }: Tray): Stack[] {
  const stacks: { figure: Figure; count: number }[] = [];
  for (const figure of pieces) {
    const last = stacks.at(-1);
    if (last?.figure.symbol === figure.symbol && last.figure.label === figure.label) last.count++;
    else stacks.push({ figure, count: 1 });
  }
  return stacks;
}

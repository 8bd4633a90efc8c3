import type { Outcome } from '../core/game.ts';
import type { Meter, Scene } from '../core/scene.ts';
import type { Seat } from '../core/seat.ts';

// The wording that the terminal and the browser share. As in scenes, `{0}` and `{1}` stand for the names.

export const VERSUS = '{0} vs. {1}';

export function turnSentence(seat: Seat): string {
  return `{${seat}}'s turn`;
}

export function outcomeSentence({ winner, reason }: Outcome, scene: Scene): string {
  return scene.verdict ?? (winner === null ? `It's a draw: ${reason}.` : `{${winner}} wins: ${reason}.`);
}

export function meterValue({ value, unit = '' }: Meter): string {
  return `${value}${unit}`;
}

import type { Ply, Rules } from '../core/game.ts';
import { parseMove } from '../core/moves.ts';
import { ok, type Result } from '../core/result.ts';

/** A move, with the state that it leads to. */
export interface Step {
  readonly ply: Ply;
  readonly state: unknown;
}

/** Plays a move, given by its id or as a person would type it. */
export function playStep(rules: Rules, state: unknown, text: string): Result<Step> {
  const move = parseMove(rules, state, text);
  if (!move.ok) return move;
  const { picks, paths, help, ...described } = rules.describe(state, move.value);
  const status = rules.status(state);
  const ply = { ...described, seat: status.kind === 'turn' ? status.seat : null };
  return ok({ ply, state: rules.apply(state, move.value) });
}

/** Plays a line as far as it is legal. A search's line may run on past a draw at which the rules end the game. */
export function playLine(rules: Rules, state: unknown, moves: readonly string[]): Step[] {
  const steps: Step[] = [];
  for (const move of moves) {
    const step = playStep(rules, steps.length > 0 ? (steps.at(-1) as Step).state : state, move);
    if (!step.ok) break;
    steps.push(step.value);
  }
  return steps;
}

/** What stands before a move in running text: "7." or "7…". The second player's move has it only at a line's start. */
export function numberBefore({ number, seat }: Ply, startsLine: boolean): string {
  if (number === undefined || seat === null) return '';
  if (seat === 0) return `${number}.`;
  return startsLine ? `${number}…` : '';
}

/** A move on its own, with its number if the game has one: "7… Qe7". */
export function numberedLabel(ply: Ply): string {
  return `${numberBefore(ply, true)} ${ply.label}`.trim();
}

// The wording that the terminal and the browser share. As in a scene, `{0}` and `{1}` stand for the players' names, so
// that each front end can put them in safely.
import type { GameInfo, MoveInfo, Ply, Rules } from '../core/game.ts';
import { isAborted, type Outcome, reasonOf } from '../core/outcome.ts';
import type { Scene } from '../core/scene.ts';
import type { Seat } from '../core/seat.ts';
import type { TimeControl } from '../core/time-control.ts';
import { matchMessage } from '../i18n/en/match.ts';
import type { Message } from '../i18n/message.ts';

/** The placeholder for a seat's name. */
export function nameOf(seat: Seat): string {
  return `{${seat}}`;
}

export const VERSUS: Message = matchMessage('status.versus', { first: nameOf(0), second: nameOf(1) });

export function turnSentence(seat: Seat): Message {
  return matchMessage('status.turn', { player: nameOf(seat) });
}

/**
 * How a game ended, for a screen at which `ownSeats` are played. A verdict that speaks to one player is only for them.
 */
export function outcomeSentence(outcome: Outcome, scene: Scene, ownSeats: readonly Seat[]): Message | string {
  const { verdict, verdictFor } = scene;
  if (isAborted(outcome)) return matchMessage('status.aborted');
  if (verdict !== undefined && (verdictFor === undefined || ownSeats.includes(verdictFor))) return verdict;
  const reason = reasonOf(outcome);
  if (outcome.winner === null) return matchMessage('status.drawn', { reason });
  return matchMessage('status.won', { player: nameOf(outcome.winner), reason });
}

/**
 * What the move that ended the game did, to show before `outcomeSentence`. There is none after a resignation or a
 * timeout, when the scene's report is of an earlier move. `state` is the viewer's latest.
 */
export function reportOfLastMove<State>(rules: Rules<State>, state: State): string | undefined {
  return rules.status(state).kind === 'over' ? rules.scene(state).report : undefined;
}

/** As `reportOfLastMove`, with a full stop added if the report lacks one. */
export function finalReport<State>(rules: Rules<State>, state: State): string | undefined {
  return reportOfLastMove(rules, state)?.replace(/([^.!?])$/, '$1.');
}

/** "5 min + 3 s", or "2 days a move". */
export function describeTimeControl(control: TimeControl): Message {
  if ('days' in control) return matchMessage('clock.days', { days: control.days });
  const { minutes, increment } = control;
  if (increment > 0) return matchMessage('clock.minutes-and-increment', { minutes, increment });
  return matchMessage('clock.minutes', { minutes });
}

/** Makes a function that gives the label of any of these moves, by its id. */
export function labelAmong(moves: readonly MoveInfo[]): (id: string) => string {
  return (id) => moves.find((move) => move.id === id)?.label ?? id;
}

/** The number that a move list gives to the move at a ply. Rolls are not counted. */
export function moveNumber(history: readonly { number?: number; seat: Seat | null }[], ply: number): number {
  return history[ply]?.number ?? history.slice(0, ply + 1).filter(({ seat }) => seat !== null).length;
}

export function sideName(game: GameInfo | undefined, seat: Seat): Message | string {
  return game?.sides?.[seat] ?? matchMessage(seat === 0 ? 'name.first-side' : 'name.second-side');
}

/** Some chance outcomes, with those that repeat counted: "A♠, 9♥, a card ×7". */
export function listRolls(rolls: readonly Ply[]): string {
  const labels = rolls.map(({ label }) => label);
  const counted = labels.flatMap((label, index) => {
    if (label === labels[index - 1]) return [];
    const run = [...labels.slice(index), undefined].findIndex((other) => other !== label);
    return run > 1 ? `${label} ×${run}` : label;
  });
  return counted.join(', ');
}

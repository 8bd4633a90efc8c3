// The searches count a win in plies, and take half of those for the winner's moves. That holds only where the players
// take turns, so this file corrects it for a game with rolls, or with several moves in a turn.

import { cursorAt, listMoves } from '../core/cursor.ts';
import type { Rules } from '../core/game.ts';
import { findMove } from '../core/moves.ts';
import { choose, seededRandom } from '../core/random.ts';
import type { Seat } from '../core/seat.ts';
import type { RatedMoves } from './assess.ts';
import type { RatedMove } from './rating.ts';
import type { Situation } from './situation.ts';

const PROBE_GAMES = 6;
const PROBE_PLIES = 60;

const alternation = new WeakMap<Rules, boolean>();

/** Counts the winner's moves along each line that reaches the end, and leaves any other win without a length. */
export function correctWinLengths(situation: Situation, rated: RatedMoves): RatedMoves {
  const { best, choices, lines } = rated;
  const hasLengths = [best, ...(choices ?? []), ...(lines ?? [])].some(({ value }) => value.moves !== undefined);
  if (!hasLengths || alternates(situation.rules)) return rated;

  function correct(ratedMove: RatedMove): RatedMove {
    const { moves: estimate, ...value } = ratedMove.value;
    const moves = estimate && countWinnersMoves(situation, [ratedMove.move, ...(ratedMove.replies ?? [])]);
    return { ...ratedMove, value: moves ? { ...value, moves } : value };
  }
  return {
    ...rated,
    best: correct(best),
    ...(choices && { choices: choices.map(correct) }),
    ...(lines && { lines: lines.map(correct) }),
  };
}

function countWinnersMoves({ rules, state: start }: Situation, line: readonly string[]): number | undefined {
  const movers: Seat[] = [];
  let state = start;
  for (const id of line) {
    const [status, move] = [rules.status(state), findMove(rules, state, id)];
    if (!move.ok) return undefined;
    if (status.kind === 'turn') movers.push(status.seat);
    state = rules.apply(state, move.value);
  }
  const end = rules.status(state);
  return end.kind === 'over' ? movers.filter((seat) => seat === end.winner).length : undefined;
}

/** The rules do not say whether the players take turns, so a few random games have to show it. */
function alternates(rules: Rules): boolean {
  const random = seededRandom(0);
  function playsInTurns(): boolean {
    const cursor = cursorAt(rules, rules.initial);
    let last: Seat | null = null;
    for (let ply = 0, moves = listMoves(cursor); ply < PROBE_PLIES && moves.length > 0; ply++) {
      if (cursor.mover() === null || cursor.mover() === last) return false;
      last = cursor.mover();
      cursor.make(choose(moves, random));
      moves = listMoves(cursor);
    }
    return true;
  }
  const known = alternation.get(rules) ?? Array.from({ length: PROBE_GAMES }).every(playsInTurns);
  alternation.set(rules, known);
  return known;
}

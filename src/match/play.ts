// Plays new moves and chance outcomes: each goes into the timeline and into the log. replay.ts is for logged ones.
import type { Ply } from '../core/game.ts';
import { parseMove, randomMove } from '../core/moves.ts';
import { withCode } from '../core/outcome.ts';
import type { Random } from '../core/random.ts';
import { ok, type Result } from '../core/result.ts';
import type { MatchLog } from './match-log.ts';
import type { Timeline } from './timeline.ts';

/** A limit on chance turns in a row, so that faulty rules cannot hang a server. */
const MAX_ROLLS = 10_000;

/** Plays a legal move or chance outcome, and returns it as a spectator sees it. */
export function playPly<State, Move>(timeline: Timeline<State, Move>, log: MatchLog, move: Move): Ply {
  const { id, seat } = timeline.advance(move);
  const type = seat === null ? 'chance' : 'move';
  const seen = timeline.plyAt(timeline.plies.length - 1, null);
  log.append(seen.id === id ? { type, move: id } : { type, move: id, isSecret: true });
  return seen;
}

/** Rolls until it is a player's turn, and logs the result if the game is over. */
export function resolveChance<State, Move>(timeline: Timeline<State, Move>, log: MatchLog, random: Random): void {
  for (let rolls = 0; timeline.rulesStatus.kind === 'chance'; rolls++) {
    if (rolls === MAX_ROLLS) throw new RangeError(`It is still a chance turn after ${MAX_ROLLS} rolls.`);
    playPly(timeline, log, randomMove(timeline.rules, timeline.state, random));
  }
  const { rulesStatus } = timeline;
  if (rulesStatus.kind === 'over') log.append({ type: 'result', ...withCode(rulesStatus) });
}

/** Plays a history, which has the outcomes of its chance turns among its moves. */
export function playHistory<State, Move>(
  timeline: Timeline<State, Move>,
  log: MatchLog,
  history: readonly string[],
): Result<void> {
  for (const id of history) {
    const move = parseMove(timeline.rules, timeline.state, id);
    if (!move.ok) return move;
    playPly(timeline, log, move.value);
  }
  return ok(undefined);
}

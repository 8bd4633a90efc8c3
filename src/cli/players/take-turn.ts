import { GAME_OVER } from '../../core/moves.ts';
import { type Failure, fail, type Problem, type Result } from '../../core/result.ts';
import type { Match } from '../../match/match.ts';
import type { Player } from './player.ts';
import { turnIn } from './turn.ts';

/**
 * Asks a player for a move and plays it. A failure's message continues a sentence that starts with the player's name.
 */
export async function takeTurn(
  player: Player,
  match: Match,
  play: (move: string) => Result<unknown> = (move) => match.play(move),
): Promise<Result<unknown>> {
  const { status } = match;
  if (status.kind !== 'turn') return GAME_OVER;
  const move = await player.move(turnIn(match, status.seat));
  if (!move.ok) return move;
  const played = play(move.value);
  return played.ok ? played : illegalMove(played.error);
}

/** Turns the refusal of a player's move into that player's failure. */
export function illegalMove({ code, message }: Problem): Failure {
  return fail(code, `made an illegal move: ${message.replace(/\.$/, '')}`);
}

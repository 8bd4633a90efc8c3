import type { Ply } from '../../core/game.ts';
import { fail, type Result } from '../../core/result.ts';
import type { Match } from '../../match/match.ts';
import type { Player } from './player.ts';

/** Plays a player's move. A refusal is a clause that follows the player's name. */
export async function takeTurn(player: Player, match: Match): Promise<Result<Ply>> {
  const move = await player.move(match);
  const played = move.ok ? match.play(move.value) : move;
  if (played.ok || !move.ok) return played;
  return fail(played.error.code, `made an illegal move: ${played.error.message.replace(/\.$/, '')}`);
}

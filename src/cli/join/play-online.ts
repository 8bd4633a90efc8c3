import type { OnlineSession, RemoteView } from '../../client/index.ts';
import { ok, type Result } from '../../core/result.ts';
import type { Seat } from '../../core/seat.ts';
import { CommandError, INVALID_INPUT } from '../exit.ts';
import type { Player } from '../players/player.ts';
import { illegalMove } from '../players/take-turn.ts';
import type { Turn } from '../players/turn.ts';
import { affordableTime } from './clock-budget.ts';

/** How often the bot is asked for a move in one position, if the server keeps refusing its answers. */
const MAX_TRIES = 3;

/**
 * Plays a seat until the match is over. A bot that fails resigns, so that its opponent is not kept waiting, and the
 * result is then its failure. Where both players choose at once, the bot waits for its turn and seals no move early, so
 * that it is asked just as it is in a league.
 */
export async function playOnline(session: OnlineSession, seat: Seat, player: Player): Promise<Result<void>> {
  declineOffers(session, seat);
  // If the session fails, the wait at the top of the loop reports that.
  const ended = session.waitFor(isOver).catch(() => undefined);
  let tries = { ply: -1, count: 0 };
  for (;;) {
    const view = await session.waitFor((each) => isOver(each) || isToMove(each, seat));
    if (isOver(view)) return ok(undefined);
    const ply = view.history.length;
    // A move that was refused only because of a pause is no fault of the bot's.
    if (view.refusal?.code === 'paused') tries.count = 0;
    tries = { ply, count: tries.ply === ply ? tries.count + 1 : 1 };
    if (view.legalMoves.length === 0 || tries.count > MAX_TRIES) throw cannotMove(view);
    if (view.canClaimDraw && tries.count === 1 && session.send({ type: 'draw' }).ok) continue;

    // The match may end while a program thinks, by a resignation or on time.
    const answer = await Promise.race([player.move(turnOf(session, seat)), ended.then(() => undefined)]);
    await session.waitFor(({ isPaused }) => !isPaused);
    if (answer === undefined || isOver(session.view)) continue;
    const sent = answer.ok ? session.send({ type: 'move', move: answer.value }) : answer;
    if (sent.ok) continue;
    session.send({ type: 'resign' });
    await session.waitFor(isOver);
    return answer.ok ? illegalMove(sent.error) : sent;
  }
}

function isOver({ status }: RemoteView): boolean {
  return status.kind === 'over';
}

/** While a command is unsent, the view may be about to change. */
function isToMove({ status, unsent, isPaused }: RemoteView, seat: Seat): boolean {
  return status.kind === 'turn' && status.seat === seat && unsent.length === 0 && !isPaused;
}

function turnOf(session: OnlineSession, seat: Seat): Turn {
  const { view } = session;
  const { game, options, rules, history, scene, legalMoves } = view;
  const state = view.stateAt(history.length);
  const maxTime = affordableTime(view, seat, Date.now());
  return { match: session, game, options, rules, seat, seatedBot: null, state, history, scene, legalMoves, maxTime };
}

/** Neither protocol can put an offer to a bot. Declining at once saves the opponent from waiting for an answer. */
function declineOffers(session: OnlineSession, seat: Seat): void {
  let lastDeclined = '';
  function decline(): void {
    const { offer, history, commands } = session.view;
    // Each offer is declined once, so that a refusal by the server does not start an endless exchange.
    const key = `${offer?.kind} ${history.length}`;
    if (!offer || offer.seat === seat || key === lastDeclined || !commands.includes('decline')) return;
    lastDeclined = key;
    session.send({ type: 'decline' });
  }
  session.subscribe(decline);
  decline();
}

function cannotMove({ damage, refusal }: RemoteView): CommandError {
  const cause = (damage ?? refusal)?.message ?? "The server's rules of this game differ from those here.";
  return new CommandError(`The bot cannot move. ${cause}`, INVALID_INPUT);
}

import type { BySeat, Seat } from '../../core/seat.ts';
import { timeLeft } from '../../match/clock.ts';
import type { MatchEvent } from '../../match/record.ts';
import type { MatchView, Progress, ServerMessage } from '../../protocol/views.ts';
import type { Ledger } from './ledger.ts';

// Each message is built up from what its viewer may know, and never by taking fields out of what is stored.

function progressOf({ online }: Ledger, now: number): Progress {
  const { revision, offer, clocks } = online.standing;
  const times = clocks && { left: timeLeft(clocks, now), running: clocks.running };
  return { revision, ply: online.match.plyCount, status: online.status, offer, times };
}

/** Spelt out, since spreading objects is slow and this is made for every move. */
export function movesMessage(
  ledger: Ledger,
  moves: readonly string[],
  now: number,
  key?: string,
): Extract<ServerMessage, { type: 'moves' }> {
  const { revision, ply, status, offer, times } = progressOf(ledger, now);
  return { type: 'moves', moves, revision, ply, status, offer, times, key };
}

export function viewOf(ledger: Ledger, seat: Seat | null, present: BySeat<boolean>, now: number): MatchView {
  const { id, online, score, openSeat } = ledger;
  const { game, options, names, computers, transcript, damage } = online.match;
  const progress = progressOf(ledger, now);
  const isToMove = progress.status.kind === 'turn' && progress.status.seat === seat;
  return {
    id,
    game: game.id,
    options,
    clock: online.standing.control,
    createdAt: transcript.startedAt,
    seat,
    names,
    computers,
    openSeat,
    present,
    ...progress,
    history: transcript.moves,
    legalMoves: isToMove ? online.match.legalMoves.map((move) => move.id) : [],
    score,
    next: online.standing.next,
    ...(damage && { damage: damage.message }),
  };
}

/** The moves of some events, if nothing else came of them but what `Progress` tells. */
export function movesOf(events: readonly MatchEvent[]): string[] | undefined {
  const moves: string[] = [];
  for (const event of events) {
    if (event.type === 'move' || event.type === 'chance') moves.push(event.move);
    else if (event.type !== 'clocks' && event.type !== 'offer' && event.type !== 'result') return undefined;
  }
  return moves;
}

import type { BySeat, Seat } from '../../core/seat.ts';
import { timeLeft } from '../../match/clock.ts';
import type { MatchEvent } from '../../match/record.ts';
import type { MatchView, Progress } from '../../protocol/views.ts';
import type { Ledger } from './ledger.ts';

// Each message is built up from what its viewer may know, and never by taking fields out of what is stored.

export function progressOf({ online }: Ledger, now: number): Progress {
  const { revision, offer, clocks } = online.standing;
  const times = clocks && { left: timeLeft(clocks, now), running: clocks.running };
  return { revision, ply: online.match.plyCount, status: online.status, offer, times };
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

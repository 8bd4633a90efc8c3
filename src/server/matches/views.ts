import type { BySeat, Seat } from '../../core/seat.ts';
import type { Viewer } from '../../core/secrets.ts';
import { timeLeft } from '../../match/clock.ts';
import type { MatchEvent } from '../../match/record.ts';
import type { MatchView, Progress, ServerMessage, Steps } from '../../protocol/views.ts';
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

/** The last `count` plies of a game with secrets, as one viewer may know them. */
export function secretMovesMessage(
  ledger: Ledger,
  viewer: Viewer,
  count: number,
  now: number,
  key?: string,
): ServerMessage {
  const { steps, canTakeBack } = stepsOf(ledger, viewer, count);
  return {
    ...movesMessage(
      ledger,
      steps.map(({ ply }) => ply.id),
      now,
      key,
    ),
    steps,
    canTakeBack,
  };
}

export function stateMessage(
  ledger: Ledger,
  viewer: Viewer,
  present: BySeat<boolean>,
  now: number,
  key?: string,
): ServerMessage {
  const { rules, plyCount } = ledger.online.match;
  return {
    type: 'state',
    ...viewOf(ledger, viewer, present, now),
    ...(rules.secrets && stepsOf(ledger, viewer, plyCount)),
    key,
  };
}

function stepsOf({ online: { match } }: Ledger, viewer: Viewer, count: number): Required<Steps> {
  const { plyAt, stateAt } = match.seenBy(viewer);
  const first = match.plyCount - count;
  return {
    steps: Array.from({ length: count }, (_, offset) => ({
      ply: plyAt(first + offset),
      state: stateAt(first + offset + 1),
    })),
    canTakeBack: viewer !== null && match.whyNoUndo(viewer) === undefined,
  };
}

export function viewOf(ledger: Ledger, seat: Seat | null, present: BySeat<boolean>, now: number): MatchView {
  const { id, online, score, openSeat } = ledger;
  const { game, options, names, computers, createdAt, damage, notice, rules } = online.match;
  const sight = online.match.seenBy(seat);
  const progress = progressOf(ledger, now);
  const isToMove = progress.status.kind === 'turn' && progress.status.seat === seat;
  return {
    id,
    game: game.id,
    options,
    clock: online.standing.control,
    createdAt,
    seat,
    names,
    computers,
    openSeat,
    present,
    ...progress,
    history: sight.history.map((ply) => ply.id),
    legalMoves: isToMove ? online.match.legalMoves.map((move) => move.id) : [],
    score,
    next: online.standing.next,
    ...(damage && { damage: damage.message }),
    ...(notice !== undefined && { notice }),
    ...(rules.secrets && { scene: sight.scene }),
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

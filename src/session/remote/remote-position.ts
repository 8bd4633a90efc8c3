import { createRules, type Game, type MatchStatus, type MoveInfo } from '../../core/game.ts';
import { describeMoves } from '../../core/moves.ts';
import type { Scene } from '../../core/scene.ts';
import { addResult } from '../../core/score.ts';
import { withSeat } from '../../core/seat.ts';
import { stateForSealedMove } from '../../core/simultaneous.ts';
import { matchMessage } from '../../i18n/en/match.ts';
import { isUnplayable } from '../../match/permissions.ts';
import { followHistory, guarded, NO_RULES } from '../../match/replay.ts';
import { Timeline } from '../../match/timeline.ts';
import type { PositionView } from '../session.ts';
import type { Request, ServerView } from './match-client.ts';

/**
 * The position of an online match, as the client shows it. Without secrets, the client replays the server's moves, and
 * adds its own at once (an optimistic update). With secrets it cannot, and the server sends each masked state.
 */
export class RemotePosition {
  readonly timeline: Timeline;
  private readonly game: Game;
  private readonly loadPositions: PositionView['loadPositions'];
  private latest: { readonly fingerprint: string; readonly view: PositionView } | undefined;

  constructor(game: Game, { options }: ServerView, loadPositions: PositionView['loadPositions']) {
    const rules = guarded(() => createRules(game, options));
    this.game = game;
    this.timeline = new Timeline(rules.ok ? rules.value : NO_RULES);
    this.loadPositions = loadPositions;
  }

  /** Returns the same object until something in it changes, so that a piece being moved stays selected. */
  update(server: ServerView, requests: readonly Request[]): PositionView {
    const { timeline } = this;
    const unsentMove = unsentMoveIn(server, requests);
    if (server.steps) {
      timeline.cut(0);
      for (const { ply, state } of server.steps) timeline.adopt(ply, state);
    } else {
      followHistory(timeline, unsentMove === undefined ? server.history : [...server.history, unsentMove]);
    }

    const isAhead = timeline.plies.length > server.ply;
    const { rulesStatus } = timeline;
    // The turn passes at once, but only the server can end a game: the move may yet arrive too late.
    const status = isAhead && rulesStatus.kind === 'turn' ? rulesStatus : server.status;
    const sealedMove = sealedMoveIn(server, requests);
    const isAwaitingServer = unsentMove !== undefined || requests.some(isGivingUp);
    const mustWait = isAwaitingServer || server.isPaused;
    const canMove = !mustWait && timeline.isWhole && this.stateToMoveIn(server, status) !== undefined;

    const ids = timeline.plies.map(({ id }) => id);
    // Hidden moves all have the same id, so with secrets the ids alone cannot tell two positions apart.
    const secretsRevision = server.steps && server.revision;
    const fingerprint = JSON.stringify([
      ids,
      status,
      server.names,
      server.openSeat,
      secretsRevision,
      sealedMove,
      canMove,
    ]);
    if (this.latest?.fingerprint !== fingerprint) {
      const legalMoves = canMove ? describeMoves(timeline.rules, this.stateToMoveIn(server, status)) : [];
      this.latest = { fingerprint, view: this.makeView(server, status, legalMoves, sealedMove) };
    }
    return this.latest.view;
  }

  /** The state from which the viewer would move now, in turn or by sealing, or `undefined` if they cannot. */
  stateToMoveIn({ seat }: ServerView, status: MatchStatus): unknown {
    const { rules, state } = this.timeline;
    if (status.kind !== 'turn' || seat === null) return undefined;
    return status.seat === seat ? state : stateForSealedMove(rules, state, seat);
  }

  private makeView(
    { options, names, computers, seat, openSeat, score, tournament }: ServerView,
    status: MatchStatus,
    legalMoves: readonly MoveInfo[],
    sealedMove: string | undefined,
  ): PositionView {
    const { timeline } = this;
    const { scene, sceneAt, stateAt } = timeline.seenBy(seat);
    const ending = timeline.rulesStatus.kind === 'over' ? timeline.rulesStatus : undefined;
    const isOver = status.kind === 'over';
    return {
      version: (this.latest?.view.version ?? 0) + 1,
      game: this.game,
      rules: timeline.rules,
      options,
      matchNumber: 1,
      ownSeats: seat === null ? [] : [seat],
      viewer: seat,
      names: openSeat === null ? names : withSeat(names, openSeat, matchMessage('name.open-seat').text),
      computers,
      status,
      ending: isOver ? ending : undefined,
      scene: ending && !isOver ? withoutResult(scene) : scene,
      history: [...timeline.plies],
      legalMoves,
      sealedMove,
      // A tournament's game is no part of a series, and its points are counted in the standings.
      score: isOver && !tournament && !isUnplayable(status) ? addResult(score, status) : score,
      sceneAt,
      stateAt: (ply) => (timeline.lacksStateAt(ply) ? undefined : stateAt(ply)),
      movesAt: (ply) => timeline.movesAt(ply),
      loadPositions: this.loadPositions,
    };
  }
}

export function isGivingUp(request: Request): boolean {
  return request.type === 'action' && (request.action === 'resign' || request.action === 'abort');
}

/** The viewer's move in the server's current position, if it is still on its way. One for another position is stale. */
export function unsentMoveIn({ revision, ply }: ServerView, requests: readonly Request[]): string | undefined {
  for (const request of requests) {
    if (request.type !== 'move') continue;
    // A sealed move becomes an ordinary one once the other player has moved.
    const movesBefore = request.sealed ? 1 : 0;
    if (request.revision === revision - movesBefore && request.ply === ply - movesBefore) return request.move;
  }
  return undefined;
}

/** The viewer's sealed move, as it will be once the server has had all of these requests. */
function sealedMoveIn(server: ServerView, requests: readonly Request[]): string | undefined {
  let { sealedMove } = server;
  for (const request of requests) {
    if (request.type === 'move' && request.sealed && request.revision === server.revision) sealedMove = request.move;
    if (request.type === 'action' && request.action === 'unseal') sealedMove = undefined;
  }
  return sealedMove;
}

/** A final position without anything that might announce the result. */
function withoutResult({ verdict, verdictFor, note, report, board, ...scene }: Scene): Scene {
  return board ? { ...scene, board: { ...board, marks: board.marks?.filter(({ kind }) => kind !== 'win') } } : scene;
}

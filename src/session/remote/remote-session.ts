import type { Game } from '../../core/game.ts';
import { parseMove } from '../../core/moves.ts';
import { type Failure, fail, ok, type Problem, type Result } from '../../core/result.ts';
import { type BySeat, SEATS, type Seat } from '../../core/seat.ts';
import { quote } from '../../core/text.ts';
import { matchMessage } from '../../i18n/en/match.ts';
import { type MatchFacts, OUT_OF_TURN, PAUSED, whyNotInPlay } from '../../match/permissions.ts';
import { NO_RULES } from '../../match/replay.ts';
import type { ActionRequest } from '../../protocol/requests.ts';
import type { TournamentPlace } from '../../protocol/views.ts';
import { BaseSession } from '../base-session.ts';
import { actionFor, availableCommands, NOT_YOUR_SEAT, type RefereeCommand } from '../commands.ts';
import type { Command, PositionView, SessionView } from '../session.ts';
import { type ClientSettings, MatchClient, type Request, type ServerView } from './match-client.ts';
import { PossibleMoves } from './possible-moves.ts';
import { Premove } from './premove.ts';
import { isGivingUp, RemotePosition, unsentMoveIn } from './remote-position.ts';
import { randomKey } from './server-api.ts';

/** The view of an online match. */
export interface RemoteView extends SessionView {
  readonly id: string;
  /** `null` for a spectator. */
  readonly seat: Seat | null;
  /** The seat that the invite is for, until it is taken. */
  readonly openSeat: Seat | null;
  /** Which players are connected to the server. */
  readonly present: BySeat<boolean>;
  /** The id of the rematch, once it is agreed. */
  readonly next: string | null;
  /** Set if the match is one of a tournament. */
  readonly tournament: TournamentPlace | undefined;
  readonly isConnected: boolean;
  /** Why the server refused the last command, until the next command or move. */
  readonly refusal: Problem | undefined;
  /** Why the server will no longer show the match. The session has then ended. */
  readonly failure: Problem | undefined;
}

const DONE = ok(undefined);
const TOO_LATE = fail('stale', matchMessage('session.too-late')).error;
const BOT_FAILED = fail('bot-failed', matchMessage('match.bot-failed')).error;

/** One seat in a match on a server, or a spectator's place. The referee is the server's. */
export class RemoteSession extends BaseSession<RemoteView> {
  private readonly client: MatchClient;
  private readonly position: RemotePosition;
  private premove: Premove | undefined;
  private readonly possibleMoves = new WeakMap<PositionView, PossibleMoves>();

  private constructor(game: Game, client: MatchClient) {
    super();
    this.client = client;
    this.position = new RemotePosition(game, this.server, (first, last) => this.loadPositions(first, last));
    client.onChange = () => this.followServer();
  }

  /** Connects, and tries until the server answers or `signal` aborts. Then it gets the match's game from `findGame`. */
  static async open(
    settings: ClientSettings,
    findGame: (id: string) => Promise<Result<Game>>,
    signal: AbortSignal,
  ): Promise<Result<RemoteSession>> {
    const client = new MatchClient(settings);
    await new Promise<void>((resolve) => {
      client.onChange = () => (client.view || client.failure) && resolve();
      signal.addEventListener('abort', () => resolve(), { once: true });
    });
    const game = client.view && (await findGame(client.view.game));
    if (game?.ok && !client.failure) return ok(new RemoteSession(game.value, client));
    client.close();
    if (client.failure) return { ok: false, error: client.failure };
    return game?.ok === false ? game : fail('unavailable', matchMessage('session.no-answer'));
  }

  /** Tests the connection now, and not at the next heartbeat. Call it when a device wakes, or gets its network back. */
  checkConnection(): void {
    this.client.checkConnection();
  }

  override close(): void {
    this.client.close();
    super.close();
  }

  protected override whyCannotSend(command: Command): Failure | undefined {
    const { seat } = this.server;
    if (seat === null || ('seat' in command && (command.seat ?? seat) !== seat)) return NOT_YOUR_SEAT;
    return this.client.requests.some(isGivingUp) ? fail('pending', matchMessage('session.end-unsent')) : undefined;
  }

  protected makeView(): RemoteView {
    const { server, client } = this;
    const { options, names, history: moves, createdAt, status } = server;
    const position = this.position.update(server, client.requests);
    const facts = this.factsAt(position);
    // A server of the first release sends only the English.
    const damage =
      server.damageProblem ?? (server.damage === undefined ? undefined : fail('read-only', server.damage).error);
    const oldNotice = server.notice === undefined || server.hasBotFailed ? [] : [server.notice];
    const notices = [...(server.notices ?? oldNotice)];
    if (!this.position.timeline.isWhole && !damage) notices.push(matchMessage('session.rules-differ'));
    const commands = this.listCommands(position, facts);
    const possibleMoves = commands.includes('premove') ? this.possibleMovesAt(position) : undefined;
    const allowsHints = !server.tournament && server.computers.some((bot) => bot !== null);
    return {
      ...position,
      commands,
      offer: server.offer,
      declined: server.declined ?? null,
      canClaimDraw: facts.canClaimDraw,
      premove: this.premove?.text,
      premovePicks: this.premove?.picks ?? [],
      get premoves() {
        return possibleMoves?.list ?? [];
      },
      unsent: client.requests.map(commandOf),
      botFailure: server.hasBotFailed && BOT_FAILED,
      damage,
      notices,
      isAtOneScreen: false,
      isPaused: server.isPaused === true && status.kind === 'turn',
      canChangePlayers: false,
      allowsHints,
      // With secrets, a review rates the viewer's own moves, and a spectator has none.
      canReview:
        (status.kind === 'over' || (allowsHints && !position.rules.secrets)) &&
        moves.length > 0 &&
        !damage &&
        (server.seat !== null || !position.rules.secrets),
      pausesForReports: false,
      handOverTo: undefined,
      transcript: () => ({ options, names, moves, createdAt, outcome: status.kind === 'over' ? status : undefined }),
      id: server.id,
      seat: server.seat,
      openSeat: server.openSeat,
      present: server.present,
      clock: server.clock,
      times: server.times,
      timedAt: client.timedAt,
      next: server.next,
      tournament: server.tournament,
      isConnected: client.isConnected,
      refusal: client.refusal?.code === 'stale' && status.kind === 'over' ? TOO_LATE : client.refusal,
      failure: client.failure,
    };
  }

  private possibleMovesAt(position: PositionView): PossibleMoves {
    const { rules, state } = this.position.timeline;
    const moves = this.possibleMoves.get(position) ?? new PossibleMoves(rules, state, this.ownSeat);
    this.possibleMoves.set(position, moves);
    return moves;
  }

  private loadPositions(first: number, last: number): Promise<boolean> | undefined {
    return this.client.loadPositions(first, last)?.then((isLoaded) => {
      // Views share one timeline, so after this an older view has the positions too.
      this.position.update(this.server, this.client.requests);
      return isLoaded;
    });
  }

  /** `open` has waited for the client's first view. */
  private get server(): ServerView {
    return this.client.view as ServerView;
  }

  /** Only for carrying out a command, by which time `whyCannotSend` has refused any spectator. */
  private get ownSeat(): Seat {
    return this.server.seat as Seat;
  }

  /** What the server's referee knows, so that the same policy can be asked here without a round trip. */
  private factsAt({ history, rules }: PositionView): MatchFacts {
    const { server } = this;
    const { timeline } = this.position;
    const { status, openSeat, computers, offer, offersMade = [], canTakeBack } = server;
    return {
      status,
      isAtOneScreen: false,
      isInTournament: server.tournament !== undefined,
      computers,
      hasStarted: server.hasStarted ?? openSeat === null,
      haveBothMoved: SEATS.every((seat) => history.some((ply) => ply.seat === seat)),
      canClaimDraw: status.kind === 'turn' && timeline.isWhole && rules.drawClaim?.(timeline.state) !== undefined,
      hasRematch: server.next !== null,
      offer,
      offersMade,
      hasSealedMove: () => server.sealedMove !== undefined,
      whyNoTakeback(seat) {
        const refusal = timeline.whyNoTakeback(timeline.lastMoveOf([seat]));
        // Only the server knows whether a move showed a secret.
        return refusal ?? (canTakeBack === false ? fail('undo-reveal', matchMessage('match.undo-reveal')) : undefined);
      },
    };
  }

  private listCommands(position: PositionView, facts: MatchFacts): Command['type'][] {
    const { seat, hasBotFailed, isPaused } = this.server;
    const { status, rules, legalMoves, sealedMove } = position;
    if (seat === null || rules === NO_RULES || this.client.requests.some(isGivingUp)) return [];
    const unsent = this.client.requests.map((request) => commandOf(request).type);
    const commands = availableCommands(facts, () => seat).filter((type) => !unsent.includes(type));
    if (legalMoves.length > 0) commands.push('move');
    else if (status.kind === 'turn' && status.seat !== seat && !isPaused) commands.push('premove');
    if (this.premove || sealedMove !== undefined) commands.push('cancel');
    if (hasBotFailed) commands.push('retry');
    return commands;
  }

  protected sendMove(text: string): Result<void> {
    const { server } = this;
    const { status, rules } = this.view;
    const state = this.position.stateToMoveIn(server, status);
    if (status.kind !== 'turn' || state === undefined) return whyNotInPlay(status) ?? OUT_OF_TURN;
    if (server.isPaused) return PAUSED;
    if (unsentMoveIn(server, this.client.requests) !== undefined) {
      return fail('pending', matchMessage('session.move-unsent'));
    }
    const move = parseMove(rules, state, text);
    if (!move.ok) return move;
    const { ply, revision, seat } = server;
    const request = {
      type: 'move',
      move: rules.describe(state, move.value).id,
      ply,
      revision,
      key: randomKey(),
    } as const;
    return this.sendRequest(status.seat === seat ? request : { ...request, sealed: true });
  }

  protected performSessionCommand(command: Command): Result<void> {
    if (command.type === 'retry') return this.sendAction('retry');
    if (command.type === 'cancel' && !this.premove) return this.sendAction('unseal');
    if (command.type === 'premove') return this.setPremove(command.move);
    this.premove = undefined;
    this.notifyChange();
    return DONE;
  }

  private setPremove(text: string): Result<void> {
    const position = this.position.update(this.server, this.client.requests);
    const picks = this.possibleMovesAt(position).picksOf(text);
    if (!picks) return fail('illegal-move', matchMessage('session.impossible-premove', { move: quote(text) }));
    this.premove = new Premove(text, picks, position);
    this.notifyChange();
    return DONE;
  }

  protected askReferee({ type }: RefereeCommand): Result<void> {
    const action = actionFor(type, this.ownSeat, this.factsAt(this.view));
    return action.ok ? this.sendAction(action.value) : action;
  }

  private sendAction(action: ActionRequest['action']): Result<void> {
    const { server } = this;
    // An offer or an answer is about the position that the player saw, which includes their own unconfirmed move.
    const seen = server.revision + (unsentMoveIn(server, this.client.requests) === undefined ? 0 : 1);
    // A resignation holds in any position.
    const revision = action === 'resign' ? undefined : seen;
    return this.sendRequest({ type: 'action', action, revision, key: randomKey() });
  }

  private sendRequest(request: Request): Result<void> {
    this.client.request(this.ownSeat, request);
    this.notifyChange();
    return DONE;
  }

  private followServer(): void {
    const { failure } = this.client;
    if (failure) this.end({ ok: false, error: failure });
    const move = this.takeDuePremove();
    this.notifyChange();
    // A premove that turns out to be illegal is dropped without a word, since the player knew that it might be.
    if (move !== undefined) this.send({ type: 'move', move });
  }

  /** Forgets the premove if it has lapsed or its turn has come. In the second case, it returns the move to play. */
  private takeDuePremove(): string | undefined {
    const { premove } = this;
    if (!premove) return undefined;
    const position = this.position.update(this.server, this.client.requests);
    const hasLapsed = premove.hasLapsed(position);
    if (!hasLapsed && position.legalMoves.length === 0) return undefined;
    this.premove = undefined;
    return hasLapsed ? undefined : premove.moveIn(position);
  }
}

function commandOf(request: Request): Command {
  if (request.type === 'move') return { type: 'move', move: request.move };
  if (request.action === 'grant') return { type: 'accept' };
  return { type: request.action === 'unseal' ? 'cancel' : request.action };
}

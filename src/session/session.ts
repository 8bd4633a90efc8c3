// What every front end plays through. A front end draws a view and sends commands. It decides nothing itself, so the
// terminal, the browser and a program cannot disagree about who may do what.
import type { Transcript } from '../core/exchange.ts';
import type { Game, MatchStatus, MoveInfo, Ply, Rules } from '../core/game.ts';
import type { Offer } from '../core/offer.ts';
import type { OptionValues } from '../core/options.ts';
import type { Outcome } from '../core/outcome.ts';
import type { Problem, Result } from '../core/result.ts';
import type { Scene } from '../core/scene.ts';
import type { Score } from '../core/score.ts';
import type { BySeat, Seat } from '../core/seat.ts';
import type { Viewer } from '../core/secrets.ts';
import type { TimeControl, Times } from '../core/time-control.ts';
import type { Message } from '../i18n/message.ts';

/** What a player asks for. docs/client.md says what each command does. */
export type Command =
  | { readonly type: 'move' | 'premove'; readonly move: string }
  | {
      readonly type: 'resign' | 'abort' | 'draw' | 'takeback' | 'rematch' | 'accept' | 'decline';
      /** Who asks, where two people share a screen. The default is whoever is to move or to answer. */
      readonly seat?: Seat;
    }
  | { readonly type: 'cancel' | 'retry' | 'restart' | 'take-screen' | 'pause' | 'resume' };

/** One match, or a series of them, as it is played from one screen or by one program. */
export interface Session<View extends SessionView = SessionView> {
  /** A new object after each change. */
  readonly view: View;
  /** Carries a command out, or says why not. Online, the server may still refuse it later. */
  send(command: Command): Result<void>;
  /** Calls the listener after each change of the view. It returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void;
  /**
   * Resolves with the first view that passes the test, which may be the current one. It rejects if the session ends.
   */
  waitFor(test: (view: View) => boolean): Promise<View>;
  /** Ends the session. The match itself goes on. */
  close(): void;
}

/** The board, the moves and the players, with nothing that the viewer may not know. */
export interface PositionView {
  /** Changes whenever another field of this interface does. Online, it stays the same for a clock or an offer. */
  readonly version: number;
  readonly game: Game;
  readonly rules: Rules;
  readonly options: OptionValues;
  /** The seats that are played from here: none for a spectator, and both for two people at one screen. */
  readonly ownSeats: readonly Seat[];
  /** Whose secrets the scene and the history show. */
  readonly viewer: Viewer;
  readonly names: BySeat<string>;
  /** The level of the bot in each seat, or `null` for a person. */
  readonly computers: BySeat<string | null>;
  /** Online, it is `over` only once the server has said so. */
  readonly status: MatchStatus;
  readonly scene: Scene;
  readonly history: readonly Ply[];
  /** The moves that can be sent now. Where both players choose at once, the one who is not to move has some too. */
  readonly legalMoves: readonly MoveInfo[];
  /** The id of the move that the viewer has chosen early. It can be replaced or cancelled until it is played. */
  readonly sealedMove: string | undefined;
  /** With the result of this match, once it has one. */
  readonly score: Score;
  /**
   * The state after the first `ply` moves, for `rules` and the bots. At one screen it is not masked, so do not show it.
   * Online with secrets, an old one is `undefined` until `loadPositions` has fetched it.
   */
  stateAt(ply: number): unknown;
  /** @internal Changes when another match of the series starts. */
  readonly matchNumber: number;
  /** @internal The result, if the last move itself ended the game. */
  readonly ending: Outcome | undefined;
  /** @internal */
  sceneAt(ply: number): Scene;
  /** @internal */
  movesAt(ply: number): readonly MoveInfo[];
  /**
   * Given online, where the server keeps the old positions of a game with secrets. Fetches those after `first` to
   * `last` plies. It resolves with whether they came, and returns nothing if they are here already.
   */
  loadPositions?(first: number, last: number): Promise<boolean> | undefined;
}

/** All that a front end shows. */
export interface SessionView extends PositionView {
  /** The commands that `send` takes now. */
  readonly commands: readonly Command['type'][];
  /** The offer that awaits an answer. */
  readonly offer: Offer | null;
  /** The offer that was declined last, until the next move or offer. */
  readonly declined: Offer | null;
  /** Whether the command `draw` would claim a draw, and so needs no agreement. */
  readonly canClaimDraw: boolean;
  /** The move that is to be played as soon as the viewer's turn comes. */
  readonly premove: string | undefined;
  /** @internal The picks of `premove`, such as its two cells, however it was typed. It is empty without one. */
  readonly premovePicks: readonly string[];
  /**
   * While `premove` is among the commands: each move that would be legal after some move of the opponent's. The list is
   * worked out when it is first read.
   */
  readonly premoves: readonly MoveInfo[];
  readonly clock: TimeControl | null;
  /** Each player's milliseconds, and whose clock runs. They were right at `timedAt`. */
  readonly times: Times | null;
  /** In milliseconds since 1970, by this device's clock. */
  readonly timedAt: number;
  /** @internal Whether the players at one screen, or a tournament's organiser, have stopped play. Nobody can move. */
  readonly isPaused: boolean;
  /** The commands that the server has not confirmed yet. They are sent again until it has. */
  readonly unsent: readonly Command[];
  /** Why the computer could not move. The command `retry` asks it again. */
  readonly botFailure: Problem | undefined;
  /** Why the match is read-only, if it is. */
  readonly damage: Problem | undefined;
  /** What else the players should know, such as that the game's file has changed. */
  readonly notices: readonly (Message | string)[];
  /** @internal */
  readonly isAtOneScreen: boolean;
  /** @internal Whether a seat may pass between a person and the computer. It may not while that would show a secret. */
  readonly canChangePlayers: boolean;
  /** @internal Whether the computer may advise. It may not in an online game between two people. */
  readonly allowsHints: boolean;
  /** @internal Whether the computer can review the game. Before its end, that needs `allowsHints` and no secrets. */
  readonly canReview: boolean;
  /** @internal Whether the players acknowledge a scene's report before play goes on, as two at one screen do. */
  readonly pausesForReports: boolean;
  /** @internal Where two people share a game with secrets, the one who must send `take-screen` before play goes on. */
  readonly handOverTo: Seat | undefined;
  /** @internal The match as a game's own notation needs it. */
  transcript(): Transcript;
}

// What the server sends.
import type { MatchStatus, Ply } from '../core/game.ts';
import type { Offer } from '../core/offer.ts';
import type { OptionValues } from '../core/options.ts';
import type { Problem } from '../core/result.ts';
import type { Scene } from '../core/scene.ts';
import type { Score } from '../core/score.ts';
import type { BySeat, Seat } from '../core/seat.ts';
import type { TimeControl, Times } from '../core/time-control.ts';
import type { Message } from '../i18n/message.ts';
import type { BoardPlace } from '../tournament/events.ts';

/** Where in a tournament a match is played. */
export interface TournamentPlace extends BoardPlace {
  readonly id: string;
}

/** The part of a match that a move changes. */
export interface Progress {
  readonly revision: number;
  readonly ply: number;
  readonly status: MatchStatus;
  readonly offer: Offer | null;
  /** The offer that was declined last, until the next move or offer. */
  readonly declined?: Offer;
  /** The offers that have been made in this position, if any. Each player may make each kind only once in it. */
  readonly offersMade?: readonly Offer[];
  /** As they stood when the message was sent. */
  readonly times: Times | null;
}

/** A match as one viewer may see it. */
export interface MatchView extends Progress {
  readonly id: string;
  readonly game: string;
  readonly options: OptionValues;
  readonly clock: TimeControl | null;
  /** In milliseconds since 1970. */
  readonly createdAt: number | undefined;
  /** The viewer's own, or `null` for a spectator. */
  readonly seat: Seat | null;
  readonly names: BySeat<string>;
  readonly computers: BySeat<string | null>;
  /** The seat that the invite is for, until it is taken. */
  readonly openSeat: Seat | null;
  /** Whether both seats have been taken. A match that was aborted before that has no rematch. */
  readonly hasStarted?: boolean;
  readonly present: BySeat<boolean>;
  readonly history: readonly string[];
  readonly legalMoves: readonly string[];
  /** The move that the viewer has sealed, until it is played. */
  readonly sealedMove?: string;
  /** The score of the earlier matches of the series, by the seats of this one. */
  readonly score: Score;
  /** The id of the rematch, in which each player's token holds the other seat. */
  readonly next: string | null;
  /** Why the match is read-only, if it is. */
  readonly damage?: string;
  /** `damage`, with its code. */
  readonly damageProblem?: Problem;
  /** Says so if the game's file has changed since the match began, or the computer could not find a move. */
  readonly notice?: string;
  /** `notice` with its codes, without the computer's failure, which `hasBotFailed` gives. */
  readonly notices?: readonly Message[];
  /** The computer could not find a move, and waits for a take-back or the action `retry`. */
  readonly hasBotFailed?: true;
  /** In a game with secrets, where the history does not give the position: what the viewer sees. */
  readonly scene?: Scene;
  /** Set if the server has the game from a file, and not built in. */
  readonly isGameFile?: true;
  readonly tournament?: TournamentPlace;
  /** The tournament's organiser has paused play, and nobody can move. */
  readonly isPaused?: true;
}

/** A ply of a game with secrets, with the masked state that it led to. A client cannot work those out. */
export interface Step {
  readonly ply: Ply;
  /** After a `brief` hello, the older steps lack it. */
  readonly state?: unknown;
}

/** Some of a match's steps, each with its state. */
export interface StepPage {
  readonly revision: number;
  readonly steps: readonly Step[];
}

/** What a WebSocket adds in a game with secrets. */
export interface Steps {
  /** One for each entry of `history`, or of `moves`. */
  readonly steps?: readonly Step[];
  /** In a `state` after a `brief` hello: how many steps come before these, and are as they were last sent. */
  readonly stepsFrom?: number;
  readonly canTakeBack?: boolean;
}

export interface Created {
  readonly id: string;
  readonly seat: Seat;
  readonly token: string;
  readonly invite: string;
}

export type Joined = Pick<Created, 'seat' | 'token'>;

/** What the server sends over a WebSocket. The answer to a request carries its `key`. */
export type ServerMessage = { readonly key?: string } & (
  | ({ readonly type: 'state' } & MatchView & Steps)
  /** `moves` go on the end of the history. */
  | ({ readonly type: 'moves'; readonly moves: readonly string[] } & Progress & Steps)
  | { readonly type: 'presence'; readonly present: BySeat<boolean> }
  | { readonly type: 'refused'; readonly error: Problem }
  | { readonly type: 'pong' }
);

// What the server sends about a tournament.
import type { Problem } from '../core/result.ts';
import type { Scene } from '../core/scene.ts';
import type { BySeat } from '../core/seat.ts';
import type { Pairing, PlayerId } from '../tournament/board.ts';
import type { TournamentEvent, TournamentHeader } from '../tournament/events.ts';
import type { Standing } from '../tournament/standings.ts';
import type { LoggedRuling, Player, TournamentBoard } from '../tournament/tournament.ts';
import type { Progress } from './views.ts';

/** Who a token's holder is in a tournament. A spectator has neither field. */
export interface Role {
  /** For a player. */
  readonly player?: PlayerId;
  /** For the organiser: the code with which players join. */
  readonly code?: string;
}

export interface TournamentView extends TournamentHeader, Role {
  readonly id: string;
  readonly plannedRounds: number | null;
  readonly isLocked: boolean;
  readonly isPaused: boolean;
  readonly isOver: boolean;
  readonly computerLevel: string | null;
  readonly players: readonly Player[];
  readonly rounds: readonly (readonly TournamentBoard[])[];
  readonly standings: readonly Standing[];
  readonly rulings: readonly LoggedRuling[];
  /** For the organiser. */
  readonly apart?: readonly (readonly [PlayerId, PlayerId])[];
}

export interface CreatedTournament {
  readonly id: string;
  readonly code: string;
  /** The organiser's. */
  readonly token: string;
}

/** The next round as the server would pair it. Nothing has been stored. */
export interface ProposedRound {
  readonly round: number;
  readonly pairings: readonly Pairing[];
}

/** One game on the wall, as a spectator sees it. */
export interface BoardView extends Pick<Progress, 'ply' | 'status' | 'times'> {
  readonly match: string;
  readonly scene: Scene;
  readonly present: BySeat<boolean>;
}

/** What the server sends over a tournament's WebSocket: the log so far, and then whatever is added to it. */
export type TournamentServerMessage =
  | ({ readonly type: 'log'; readonly header: TournamentHeader; readonly events: readonly TournamentEvent[] } & Role)
  | { readonly type: 'events'; readonly events: readonly TournamentEvent[] }
  /** The games of the latest round that have changed. */
  | { readonly type: 'boards'; readonly boards: readonly BoardView[] }
  | { readonly type: 'refused'; readonly error: Problem }
  | { readonly type: 'pong' };

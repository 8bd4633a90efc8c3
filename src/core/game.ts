import type { Translations } from '../i18n/message.ts';
import type { Cursor } from './cursor.ts';
import type { PositionEditor } from './editor.ts';
import type { Exchange } from './exchange.ts';
import type { Guide } from './guide.ts';
import type { Network } from './network.ts';
import { type OptionSpecs, type OptionValues, resolveOptions } from './options.ts';
import type { Outcome } from './outcome.ts';
import type { Puzzle } from './puzzle.ts';
import type { Random } from './random.ts';
import type { Result } from './result.ts';
import type { Scene } from './scene.ts';
import type { SearchCursor } from './search-cursor.ts';
import type { BySeat, Seat } from './seat.ts';
import type { Secrets } from './secrets.ts';
import type { Setup } from './setup.ts';
import type { BuiltInSolverName, Solver } from './solver.ts';

/** Whose turn it is, or how the game ended. */
export type Status =
  { readonly kind: 'turn'; readonly seat: Seat } | { readonly kind: 'chance' } | ({ readonly kind: 'over' } & Outcome);

/** A match is `waiting` until both seats are taken. It is never at a chance turn, since dice are rolled at once. */
export type MatchStatus = Exclude<Status, { kind: 'chance' }> | { readonly kind: 'waiting' };

/** How a move is stored, shown and made. */
export interface MoveInfo {
  /** Unique in its position, and stored in logs, so it must not change between releases. */
  readonly id: string;
  /** What a move list shows. */
  readonly label: string;
  /** What a person touches to make the move, in order: cells, columns, or words that become buttons. */
  readonly picks: readonly string[];
  /** The cells that each moving piece passes, for arrows on the board. The default is one path, through `picks`. */
  readonly paths?: readonly (readonly string[])[];
  /** One sentence on what the move does, shown beside its button. */
  readonly help?: string;
  /** The move in words, for a screen reader, where the label is a code. */
  readonly speech?: string;
  /** Its number in a move list, for a game that numbers both sides' moves together. */
  readonly number?: number;
  /** For a chance outcome: move lists show it with the next move, like a roll in backgammon, not the previous one. */
  readonly startsTurn?: boolean;
}

/** A way to make a legal move, besides its own `picks`. */
export interface OtherPicks<Move = unknown> {
  readonly move: Move;
  readonly picks: readonly string[];
}

/** A move or a chance outcome that was played. */
export interface Ply extends Omit<MoveInfo, 'picks' | 'paths' | 'help'> {
  /** `null` for a chance outcome. */
  readonly seat: Seat | null;
}

/** A game under fixed options, as pure functions. States and moves are plain JSON and are never modified. */
export interface Rules<State = unknown, Move = unknown> {
  readonly initial: State;
  status(state: State): Status;
  /** The only statement of legality. Empty exactly when the game is over. */
  moves(state: State): readonly Move[];
  /** The state after a move that `moves` listed. */
  apply(state: State, move: Move): State;
  describe(state: State, move: Move): MoveInfo;
  scene(state: State): Scene;
  /** The scene in the middle of a move, for the player who has made its first picks. */
  preview?(state: State, picks: readonly string[]): Scene;
  /** More ways to pick the legal moves, for a move whose steps can be taken in any order. */
  otherPicks?(state: State): readonly OtherPicks<Move>[];
  /** Reads friendlier input than ids, and says why a move is refused. It must accept every legal move's id. */
  parse?(state: State, text: string): Result<Move>;
  /** On a chance turn, a weight for each of `moves`. Without it, all outcomes are equally likely. */
  chances?(state: State): readonly number[];
  /** A faster way through the same moves. It may go on where a rule about repetition or length ends a match. */
  cursor?(state: State): Cursor;
  /** How far seat 0 is ahead, where 100 is a clear lead. With it, the computer searches by alpha-beta. */
  evaluate?(state: State): number;
  /** A faster way to give an evaluation, with hints for the search. Only built-in games are given a `network`. */
  searchCursor?(state: State, network?: Network): SearchCursor;
  /** @internal Names a neural network that comes with the bots, since it is too large to load along with the rules. */
  readonly networkName?: 'chess';
  /** @internal Set if a large lead in the evaluation often comes to nothing, so that only a proof is certain. */
  readonly hasRoughEvaluation?: boolean;
  /** @internal Set where a win is called a mate. */
  readonly isWonByMate?: boolean;
  /** @internal The skill of each of the ten levels, as `npm run train -- levels` has fitted it for this game. */
  readonly levelSkills?: readonly number[];
  /**
   * A quick choice of a legal move, for the random games (playouts) by which the computer plays a game that has no
   * evaluation. With `undefined`, any legal move is chosen.
   */
  playoutMove?(state: State, random: Random): Move | undefined;
  /** Perfect play, which the computer tries before it searches. */
  readonly solver?: Solver<State, Move> | BuiltInSolverName;
  /** Reads a position in the game's own notation. With `undefined`, the text is read as a list of moves instead. */
  position?(text: string): Result<State> | undefined;
  readonly editor?: PositionEditor<State>;
  /** Whether a seat could still win by some series of moves. If not, the other's running out of time is a draw. */
  couldWin?(state: State, seat: Seat): boolean;
  /** Why a player may claim a draw here, if one may. */
  drawClaim?(state: State): string | undefined;
  /**
   * Whether both players choose at once here. The move of the player whose turn it is must be secret, and be followed
   * by the other's turn. That player may then seal a move early, which is kept secret and played when their turn comes.
   */
  isSimultaneous?(state: State): boolean;
  readonly secrets?: Secrets<State, Move>;
  readonly setup?: Setup<State, Move>;
}

/** What a list of games shows, without the rules. */
export interface GameInfo {
  readonly id: string;
  readonly title: string;
  /** One sentence on how to win. */
  readonly summary?: string;
  /** What each seat plays: "Red" and "Black". */
  readonly sides?: BySeat<string>;
  /**
   * How a table at one screen opens. `prompts` offers a game and then asks for each name, and `form` asks for the names
   * and the options together. Without it, play starts at once.
   */
  readonly opening?: 'prompts' | 'form';
  /** With `dialog`, a table at one screen announces the result in a dialog, and starts again when that is closed. */
  readonly closing?: 'dialog';
  /** The game's own text in other languages. The web app shows it to those who read one of them. */
  readonly translations?: Translations | undefined;
}

/** A game. Written without type arguments, it stands for any game. */
export interface Game<Options = OptionValues, State = unknown, Move = unknown> extends GameInfo {
  readonly options: OptionSpecs<Options>;
  /** Receives options that already fit their declarations, and refuses combinations that make no game. */
  create(options: Options): Result<Rules<State, Move>>;
  readonly exchange?: Exchange;
  /** How to play under some options, which already fit their declarations. */
  guide?(options: Options): Guide;
  /** What `twoply puzzles` has found. Without them, the puzzle page looks for some while the player waits. */
  readonly puzzles?: readonly Puzzle[];
  /** @internal A rough Elo rating for each of the ten levels, as `npm run train -- ratings` has measured it. */
  readonly levelRatings?: readonly number[];
  /** A hash of a game file. A match records it, and tells the players if the file has since changed. */
  readonly edition?: string;
}

/** A game's rules under the given options, with defaults for the rest. */
export function createRules<Options, State, Move>(
  game: Game<Options, State, Move>,
  options?: Partial<NoInfer<Options>>,
): Result<Rules<State, Move>> {
  const resolved = resolveOptions<Options>(game.options, options);
  return resolved.ok ? game.create(resolved.value) : resolved;
}

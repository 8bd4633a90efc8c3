import type { Game, MoveInfo, Rules, Status } from '../core/game.ts';
import { describeMoves, parseMove, randomMove } from '../core/moves.ts';
import { type OptionValues, resolveOptions } from '../core/options.ts';
import type { Random } from '../core/random.ts';
import { fail, ok, type Problem, type Result } from '../core/result.ts';
import type { Scene } from '../core/scene.ts';
import { type BySeat, SEATS, type Seat } from '../core/seat.ts';
import { plainText, quote } from '../core/text.ts';
import { cleanName, displayNames } from './names.ts';
import {
  type Happening,
  type MatchEvent,
  type MatchRecord,
  parseRecord,
  RECORD_VERSION,
  recordedMoves,
  recordedNames,
  recordedOutcome,
} from './record.ts';

/** Where a match gets time and randomness. It does no I/O of its own. */
export interface Surroundings {
  /** Milliseconds since 1970. The default is `Date.now`. */
  readonly now?: () => number;
  /** The default is `Math.random`. */
  readonly random?: Random;
}

export interface MatchSetup<Options = OptionValues> extends Surroundings {
  readonly options?: Partial<Options>;
  readonly names?: BySeat<string>;
}

/** A move or a chance outcome that was played. */
export interface Ply {
  readonly id: string;
  readonly label: string;
  /** `null` for a chance outcome. */
  readonly seat: Seat | null;
}

/** The referee of one game between two seats. Its log is the match; the state is a replay of it. */
export class Match<Options = OptionValues, State = unknown, Move = unknown> {
  readonly game: Game<Options, State, Move>;
  readonly options: Options;
  readonly rules: Rules<State, Move>;
  private readonly now: () => number;
  private readonly random: Random;
  private readonly events: MatchEvent[] = [];
  private readonly plies: Ply[] = [];
  /** The state before each ply, then the current one. */
  private readonly states: State[];
  private replayProblem: Problem | undefined;

  private constructor(
    game: Game<Options, State, Move>,
    options: Options,
    rules: Rules<State, Move>,
    { now = Date.now, random = Math.random }: Surroundings,
  ) {
    this.game = game;
    this.options = options;
    this.rules = rules;
    this.now = now;
    this.random = random;
    this.states = [rules.initial];
  }

  /** Starts a match. */
  static create<Options, State, Move>(
    game: Game<Options, State, Move>,
    setup: MatchSetup<NoInfer<Options>> = {},
  ): Result<Match<Options, State, Move>> {
    const match = Match.prepare(game, setup.options, setup);
    if (!match.ok) return match;
    for (const seat of SEATS) {
      const named = match.value.join(seat, setup.names?.[seat] ?? '');
      if (!named.ok) return named;
    }
    match.value.settle();
    return match;
  }

  /** Opens a stored match. If one of its moves is no longer legal, it opens read-only: see `damage`. */
  static open<Options, State, Move>(
    game: Game<Options, State, Move>,
    stored: unknown,
    surroundings: Surroundings = {},
  ): Result<Match<Options, State, Move>> {
    const record = parseRecord(stored);
    if (!record.ok) return record;
    if (record.value.game !== game.id) {
      return fail('wrong-game', `It holds a game of ${quote(record.value.game)}, not ${quote(game.id)}.`);
    }
    const match = Match.prepare(game, record.value.options, surroundings);
    if (match.ok) match.value.replay(record.value.events);
    return match;
  }

  private static prepare<Options, State, Move>(
    game: Game<Options, State, Move>,
    given: unknown,
    surroundings: Surroundings,
  ): Result<Match<Options, State, Move>> {
    const options = resolveOptions<Options>(game.options, given);
    if (!options.ok) return options;
    const rules = game.create(options.value);
    return rules.ok ? ok(new Match(game, options.value, rules.value, surroundings)) : rules;
  }

  get state(): State {
    return this.states.at(-1) as State;
  }

  /** Never a chance turn, since the match rolls at once. A stored result stands even if the rules have changed. */
  get status(): Status {
    const outcome = recordedOutcome(this.events);
    return outcome ? { kind: 'over', winner: outcome.winner, reason: plainText(outcome.reason) } : this.ruling;
  }

  get scene(): Scene {
    return this.rules.scene(this.state);
  }

  /** The players' names as they are shown: never blank, and never the same. */
  get names(): BySeat<string> {
    return displayNames(recordedNames(this.events));
  }

  /** Every move and chance outcome that was not taken back. */
  get history(): readonly Ply[] {
    return [...this.plies];
  }

  get legalMoves(): readonly MoveInfo[] {
    return this.replayProblem || this.status.kind !== 'turn' ? [] : describeMoves(this.rules, this.state);
  }

  /** Why a stored match is read-only. Its state is the last legal one, and its history is whole. */
  get damage(): Problem | undefined {
    return this.replayProblem;
  }

  /** Everything to store, as plain JSON. `Match.open` reads it back. */
  get record(): MatchRecord {
    const options = this.options as OptionValues;
    return { version: RECORD_VERSION, game: this.game.id, options, events: [...this.events] };
  }

  get canUndo(): boolean {
    return this.undoProblem() === undefined;
  }

  /** Names a seat, or renames it. */
  join(seat: Seat, name: string): Result<string> {
    const cleaned = cleanName(name);
    if (!cleaned.ok) return cleaned;
    this.log({ type: 'join', seat, name: cleaned.value });
    return ok(this.names[seat]);
  }

  /** Plays a move, given by its id or as a person would type it. With `seat`, it is refused out of turn. */
  play(text: string, seat?: Seat): Result<Ply> {
    if (this.replayProblem) return { ok: false, error: this.replayProblem };
    const { status } = this;
    if (status.kind !== 'turn') return fail('game-over', 'The game is over.');
    if (seat !== undefined && seat !== status.seat) return fail('out-of-turn', 'It is not your turn.');
    const move = parseMove(this.rules, this.state, text);
    if (!move.ok) return move;
    const ply = this.advance(move.value, status.seat);
    this.log({ type: 'move', move: ply.id });
    this.settle();
    return ok(ply);
  }

  /** Takes back the last move, and returns it. A roll is never taken back. */
  undo(): Result<Ply> {
    const error = this.undoProblem();
    if (error) return { ok: false, error };
    const ply = this.plies.pop() as Ply;
    this.states.pop();
    this.log({ type: 'takeback', ply: this.plies.length });
    return ok(ply);
  }

  private get ruling(): Status {
    return this.rules.status(this.state);
  }

  private undoProblem(): Problem | undefined {
    if (this.replayProblem) return this.replayProblem;
    const last = this.plies.at(-1);
    if (!last) return { code: 'nothing-to-undo', message: 'There is no move to take back.' };
    return last.seat === null ? { code: 'undo-roll', message: 'A roll cannot be taken back.' } : undefined;
  }

  private log(happening: Happening): void {
    this.events.push({ ...happening, at: this.now() });
  }

  private advance(move: Move, seat: Seat | null): Ply {
    const { id, label } = this.rules.describe(this.state, move);
    const ply = { id, label, seat };
    this.states.push(this.rules.apply(this.state, move));
    this.plies.push(ply);
    return ply;
  }

  /** Rolls until it is a seat's turn, and logs the result if the game is over. */
  private settle(): void {
    while (this.ruling.kind === 'chance') {
      const ply = this.advance(randomMove(this.rules, this.state, this.random), null);
      this.log({ type: 'chance', move: ply.id });
    }
    const { ruling } = this;
    if (ruling.kind === 'over') this.log({ type: 'result', winner: ruling.winner, reason: ruling.reason });
  }

  private replay(events: readonly MatchEvent[]): void {
    for (const event of events) this.events.push(event);
    for (const { type, move } of recordedMoves(events)) {
      this.replayProblem ??= this.replayMove(type, move);
      if (this.replayProblem) this.plies.push({ id: move, label: plainText(move), seat: null });
    }
    if (!this.replayProblem && !recordedOutcome(events)) this.settle();
  }

  private replayMove(type: 'move' | 'chance', id: string): Problem | undefined {
    const { ruling } = this;
    const move =
      ruling.kind !== 'over' && (ruling.kind === 'chance') !== (type === 'chance')
        ? fail('illegal-move', type === 'chance' ? 'No roll is due.' : 'A roll is due.')
        : parseMove(this.rules, this.state, id);
    if (!move.ok) {
      const place = `move ${this.plies.length + 1}, ${quote(id)}`;
      return { code: 'read-only', message: `This game is read-only from ${place}: ${move.error.message}` };
    }
    this.advance(move.value, ruling.kind === 'turn' ? ruling.seat : null);
    return undefined;
  }
}

import type { MoveInfo, Rules, Status } from '../core/game.ts';
import { describeMoves } from '../core/moves.ts';
import { type Failure, fail } from '../core/result.ts';
import type { Scene } from '../core/scene.ts';
import type { Seat } from '../core/seat.ts';

/** A move or a chance outcome that was played. */
export interface Ply extends Omit<MoveInfo, 'picks' | 'help'> {
  /** `null` for a chance outcome. */
  readonly seat: Seat | null;
}

/** One line of play, with the state at each point of it. It judges nothing and rolls nothing. */
export class Timeline<State = unknown, Move = unknown> {
  readonly plies: Ply[] = [];
  readonly rules: Rules<State, Move>;
  /** The state before each ply, then the current one. */
  private readonly states: State[];

  constructor(rules: Rules<State, Move>) {
    this.rules = rules;
    this.states = [rules.initial];
  }

  get state(): State {
    return this.states.at(-1) as State;
  }

  /** What the rules say of the current state. */
  get ruling(): Status {
    return this.rules.status(this.state);
  }

  /** The state after the first `ply` plies. */
  stateAt(ply: number): State {
    return this.states[ply] ?? this.state;
  }

  sceneAt(ply: number): Scene {
    return this.rules.scene(this.stateAt(ply));
  }

  movesAt(ply: number): readonly MoveInfo[] {
    return describeMoves(this.rules, this.stateAt(ply));
  }

  advance(move: Move): Ply {
    const { ruling, state } = this;
    const { picks, help, ...described } = this.rules.describe(state, move);
    const ply = { ...described, seat: ruling.kind === 'turn' ? ruling.seat : null };
    this.states.push(this.rules.apply(state, move));
    this.plies.push(ply);
    return ply;
  }

  /** Where one of some seats last moved, or -1. */
  lastMoveOf(seats: readonly Seat[]): number {
    return this.plies.findLastIndex(({ seat }) => seat !== null && seats.includes(seat));
  }

  /** Why the plies from a place that `lastMoveOf` gave cannot be taken back. */
  whyNoCut(start: number): Failure | undefined {
    const hasRoll = this.plies.slice(Math.max(start, 0)).some(({ seat }) => seat === null);
    if (hasRoll) return fail('undo-roll', 'A roll cannot be taken back.');
    return start < 0 ? fail('nothing-to-undo', 'There is no move to take back.') : undefined;
  }

  /** Keeps the first `length` plies, and returns the rest. */
  cut(length: number): Ply[] {
    this.states.splice(length + 1);
    return this.plies.splice(length);
  }
}

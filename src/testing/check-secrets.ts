import type { Rules } from '../core/game.ts';
import { randomMove } from '../core/moves.ts';
import type { Random } from '../core/random.ts';
import { type Secrets, VIEWERS, type Viewer } from '../core/secrets.ts';
import { quote } from '../core/text.ts';
import { demand } from './broken-rule.ts';
import { checkScene } from './check-scene.ts';
import { findDifference, findNonJson, sameJson } from './json.ts';

/** How many other moves each move is compared with. */
const RIVALS = 3;

const nameOf = (viewer: Viewer): string => (viewer === null ? 'a spectator' : `seat ${viewer}`);

/**
 * Looks for leaks, by comparing worlds that a viewer must not be able to tell apart: the real one with a sample of it,
 * and one secret move with another.
 */
export class SecretsCheck<State, Move> {
  private readonly rules: Rules<State, Move>;
  private readonly secrets: Secrets<State, Move>;

  constructor(rules: Rules<State, Move>, secrets: Secrets<State, Move>) {
    this.rules = rules;
    this.secrets = secrets;
  }

  /** Whether some viewer knows less than all of a state. */
  hidesAnything(state: State): boolean {
    return !sameJson(this.secrets.mask(state, null), state);
  }

  checkPosition(state: State, random: Random): void {
    const { rules, secrets } = this;
    const status = rules.status(state);
    for (const viewer of VIEWERS) {
      const who = nameOf(viewer);
      const masked = secrets.mask(state, viewer);
      const flaw = findNonJson(masked, 'state');
      demand(flaw === undefined, `A masked state must be plain JSON, but ${flaw}.`);
      demand(sameJson(secrets.mask(masked, viewer), masked), `Masking a state twice for ${who} changes it again.`);
      demand(sameJson(rules.status(masked), status), `The state that ${who} sees has another status.`);
      checkScene(rules.scene(masked));
      if (status.kind === 'turn' && status.seat === viewer) {
        demand(sameJson(rules.moves(masked), rules.moves(state)), `The legal moves of ${who} depend on a secret.`);
      }
      if (status.kind === 'over') continue;
      const twin = secrets.sample(masked, viewer, random);
      const misfit = findDifference(secrets.mask(twin, viewer), masked, 'state');
      demand(misfit === undefined, `A sample for ${who} does not fit what they see, at ${misfit}.`);
      const excess = findDifference(secrets.mask(twin, null), secrets.mask(state, null), 'state');
      demand(excess === undefined, `A spectator sees what ${who} may not, at ${excess}.`);
    }
  }

  checkMove(state: State, move: Move, random: Random): void {
    const { rules, secrets } = this;
    const isShown = (viewer: Viewer): boolean => secrets.maskMove?.(state, move, viewer) === undefined;
    const id = quote(rules.describe(state, move).id);
    demand(!isShown(null) || VIEWERS.every(isShown), `A spectator sees the move ${id}, which a player may not.`);
    const rivals = Array.from({ length: RIVALS }, () => randomMove(rules, state, random));
    for (const viewer of VIEWERS) {
      for (const rival of rivals) this.compareMoves(state, move, rival, viewer);
      this.compareWithSample(state, secrets.sample(secrets.mask(state, viewer), viewer, random), move, viewer);
    }
  }

  /** The history and the state must hide the same things. */
  private compareMoves(state: State, move: Move, rival: Move, viewer: Viewer): void {
    const { rules, secrets } = this;
    const [next, otherNext] = [rules.apply(state, move), rules.apply(state, rival)];
    if (sameJson(next, otherNext)) return;
    const seen = findDifference(secrets.mask(next, viewer), secrets.mask(otherNext, viewer), 'state');
    const isToldApart = !sameJson(this.told(state, move, viewer), this.told(state, rival, viewer));
    if (isToldApart === (seen !== undefined)) return;
    const moves = [move, rival].map((each) => quote(rules.describe(state, each).id)).join(' from ');
    demand(
      !isToldApart,
      `The history lets ${nameOf(viewer)} tell ${moves}, though the state hides it. Use maskMove(), or if the move is public, keep it in the state.`,
    );
    const hasCause = this.mayShow(state, move, next, viewer) || this.mayShow(state, rival, otherNext, viewer);
    demand(
      hasCause,
      `The history hides a move, but mask() lets ${nameOf(viewer)} tell ${moves}, at ${seen}. If that is meant, have reveals() say so.`,
    );
  }

  /** The same move in two worlds that look alike must leave them alike, unless it is one that reveals. */
  private compareWithSample(state: State, twin: State, move: Move, viewer: Viewer): void {
    const { rules, secrets } = this;
    if (!rules.moves(twin).some((each) => sameJson(each, move))) return;
    const [next, twinNext] = [rules.apply(state, move), rules.apply(twin, move)];
    const seen = findDifference(secrets.mask(next, viewer), secrets.mask(twinNext, viewer), 'state');
    const id = quote(rules.describe(state, move).id);
    if (seen === undefined) {
      const told = findDifference(this.told(state, move, viewer), this.told(twin, move, viewer), 'move');
      demand(told === undefined, `describe() gives a secret away to ${nameOf(viewer)} for ${id}, at ${told}.`);
      return;
    }
    const mayReveal = (before: State, after: State): boolean =>
      rules.status(before).kind === 'chance' ||
      rules.status(after).kind === 'over' ||
      (secrets.reveals?.(before, move) ?? true);
    const complaint = `The move ${id} shows ${nameOf(viewer)} a secret, at ${seen}, but reveals() denies it.`;
    demand(mayReveal(state, next) || mayReveal(twin, twinNext), complaint);
  }

  /** A secret move may still show itself by ending the game, or by setting off a declared reveal. */
  private mayShow(state: State, move: Move, next: State, viewer: Viewer): boolean {
    const { rules, secrets } = this;
    if (rules.status(next).kind === 'over' || secrets.reveals?.(state, move)) return true;
    // Once everything is out, as when the second of two sealed bids is in, there is nothing left to leak.
    return this.hidesAnything(state) && sameJson(secrets.mask(next, viewer), next) && !this.hidesAnything(next);
  }

  /** What a viewer's history says of a move. */
  private told(state: State, move: Move, viewer: Viewer): unknown {
    const { picks, help, ...described } = this.rules.describe(state, move);
    const label = this.secrets.maskMove?.(state, move, viewer);
    return label === undefined ? described : { label, number: described.number };
  }
}

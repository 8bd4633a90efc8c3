import type { MoveInfo, Rules, Status } from '../core/game.ts';
import { cellsOf } from '../core/layouts.ts';
import { describeMoves, parseMove } from '../core/moves.ts';
import type { Outcome } from '../core/outcome.ts';
import { choose, type Random } from '../core/random.ts';
import type { Scene } from '../core/scene.ts';
import { SEATS } from '../core/seat.ts';
import { maskForMover, maskState } from '../core/secrets.ts';
import { previewSetup } from '../core/setup.ts';
import { quote } from '../core/text.ts';
import { isObject } from '../match/record.ts';
import { piecesByCell } from '../view/arrange.ts';
import { otherWaysToPick } from '../view/mid-move.ts';
import { checkScene } from './check-scene.ts';
import { findNonJson, jsonRoundTrip, sameJson } from './json.ts';
import { assertRule, RuleViolation } from './rule-violation.ts';

/** Input that every game must refuse, unless it happens to be the id of a legal move. */
const JUNK = ['', '?', 'no such move', 'z999', '-1', '__proto__', 'constructor', '\u001b[2J', '🙂', 'x'.repeat(999)];

/** Parsing back every move takes quadratic time, so beyond this many moves only a random sample is checked. */
const MAX_PARSED = 40;

function assertJson(value: unknown, name: string): void {
  const found = findNonJson(value, name);
  assertRule(found === undefined, `A ${name} must be plain JSON, but ${found}.`);
}

/**
 * Checks everything that must hold in one position.
 * `earlierIds` were legal in other positions, which makes them the likeliest wrong input in this one.
 */
export function checkPosition<State, Move>(
  rules: Rules<State, Move>,
  state: State,
  earlierIds: readonly string[],
  random: Random,
): void {
  assertJson(state, 'state');
  const copy = jsonRoundTrip(state);
  /** Passes on a method's result, after checking that the call left the state as it was. */
  const unmodified = <Value>(method: string, value: Value): Value => {
    assertRule(sameJson(state, copy), `${method}() modified the state that it was given.`);
    return value;
  };

  const status = unmodified('status', rules.status(state));
  const moves = unmodified('moves', rules.moves(state));
  assertRule(Array.isArray(moves), 'moves() must give a list.');
  checkStatus(status, moves.length);
  assertJson(moves, 'move');
  const isDescribed = moves.slice(0, 1).every((move) => typeof rules.describe(state, move) === 'object');
  assertRule(isDescribed, 'describe() must give an object with an id, a label and picks.');
  const infos = unmodified('describe', describeMoves(rules, state));
  checkDescriptions(infos);
  const known = maskForMover(rules, state);
  const others = status.kind === 'turn' ? unmodified('otherPicks', otherWaysToPick(rules, known)) : [];
  const unlisted = others.find((other) => !infos.some(({ id }) => id === other.id));
  assertRule(!unlisted, `otherPicks() gave the move ${quote(unlisted?.id ?? '')}, which moves() does not list.`);
  checkPicks([...infos, ...others]);
  if (status.kind === 'turn' && rules.preview)
    unmodified('preview', checkPreview(rules, known, choose([...infos, ...others], random)));
  const scene = unmodified('scene', rules.scene(state));
  checkScene(scene);
  if (status.kind === 'chance') checkChances(unmodified('chances', rules.chances?.(state)), moves.length);

  const lead = status.kind === 'over' ? undefined : unmodified('evaluate', rules.evaluate?.(state));
  assertRule(
    !rules.evaluate || status.kind === 'over' || Number.isFinite(lead),
    `evaluate() gave ${lead}, not a number.`,
  );
  const claim = unmodified('drawClaim', rules.drawClaim?.(maskState(rules, state, null)));
  assertRule(typeof (claim ?? '') === 'string', 'drawClaim() must give a reason, or nothing.');
  for (const seat of SEATS) unmodified('couldWin', rules.couldWin?.(state, seat));
  unmodified('setup', checkSetups(rules, state, random));

  const sample = moves.length > MAX_PARSED ? Array.from({ length: MAX_PARSED }, () => choose(moves, random)) : moves;
  unmodified('parse', checkParsing(rules, state, sample, earlierIds));
  for (const move of sample) {
    const next = rules.apply(state, move);
    if (!sameJson(state, copy)) {
      throw new RuleViolation(
        `apply() modified the state that it was given, for ${quote(rules.describe(copy, move).id)}.`,
      );
    }
    assertJson(next, 'state');
    const again = rules.apply(copy, jsonRoundTrip(move));
    assertRule(
      sameJson(next, again),
      `apply() gave two different states for ${quote(rules.describe(state, move).id)}.`,
    );
  }
  assertRule(
    sameJson([status, infos, scene], [rules.status(copy), describeMoves(rules, copy), rules.scene(copy)]),
    'The rules treat a state differently after a trip through JSON.',
  );
}

function checkStatus(status: Status, moveCount: number): void {
  assertRule(typeof status === 'object' && status !== null, 'status() must give an object.');
  if (status.kind === 'over') {
    checkOutcome(status);
    assertRule(moveCount === 0, 'The game is over, but moves() is not empty.');
    return;
  }
  const isTurn = status.kind === 'turn' && [0, 1].includes(status.seat);
  assertRule(isTurn || status.kind === 'chance', "A status must be seat 0's turn, seat 1's turn, chance or over.");
  assertRule(moveCount > 0, 'moves() is empty, but the game is not over.');
}

/** An outcome is stored in the match's record and sent to other devices, so all of it must survive JSON. */
function checkOutcome({ winner, reason, code, params }: Outcome): void {
  assertRule([0, 1, null].includes(winner), 'The winner must be 0, 1 or null.');
  assertRule(typeof reason === 'string' && reason !== '', 'A finished game must give a reason.');
  assertRule(code === undefined || typeof code === 'string', "An outcome's code must be text.");
  if (params === undefined) return;
  assertRule(isObject(params), "An outcome's params must be an object.");
  const nonJson = findNonJson(params, 'params');
  assertRule(nonJson === undefined, `An outcome's params must be plain JSON, but ${nonJson}.`);
}

function checkDescriptions(infos: readonly MoveInfo[]): void {
  const ids = new Set<string>();
  for (const { id, label, picks, paths = [] } of infos) {
    assertRule(
      Array.isArray(paths) && paths.every(Array.isArray),
      `The paths of ${quote(String(id))} must be lists of cells.`,
    );
    assertRule(typeof id === 'string' && /^\S+$/.test(id), 'A move id must be text with no spaces.');
    assertRule(!ids.has(id), `Two moves share the id ${quote(id)}.`);
    assertRule(typeof label === 'string' && label !== '', `The move ${quote(id)} has no label.`);
    assertRule(
      Array.isArray(picks) && picks.length > 0,
      `The move ${quote(id)} has no picks. Even a chance outcome needs one, such as its id.`,
    );
    ids.add(id);
  }
}

/** The preview after each pick of one move but its last. */
function checkPreview<State>(rules: Rules<State>, state: State, { picks }: MoveInfo): void {
  for (let count = 1; count < picks.length; count++) checkScene(rules.preview?.(state, picks.slice(0, count)) as Scene);
}

function checkPicks(infos: readonly MoveInfo[]): void {
  const paths = new Set<string>();
  for (const { id, picks } of infos) {
    if (paths.has(picks.join('\n'))) throw new RuleViolation(`The move ${quote(id)} has the same picks as another.`);
    paths.add(picks.join('\n'));
  }
  for (const { id, picks } of infos) {
    const shadowed = picks.some((_, count) => count > 0 && paths.has(picks.slice(0, count).join('\n')));
    if (shadowed)
      throw new RuleViolation(`Nobody could pick the move ${quote(id)}: its first picks already make another move.`);
  }
}

function checkChances(weights: readonly number[] | undefined, moveCount: number): void {
  if (!weights) return;
  assertRule(weights.length === moveCount, `chances() gave ${weights.length} weights for ${moveCount} moves.`);
  assertRule(
    weights.every((weight) => Number.isFinite(weight) && weight > 0),
    'Every weight from chances() must be above zero.',
  );
}

/** Each seat that has yet to arrange its pieces must be able to, whoever's turn it is. */
function checkSetups<State, Move>(rules: Rules<State, Move>, state: State, random: Random): void {
  const status = rules.status(state);
  for (const seat of SEATS) {
    if (!rules.setup?.isDue(state, seat) || status.kind === 'over') continue;
    const draft = rules.setup.suggest(state, seat, random);
    assertJson(draft, 'move');
    const scene = previewSetup(rules, state, seat, draft);
    checkScene(scene);
    const cells = [...piecesByCell(scene, seat).keys()];
    assertRule(cells.length > 0, `An arrangement of seat ${seat} puts no piece on the board.`);
    const free = (scene.board ? cellsOf(scene.board) : [])
      .map(({ name }) => name)
      .filter((name) => !cells.includes(name));
    const changed = [
      rules.setup.swap(draft, choose(cells, random), choose(cells, random)),
      free.length > 0 ? rules.setup.place?.(draft, choose(cells, random), choose(free, random)) : undefined,
      rules.setup.turn?.(draft, choose(cells, random)),
    ].flatMap((result) => (result?.ok ? [result.value] : []));
    for (const arrangement of changed) checkScene(previewSetup(rules, state, seat, arrangement));
    if (status.kind !== 'turn' || status.seat !== seat) continue;
    for (const arrangement of [draft, ...changed]) checkId(rules, state, arrangement);
  }
}

function checkId<State, Move>(rules: Rules<State, Move>, state: State, move: Move): void {
  const { id } = rules.describe(state, move);
  const parsed = parseMove(rules, state, id);
  assertRule(parsed.ok && sameJson(parsed.value, move), `The id ${quote(id)} does not parse back to its move.`);
}

function checkParsing<State, Move>(
  rules: Rules<State, Move>,
  state: State,
  sample: readonly Move[],
  earlierIds: readonly string[],
): void {
  for (const move of sample) checkId(rules, state, move);
  const legal = rules.moves(state);
  const status = rules.status(state);
  // A setup can be legal without being in the list of moves, so only junk is tried while one is due.
  const isSetup = status.kind === 'turn' && rules.setup?.isDue(state, status.seat);
  for (const text of isSetup ? JUNK : [...JUNK, ...earlierIds]) {
    const parsed = parseMove(rules, state, text);
    if (parsed.ok) {
      const isLegal = legal.some((move) => sameJson(move, parsed.value));
      assertRule(isLegal, `parse() accepted ${quote(text)}, which is not a legal move.`);
      const isJunk = JUNK.includes(text) && rules.describe(state, parsed.value).id !== text;
      assertRule(!isJunk, `parse() accepted the junk ${quote(text)}.`);
    } else {
      assertRule(Boolean(parsed.error.code && parsed.error.message), `${quote(text)} was refused with no reason.`);
    }
  }
}

import { parseCell } from '../core/cell.ts';
import type { MoveInfo, Rules, Status } from '../core/game.ts';
import { describeMoves, parseMove } from '../core/moves.ts';
import { choose, type Random } from '../core/random.ts';
import type { Scene } from '../core/scene.ts';
import { quote } from '../core/text.ts';
import { findNonJson, sameJson, throughJson } from './json.ts';

const JUNK = ['', '?', 'no such move', 'z999', '-1', '__proto__', 'constructor', '\u001b[2J', '🙂', 'x'.repeat(999)];

/** Parsing every move of a wide position back would make the check quadratic, so wide ones are sampled. */
const MAX_PARSED = 40;

/** A rule that a game broke. Anything else that is thrown came from the game's own code. */
export class BrokenRule extends Error {}

export function demand(holds: boolean, complaint: string): asserts holds {
  if (!holds) throw new BrokenRule(complaint);
}

function demandJson(value: unknown, name: string): void {
  const found = findNonJson(value, name);
  demand(found === undefined, `A ${name} must be plain JSON, but ${found}.`);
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
  demandJson(state, 'state');
  const copy = throughJson(state);
  const unmodified = <Value>(method: string, value: Value): Value => {
    demand(sameJson(state, copy), `${method}() modified the state that it was given.`);
    return value;
  };

  const status = unmodified('status', rules.status(state));
  const moves = unmodified('moves', rules.moves(state));
  checkStatus(status, moves.length);
  demandJson(moves, 'move');
  const infos = unmodified('describe', describeMoves(rules, state));
  checkDescriptions(infos);
  const scene = unmodified('scene', rules.scene(state));
  checkScene(scene);
  if (status.kind === 'chance') checkChances(unmodified('chances', rules.chances?.(state)), moves.length);

  const sample = moves.length > MAX_PARSED ? Array.from({ length: MAX_PARSED }, () => choose(moves, random)) : moves;
  unmodified('parse', checkParsing(rules, state, sample, earlierIds));
  for (const move of sample) {
    const next = unmodified('apply', rules.apply(state, move));
    demandJson(next, 'state');
    const again = rules.apply(copy, throughJson(move));
    demand(sameJson(next, again), `apply() gave two different states for ${quote(rules.describe(state, move).id)}.`);
  }
  demand(
    sameJson([status, infos, scene], [rules.status(copy), describeMoves(rules, copy), rules.scene(copy)]),
    'The rules treat a state differently after a trip through JSON.',
  );
}

function checkStatus(status: Status, moveCount: number): void {
  if (status.kind === 'over') {
    demand([0, 1, null].includes(status.winner), 'The winner must be 0, 1 or null.');
    demand(typeof status.reason === 'string' && status.reason !== '', 'A finished game must give a reason.');
    demand(moveCount === 0, 'The game is over, but moves() is not empty.');
    return;
  }
  const isTurn = status.kind === 'turn' && [0, 1].includes(status.seat);
  demand(isTurn || status.kind === 'chance', "A status must be seat 0's turn, seat 1's turn, chance or over.");
  demand(moveCount > 0, 'moves() is empty, but the game is not over.');
}

function checkDescriptions(infos: readonly MoveInfo[]): void {
  const ids = new Set<string>();
  const paths = new Set<string>();
  for (const { id, label, picks } of infos) {
    demand(typeof id === 'string' && /^\S+$/.test(id), 'A move id must be text with no spaces.');
    demand(!ids.has(id), `Two moves share the id ${quote(id)}.`);
    demand(typeof label === 'string' && label !== '', `The move ${quote(id)} has no label.`);
    demand(Array.isArray(picks) && picks.length > 0, `The move ${quote(id)} has no picks.`);
    demand(!paths.has(picks.join('\n')), `The move ${quote(id)} has the same picks as another.`);
    ids.add(id);
    paths.add(picks.join('\n'));
  }
  for (const { id, picks } of infos) {
    const shadowed = picks.some((_, count) => count > 0 && paths.has(picks.slice(0, count).join('\n')));
    demand(!shadowed, `Nobody could pick the move ${quote(id)}: its first picks already make another move.`);
  }
}

function checkChances(weights: readonly number[] | undefined, moveCount: number): void {
  if (!weights) return;
  demand(weights.length === moveCount, `chances() gave ${weights.length} weights for ${moveCount} moves.`);
  demand(
    weights.every((weight) => Number.isFinite(weight) && weight > 0),
    'Every weight from chances() must be above zero.',
  );
}

function checkScene({ board, meters = [] }: Scene): void {
  for (const { label, value, max } of meters) {
    demand(value >= 0 && value <= max, `The meter ${quote(label)} shows ${value}, outside 0 to ${max}.`);
  }
  if (!board) return;
  for (const { cell } of [...board.pieces, ...(board.marks ?? [])]) {
    const place = parseCell(cell);
    const fits = place !== undefined && place.row >= 0 && place.row < board.rows && place.column < board.columns;
    demand(fits, `The scene uses the cell ${quote(cell)}, which is not on its board.`);
  }
  const occupied = new Set(board.pieces.map(({ cell }) => cell));
  demand(occupied.size === board.pieces.length, 'The scene has two pieces on one cell.');
}

function checkParsing<State, Move>(
  rules: Rules<State, Move>,
  state: State,
  sample: readonly Move[],
  earlierIds: readonly string[],
): void {
  for (const move of sample) {
    const { id } = rules.describe(state, move);
    const parsed = parseMove(rules, state, id);
    demand(parsed.ok && sameJson(parsed.value, move), `The id ${quote(id)} does not parse back to its move.`);
  }
  const legal = rules.moves(state);
  for (const text of [...JUNK, ...earlierIds]) {
    const parsed = parseMove(rules, state, text);
    if (parsed.ok) {
      const isLegal = legal.some((move) => sameJson(move, parsed.value));
      demand(isLegal, `parse() accepted ${quote(text)}, which is not a legal move.`);
      const isJunk = JUNK.includes(text) && rules.describe(state, parsed.value).id !== text;
      demand(!isJunk, `parse() accepted the junk ${quote(text)}.`);
    } else {
      demand(Boolean(parsed.error.code && parsed.error.message), `${quote(text)} was refused with no reason.`);
    }
  }
}

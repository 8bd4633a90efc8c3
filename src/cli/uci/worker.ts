// The search has a thread of its own, so that the engine hears `stop` and `isready` while it thinks.
import { parentPort } from 'node:worker_threads';
import { Budget } from '../../bots/budget.ts';
import { networkOf } from '../../bots/built-ins.ts';
import type { LevelText } from '../../bots/levels.ts';
import { chessNetwork } from '../../bots/network/chess-network.ts';
import { iterativeDeepening, type ScoredLine } from '../../bots/search/iterative-deepening.ts';
import { obviousMove, onePlyScore } from '../../bots/search/one-ply.ts';
import { pliesToEnd } from '../../bots/search/score.ts';
import { SearchMemory } from '../../bots/search/search-memory.ts';
import type { Situation } from '../../bots/situation.ts';
import { type Strength, strengthOf } from '../../bots/strength.ts';
import { listMoves } from '../../core/cursor.ts';
import { seededRandom } from '../../core/random.ts';
import { type SearchCursor, searchCursorAt } from '../../core/search-cursor.ts';
import { type Go, parseGo } from './go.ts';
import { NULL_MOVE_ID, parseUciPosition } from './position.ts';

export interface SearchRequest {
  readonly variant: string;
  readonly level: LevelText;
  /** The options `Hash` and `MultiPV`. */
  readonly tableMegabytes: number;
  readonly lines: number;
  /** How many times `ucinewgame` has been sent. */
  readonly gameNumber: number;
  /** The words after `position`, and after `go`. */
  readonly position: readonly string[];
  readonly go: readonly string[];
  /** Shared with the engine, which sets it to stop the search. */
  readonly stop: Int32Array;
}

/** What the searches of the present game have learnt. */
let kept: { readonly key: string; readonly memory: SearchMemory } | undefined;

const say = (line: string): void => parentPort?.postMessage(line);

parentPort?.on('message', (request: SearchRequest) => say(`bestmove ${answer(request)}`));
// This is done now, so that the first search does not lose time to it.
chessNetwork();
say('readyok');

/** Carries out one `go`. It always prints a score first, since match runners adjudicate by it and insist on one. */
function answer(request: SearchRequest): string {
  const startedAt = performance.now();
  const parsed = parseUciPosition(request.variant, request.position);
  const situation = parsed.ok ? parsed.value : undefined;
  const cursor = situation && cursorFor(situation);
  const go = parseGo(request.go, cursor?.mover() !== 1);
  const time = go.time && go.time - (performance.now() - startedAt);
  const budget = new Budget({ time, nodes: go.nodes, shouldStop: () => Atomics.load(request.stop, 0) !== 0 });

  let move = NULL_MOVE_ID;
  if (situation && cursor && listMoves(cursor).length > 0) {
    move = search(cursor, strengthOf(situation.rules, request.level), budget, go, request);
  } else say(`info depth 0 score ${cursor && cursor.winner() !== null ? 'mate' : 'cp'} 0`);
  if (go.isEndless) Atomics.wait(request.stop, 0, 0);
  return move;
}

function cursorFor({ rules, state }: Situation): SearchCursor | undefined {
  return searchCursorAt(rules, state, networkOf(rules, { chessNetwork }));
}

function search(cursor: SearchCursor, strength: Strength, budget: Budget, go: Go, request: SearchRequest): string {
  const { level, lines } = request;
  const legal = listMoves(cursor).map((move) => cursor.moveId(move));
  const only = go.only.filter((id) => legal.includes(id));
  const report = (found: readonly ScoredLine[]): void => {
    // A level below `max` adds noise to the scores, so the move that it prefers may not have the best one.
    const ranked = found.toSorted((a, b) => b.depth - a.depth || b.score - a.score);
    for (const [index, scored] of ranked.entries()) say(describe(scored, lines > 1 ? index + 1 : undefined, budget));
  };
  const findObvious = (): string | undefined => (only.length === 0 ? obviousMove(cursor) : undefined);
  const playUnsearched = (move: string): string => {
    budget.spend();
    report([{ line: [move], score: onePlyScore(cursor, move), depth: 1 }]);
    return move;
  };
  // A weak level might overlook even a mate in one.
  const obvious = level === 'max' ? undefined : findObvious();
  if (obvious !== undefined) return playUnsearched(obvious);

  // Only the levels below `max` have a reason to vary. At `max`, the same commands give the same search.
  const { line, depth } = iterativeDeepening(cursor, budget, level === 'max' ? seededRandom(0) : Math.random, {
    ...strength,
    depth: go.depth ?? (legal.length === 1 && go.time !== undefined ? 1 : undefined),
    lines,
    onDepth: report,
    memory: level === 'max' ? memoryFor(cursor, request, go.nodes !== undefined) : undefined,
    ...(only.length > 0 && { only }),
  });
  if (level !== 'max' && budget.isOutOfTime)
    say(`info string Level ${level} ran out of time, and plays below its strength.`);
  // At depth 0 the limit came before the first move had a score, so nothing has been reported yet.
  return depth === 0 ? playUnsearched(findObvious() ?? line[0]) : line[0];
}

/** A search that is limited by nodes starts afresh, so that it can be repeated exactly. */
function memoryFor(cursor: SearchCursor, request: SearchRequest, startsAfresh: boolean): SearchMemory {
  const key = `${request.variant} ${request.gameNumber} ${request.tableMegabytes}`;
  if (kept?.key !== key || startsAfresh) kept = { key, memory: new SearchMemory(cursor, request.tableMegabytes) };
  return kept.memory;
}

function describe({ line, score, depth }: ScoredLine, rank: number | undefined, { nodes, elapsed }: Budget): string {
  const plies = pliesToEnd(score);
  const shown = plies === undefined ? `cp ${score}` : `mate ${Math.sign(score) * Math.ceil(plies / 2)}`;
  const speed = Math.round((1000 * nodes) / Math.max(elapsed, 1));
  const effort = `nodes ${nodes} nps ${speed} time ${Math.round(elapsed)}`;
  return `info depth ${depth}${rank ? ` multipv ${rank}` : ''} score ${shown} ${effort} pv ${line.join(' ')}`;
}

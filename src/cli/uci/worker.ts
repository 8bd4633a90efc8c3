// The search has a thread of its own, so that the engine hears `stop` and `isready` while it thinks.
import { parentPort } from 'node:worker_threads';
import { Budget } from '../../bots/budget.ts';
import { casualMove, obviousMove } from '../../bots/glance.ts';
import { type Level, STRENGTHS } from '../../bots/levels.ts';
import { type Analysis, deepen } from '../../bots/search/deepen.ts';
import { pliesToEnd } from '../../bots/search/score.ts';
import { listMoves } from '../../core/cursor.ts';
import { type SearchCursor, searchCursorAt } from '../../core/search-cursor.ts';
import { VARIANTS } from '../../games/chess/variants.ts';
import { parseGo } from './go.ts';
import { parseUciPosition } from './position.ts';

export interface SearchOrder {
  readonly variant: string;
  readonly level: Level;
  /** The words after `position`, and after `go`. */
  readonly position: readonly string[];
  readonly go: readonly string[];
  /** Shared with the engine, which sets it to stop the search. */
  readonly stop: Int32Array;
}

const NO_MOVE = '0000';

const say = (line: string): void => parentPort?.postMessage(line);

parentPort?.on('message', (order: SearchOrder) => say(`bestmove ${search(order)}`));
say('readyok');

function search({ variant, level, position, go: words, stop }: SearchOrder): string {
  const startedAt = performance.now();
  const situation = parseUciPosition(variant, position);
  if (!situation.ok) return NO_MOVE;
  const cursor = searchCursorAt(situation.value.rules, situation.value.state) as SearchCursor;
  const go = parseGo(words, cursor.mover() === 0);
  const time = go.time && go.time - (performance.now() - startedAt);
  const budget = new Budget({ time, nodes: go.nodes, shouldStop: () => Atomics.load(stop, 0) !== 0 });

  const legal = listMoves(cursor).map((move) => cursor.moveId(move));
  const only = go.only.filter((id) => legal.includes(id));
  let move = NO_MOVE;
  if (legal.length === 0) say(`info depth 0 score ${cursor.winner() === null ? 'cp' : 'mate'} 0`);
  else if (level === 'easy' && only.length === 0) move = obviousMove(cursor) ?? casualMove(cursor, Math.random);
  else {
    const depth = go.depth ?? (legal.length === 1 && time !== undefined ? 1 : undefined);
    const onDepth = (analysis: Analysis): void => say(describe(analysis, budget));
    move = deepen(cursor, budget, Math.random, {
      ...STRENGTHS[level],
      depth,
      onDepth,
      memory: go.nodes === undefined ? VARIANTS.find(({ id }) => id === variant) : undefined,
      ...(only.length > 0 && { only }),
    }).line[0];
  }
  if (go.isEndless) Atomics.wait(stop, 0, 0);
  return move;
}

function describe({ line, score, depth }: Analysis, { nodes, elapsed }: Budget): string {
  const plies = pliesToEnd(score);
  const shown = plies === undefined ? `cp ${score}` : `mate ${Math.sign(score) * Math.ceil(plies / 2)}`;
  const speed = Math.round((1000 * nodes) / Math.max(elapsed, 1));
  return `info depth ${depth} score ${shown} nodes ${nodes} nps ${speed} time ${Math.round(elapsed)} pv ${line.join(' ')}`;
}

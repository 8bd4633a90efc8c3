// Plays a game against itself, and at each turn notes which moves would have allowed a forced win. The game itself goes
// on with a move that keeps it even, since a player who is far ahead wins in many ways.

import { Budget } from '../bots/budget.ts';
import { type BuiltIns, networkOf } from '../bots/built-ins.ts';
import { chooseMoveWith } from '../bots/choose.ts';
import { isLoss, ratingOfScore } from '../bots/rating.ts';
import { iterativeDeepening, type ScoredLine } from '../bots/search/iterative-deepening.ts';
import { WIN, WIN_THRESHOLD } from '../bots/search/score.ts';
import { SearchMemory } from '../bots/search/search-memory.ts';
import type { Situation } from '../bots/situation.ts';
import type { Rules } from '../core/game.ts';
import { applyId, randomMove } from '../core/moves.ts';
import { choose, drawSeed, type Random, shuffle } from '../core/random.ts';
import { unwrap } from '../core/result.ts';
import { type SearchCursor, searchCursorAt } from '../core/search-cursor.ts';
import { WinProver } from './proof.ts';
import { rankedIds } from './ranked-moves.ts';

/** A move after which the player to move seems to have a forced win. */
export interface Blunder {
  readonly move: string;
  /** That win takes at most this many moves. */
  readonly winsIn: number;
  /** Its first move, if that is known. */
  readonly key?: string | undefined;
}

/** One position of the game. */
export interface Turn extends Situation {
  /** The ids of the moves that led to it. */
  readonly moves: readonly string[];
  readonly blunders: readonly Blunder[];
}

/** What a look at a position finds. Without a `next` move, the rest of the game is not worth playing. */
interface Scan {
  readonly next: string | undefined;
  readonly blunders: readonly Blunder[];
}

const MAX_PLIES = 200;

// These are for a game with an evaluation.
const FIRST_NODES = 4000;
const DEEPER_NODES = 50_000;
/** A game without a cursor of its own gets this share of those nodes, since each takes far longer. */
const PLAIN_RULES_SHARE = 0.04;
const SEARCHED_MOVES = 30;
const TABLE_MEGABYTES = 4;
/** The game goes on with any move whose lead, for either player, is within this of the smallest. */
const EVEN_MARGIN = 100;
const OBVIOUS_WIN_PLIES = 3;

// These are for any other game.
const PROOF_NODES = 300;
const PROVED_MOVES = 6;
const PLAYING_LEVEL = 1;

/** `longest` is the length of the longest win that is wanted. */
export function* selfPlay(builtIns: BuiltIns, rules: Rules, longest: number, random: Random): Generator<Turn> {
  let [state, moves]: [unknown, string[]] = [rules.initial, []];
  let memory: SearchMemory | undefined;
  while (rules.status(state).kind !== 'over' && moves.length < MAX_PLIES) {
    const isTurn = rules.status(state).kind === 'turn';
    const cursor = isTurn ? searchCursorAt(rules, state, networkOf(rules, builtIns)) : undefined;
    memory ??= cursor && new SearchMemory(cursor, TABLE_MEGABYTES);
    const { next, blunders } = cursor
      ? scanBySearch({ rules, state }, cursor, memory, random)
      : scanByProof(builtIns, { rules, state }, longest, random);
    yield { rules, state, moves, blunders };
    if (next === undefined) return;
    [state, moves] = [applyId(rules, state, next), [...moves, next]];
  }
}

/** One search gives a score to each of the likeliest moves (MultiPV). */
function scanBySearch(
  situation: Situation,
  cursor: SearchCursor,
  memory: SearchMemory | undefined,
  random: Random,
): Scan {
  const only = rankedIds(situation).slice(0, SEARCHED_MOVES);
  const share = situation.rules.searchCursor ? 1 : PLAIN_RULES_SHARE;
  function search(nodes: number): readonly ScoredLine[] {
    let lines: readonly ScoredLine[] = [];
    const onDepth = (found: readonly ScoredLine[]): void => {
      lines = found;
    };
    const best = iterativeDeepening(cursor, new Budget({ nodes: share * nodes }), random, {
      only,
      lines: only.length,
      memory,
      onDepth,
    });
    return lines.length > 0 ? lines : [best];
  }
  const first = search(FIRST_NODES);
  // Where some move loses soon, others are likely to lose in more moves.
  const lines = blundersAmong(first).length > 0 ? search(DEEPER_NODES) : first;

  const bestScore = Math.max(...lines.map(({ score }) => score));
  const leastLead = Math.min(...lines.map(({ score }) => Math.abs(score)));
  const even = lines.filter(({ score }) => Math.abs(score) <= leastLead + EVEN_MARGIN);
  // A game in which someone has passed over such a win would not look like a real one.
  const isDecided = leastLead >= WIN_THRESHOLD || bestScore >= WIN - OBVIOUS_WIN_PLIES;
  return { blunders: blundersAmong(lines), next: isDecided ? undefined : choose(even, random).line[0] };
}

function blundersAmong(lines: readonly ScoredLine[]): Blunder[] {
  return lines.flatMap(({ line: [move, key], score }) => {
    const value = ratingOfScore(score);
    return isLoss(value) ? { move, key, winsIn: value.moves as number } : [];
  });
}

function scanByProof(builtIns: BuiltIns, situation: Situation, longest: number, random: Random): Scan {
  const { rules, state } = situation;
  const blunders = shuffle(rules.moves(state), random)
    .slice(0, PROVED_MOVES)
    .flatMap((move) => {
      const after = rules.apply(state, move);
      const status = rules.status(after);
      if (status.kind !== 'turn') return [];
      const prover = new WinProver({ rules, state: after }, status.seat, new Budget({ nodes: PROOF_NODES }));
      const winsIn = prover.shortestWin(longest);
      return winsIn === undefined ? [] : { move: rules.describe(state, move).id, winsIn };
    });
  if (rules.status(state).kind === 'chance') {
    return { blunders, next: rules.describe(state, randomMove(rules, state, random)).id };
  }
  const seed = drawSeed(random);
  return { blunders, next: unwrap(chooseMoveWith(builtIns, situation, { level: PLAYING_LEVEL, seed })).move };
}

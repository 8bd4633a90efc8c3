// Reads a move, and says why one is refused.

import { backgammonMessage as message } from '../../i18n/en/backgammon.ts';
import { fail, type Message, ok, quote, type Result } from '../../index.ts';
import { describeMove, POINTS, pairsOf, pointName, pointOfCell } from './notation.ts';
import {
  applyStep,
  BAR,
  countOn,
  diceOf,
  HOME,
  isBlocked,
  keyOf,
  OFF,
  type Play,
  type Position,
  playsOf,
  rearmost,
  type Step,
} from './position.ts';
import { type BackgammonMove, type BackgammonState, positionOf, type Roll } from './state.ts';

/** Reads steps in any order, such as `13/11 24/18`, `24/13`, `24/18/13*` or `8/5(2) 6/3(2)`, or else picks. */
export function parseMove(state: BackgammonState, text: string): Result<BackgammonMove> {
  if (state.won)
    return /^next( game)?$/i.test(text) ? ok('next') : fail('illegal-move', message('backgammon.game-over'));
  const position = positionOf(state);
  const dice = diceOf(state.roll as Roll);
  const plays = playsOf(position, dice);
  const example = describeMove(state, plays[0] as Play).label;
  const words = text
    .toLowerCase()
    .split(/[\s+,]+/)
    .filter(Boolean);
  const picked = words.map((word) => pointOfCell(state.turn ?? 0, word));
  const arePicks = words.length > 0 && !picked.includes(-1);
  if (arePicks && picked.length % 2 === 1) return fail('illegal-move', whyStuck(position, picked));
  const steps = arePicks ? pairsOf(picked) : parseSteps(words);
  if (!steps) return fail('illegal-move', message('backgammon.not-a-move', { text: quote(text), example }));
  if (example === 'pass' && steps.length > 0) return fail('illegal-move', message('backgammon.no-move'));

  // The steps are judged by where they leave the checkers. The rearmost are applied first, since a later step may move
  // the same checker on.
  const ordered = steps.toSorted(([first], [second]) => second - first);
  const wanted = ordered.reduce(applyStep, position);
  const endsAlike = plays.filter(({ after }) => after.own.every((count, point) => count === wanted.own[point]));
  // A text such as `24/13` skips the point in between. If only one play ends there, it is meant, even if it hits.
  const play =
    endsAlike.find(({ after }) => keyOf(after) === keyOf(wanted)) ?? (endsAlike[1] ? undefined : endsAlike[0]);
  const totals = dice.flatMap((die, index) => [die, dice.slice(0, index + 1).reduce((sum, each) => sum + each)]);
  const isPossible = ([from, to]: Step): boolean =>
    to === OFF || (totals.includes(from - to) && !isBlocked(position, to));
  return play && steps.every(isPossible)
    ? ok({ steps: play.steps })
    : fail('illegal-move', whyRefused(position, state, steps));
}

function parseSteps(words: readonly string[]): Step[] | undefined {
  if (words.join() === 'pass') return [];
  const steps = words.map((word): Step[] | undefined => {
    const [, path = '', times = '1'] = /^(.*?)(?:\(([1-4])\))?$/.exec(word.replaceAll('*', '')) ?? [];
    const points = path
      .split(/[/-]/)
      .map((name) => POINTS.findIndex((point) => [pointName(point), `${point}`].includes(name)));
    if (points.length < 2 || points.includes(-1)) return undefined;
    const hops = points.slice(1).map((to, index): Step => [points[index] as number, to]);
    return Array.from({ length: Number(times) }, () => hops).flat();
  });
  return steps.length > 0 && steps.every((each) => each !== undefined) ? steps.flat() : undefined;
}

/** Why the last of some picked points cannot start a step. */
function whyStuck(start: Position, picked: readonly number[]): Message {
  const { own } = pairsOf(picked).reduce(applyStep, start);
  const from = picked.at(-1) as number;
  if (from === OFF || countOn(own, from) === 0) return message('backgammon.no-checker', { point: pointName(from) });
  return message(countOn(own, BAR) > 0 && from !== BAR ? 'backgammon.enter-first' : 'backgammon.stuck');
}

function whyRefused(start: Position, { roll }: BackgammonState, steps: readonly Step[]): Message {
  let position = start;
  let left = diceOf(roll as Roll);
  for (const step of steps) {
    const [from, to] = step;
    const { own } = position;
    if (from === OFF || countOn(own, from) === 0) return message('backgammon.no-checker', { point: pointName(from) });
    if (countOn(own, BAR) > 0 && from !== BAR) return message('backgammon.enter-first');
    if (to === OFF && rearmost(applyStep(position, step).own) > HOME) return message('backgammon.not-home');
    if (from > to && isBlocked(position, to)) {
      return message('backgammon.blocked', { point: to });
    }
    const used = diceFor(position, step, left);
    if (!used) return message('backgammon.not-by-dice', { from: pointName(from), to: pointName(to) });
    left = left.toSpliced(left.indexOf(used[0] as number), 1).slice(used.length - 1);
    position = applyStep(position, step);
  }
  return message('backgammon.play-more');
}

/** The fewest of some dice that take one checker the length of a step, over open points. */
function diceFor(position: Position, [from, to]: Step, dice: readonly number[]): number[] | undefined {
  const ways = [...new Set(dice)].map((die) => {
    const next = Math.max(from - die, OFF);
    const isOpen =
      next === OFF
        ? rearmost(position.own) <= HOME && (from === die || from === rearmost(position.own))
        : !isBlocked(position, next);
    if (!isOpen || next < to) return undefined;
    const others = dice.toSpliced(dice.indexOf(die), 1);
    const rest = next === to ? [] : diceFor(applyStep(position, [from, next]), [next, to], others);
    return rest && [die, ...rest];
  });
  return ways.filter((way) => way !== undefined).sort((a, b) => a.length - b.length)[0];
}

import type { Step } from './stride.ts';

const UPRIGHT = 'fbv';
const SIDEWAYS = 'lrs';

function leans(letter: string, { forward, right }: Step): boolean {
  const lean = { f: forward, b: -forward, v: Math.abs(forward), r: right, l: -right, s: Math.abs(right) }[letter];
  return lean !== undefined && lean > 0;
}

/** Whether the longer leg of a step points where a letter says. On a diagonal, either leg counts. */
function points(letter: string, step: Step): boolean {
  const excess = Math.abs(step.forward) - Math.abs(step.right);
  return leans(letter, step) && (UPRIGHT.includes(letter) ? excess >= 0 : excess <= 0);
}

/** A knight's move that bends to the right of its longer leg. */
function bendsRight({ forward, right }: Step): boolean {
  return forward * right > 0 === Math.abs(forward) > Math.abs(right);
}

/** What two letters mean together, or `undefined` if each stands alone. */
function pairAllows(first: string, second: string, step: Step): boolean | undefined {
  if (second === 'h') return leans(first, step);
  if (first === 'h') return bendsRight(step) === (second === 'r');
  if (first === second) return points(first, step);
  const isStraight = step.forward === 0 || step.right === 0;
  if (isStraight || UPRIGHT.includes(first) === UPRIGHT.includes(second)) return undefined;
  return leans(first, step) && points(second, step);
}

/** Whether Betza's direction letters admit a step. They are read from the left, in pairs where they form one. */
export function directionsAllow(letters: string, step: Step): boolean {
  for (let index = 0; index < letters.length; index++) {
    const [first, second] = [letters.charAt(index), letters.charAt(index + 1)];
    const isTaken = letters[index + 2] === 'h' && first !== 'h';
    const paired = second === '' || isTaken ? undefined : pairAllows(first, second, step);
    if (paired ?? points(first, step)) return true;
    if (paired !== undefined) index++;
  }
  return false;
}

/** Where direction letters stop making sense, or -1. An `h` needs a direction before it, or `l` or `r` after. */
export function findBadDirection(letters: string): number {
  const sensible = new RegExp(`^([${UPRIGHT}${SIDEWAYS}]h?|h[lr])*`).exec(letters)?.[0].length ?? 0;
  return sensible === letters.length ? -1 : sensible;
}

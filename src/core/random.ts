/** Gives numbers from 0 up to, but not including, 1. `Math.random` is one. */
export type Random = () => number;

/**
 * A pseudorandom generator that gives the same numbers for the same seed. It is predictable, so never use it for
 * secrets.
 */
export function seededRandom(seed: number): Random {
  // SplitMix32: a counter that steps by 2^32 divided by the golden ratio (a Weyl sequence), put through a mixing
  // function. See https://jkomyno.dev/gists/splitmix32-prng. The high half of the seed is mixed in too, so that
  // seeds that differ only above bit 32 give different sequences.
  let counter = scramble(seed ^ scramble(Math.floor(seed / 2 ** 32)));
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return (scramble(counter) >>> 0) / 2 ** 32;
  };
}

/** A seed for another generator, drawn from this one. */
export function drawSeed(random: Random): number {
  return Math.floor(random() * 2 ** 32);
}

/**
 * Mixes the bits of an integer, so that close inputs give unrelated results. This is `fmix32`, the finalizer of Austin
 * Appleby's MurmurHash3 (public domain).
 */
export function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** One of the items: each equally likely, or in proportion to its weight. */
export function choose<Item>(items: readonly Item[], random: Random, weights?: readonly number[]): Item {
  if (items.length === 0) throw new RangeError('There is nothing to choose from.');
  return items[weights ? weightedIndex(weights, random) : Math.floor(random() * items.length)] as Item;
}

/** A copy of a list in random order, by the "inside-out" Fisher-Yates shuffle, which builds the copy as it goes. */
export function shuffle<Item>(items: readonly Item[], random: Random): Item[] {
  const shuffled: Item[] = [];
  for (const [index, item] of items.entries()) {
    const place = Math.floor(random() * (index + 1));
    shuffled.push(shuffled[place] as Item);
    shuffled[place] = item;
  }
  return shuffled;
}

/** Roulette-wheel selection: picks an index with a probability in proportion to its weight. */
export function weightedIndex(weights: readonly number[], random: Random): number {
  let remaining = random() * weights.reduce((sum, weight) => sum + weight, 0);
  for (const [index, weight] of weights.entries()) {
    remaining -= weight;
    if (remaining < 0) return index;
  }
  // Rounding can leave a little over after the last weight.
  return weights.findLastIndex((weight) => weight > 0);
}

/** The Gumbel-max trick: with this added to each score, taking the highest is the same as sampling by softmax. */
export function gumbelNoise(random: Random): number {
  return -Math.log(-Math.log(random() || Number.EPSILON));
}

/** Gives numbers from 0 up to, but not including, 1. `Math.random` is one. */
export type Random = () => number;

/** A generator that gives the same numbers for the same seed. It is for games and tests, never for secrets. */
export function seededRandom(seed: number): Random {
  // A counter with a large odd step, scrambled by rounds of multiply and shift. The high half of the seed
  // is folded in, so that seeds past 32 bits still differ.
  let counter = scramble(seed ^ scramble(Math.floor(seed / 2 ** 32)));
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return (scramble(counter) >>> 0) / 2 ** 32;
  };
}

/** Mixes the bits of an integer, so that near ones give unrelated results. */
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

/** A copy of a list, in random order. */
export function shuffle<Item>(items: readonly Item[], random: Random): Item[] {
  const shuffled: Item[] = [];
  for (const [index, item] of items.entries()) {
    const place = Math.floor(random() * (index + 1));
    shuffled.push(shuffled[place] as Item);
    shuffled[place] = item;
  }
  return shuffled;
}

export function weightedIndex(weights: readonly number[], random: Random): number {
  let remaining = random() * weights.reduce((sum, weight) => sum + weight, 0);
  for (const [index, weight] of weights.entries()) {
    remaining -= weight;
    if (remaining < 0) return index;
  }
  return weights.findLastIndex((weight) => weight > 0);
}

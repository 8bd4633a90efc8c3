/// <reference path="./edmonds-blossom.d.ts" />
import blossom from 'edmonds-blossom-fixed';

/** Two vertices, counted from 0. */
export type Edge = readonly [number, number];

/** Something to minimise over the chosen edges. */
export interface Criterion {
  /** A whole number, from 0 up. */
  cost(a: number, b: number): number;
  /** How many edges of one matching can have a cost, if that is fewer than all of them. */
  readonly maxCostlyEdges?: number;
}

/** The algorithm adds and halves weights, and that must stay exact in floating point. */
const MAX_WEIGHT = 2 ** 50;

/**
 * Matches as many vertices as possible, at the least cost by the first criterion, then by the second, and so on. It is
 * one maximum-weight matching (Edmonds, 1965), in which one unit of a criterion outweighs all that follow it. Criteria
 * for which the weights have no digits left are ignored.
 */
export function cheapestMatching(vertexCount: number, edges: readonly Edge[], criteria: readonly Criterion[]): Edge[] {
  const costs = new Float64Array(edges.length);
  let maxCost = 0;
  for (const { cost, maxCostlyEdges = vertexCount >> 1 } of criteria) {
    const own = Float64Array.from(edges, ([a, b]) => cost(a, b));
    const highest = own.reduce((max, each) => Math.max(max, each), 0);
    const unit = highest * maxCostlyEdges + 1;
    if (maxCost * unit + highest > MAX_WEIGHT) break;
    maxCost = maxCost * unit + highest;
    for (const [index, each] of own.entries()) costs[index] = (costs[index] as number) * unit + each;
  }
  const weighted = edges.map(([a, b], index) => [a, b, maxCost + 1 - (costs[index] as number)] as const);
  return blossom(weighted, true).flatMap((mate, vertex): Edge[] => (mate > vertex ? [[vertex, mate]] : []));
}

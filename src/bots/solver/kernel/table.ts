// The transposition table. An entry is 64 bits. From the lowest, they hold a lower and an upper bound on the score (6
// bits each), the logarithm of the nodes that it took to find them (5 bits), and the low 47 bits of the hash as a
// check. Replacement is two-tier (Chess Programming Wiki, "Transposition Table"): a bucket's first entry keeps the
// position that took most work, and its second the latest.

import { mirror } from './bitboard';
import { clearHistory } from './history';

const ENTRY_BYTES: usize = 8;
const PAGE_BYTES: usize = 0x10000;
/** The table comes after the static data. */
const START: usize = 3 * PAGE_BYTES;
const DATA_BITS: u64 = 17;
const MAX_WORK: u64 = 31;
/** For multiplicative hashing: an odd number near 2 ** 64 divided by the golden ratio. */
const HASH_MULTIPLIER: u64 = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;
/** Mirror images share an entry up to this ply. After it, a search almost never meets both. */
const LAST_MIRRORED_PLY: i32 = 12;
/** Bounds are stored with this offset, so that an empty entry reads as bounds that rule nothing out. */
const OFFSET: i32 = 32;

let bucketBits: u64 = 0;

/** Forgets all, and makes a table of `2 ** bits` buckets, from 17 bits up. Returns whether there was room. */
export function resetTable(bits: i32): bool {
  const bytes = (ENTRY_BYTES * 2) << usize(bits);
  const missing = i32((START + bytes) / PAGE_BYTES) - memory.size();
  if (missing <= 0) memory.fill(START, 0, bytes);
  else if (memory.grow(missing) < 0) return false;
  bucketBits = bits;
  clearHistory();
  return true;
}

/** Multiplying by an odd number is reversible, so no two positions have the same bucket and check. */
export function hashOf(mover: u64, occupied: u64, ply: i32): u64 {
  let key = mover + occupied;
  if (ply <= LAST_MIRRORED_PLY) key = min(key, mirror(key));
  return key * HASH_MULTIPLIER;
}

function bucketOf(hash: u64): usize {
  return START + usize(hash >> (64 - bucketBits)) * 2 * ENTRY_BYTES;
}

function matches(entry: u64, hash: u64): bool {
  return (entry ^ (hash << DATA_BITS)) < u64(1) << DATA_BITS;
}

/** A position's entry, or 0. It has no branch, so that the cache misses of several look-ups overlap. */
export function findEntry(hash: u64): u64 {
  const hardest = load<u64>(bucketOf(hash));
  const latest = load<u64>(bucketOf(hash), ENTRY_BYTES);
  return (hardest & -u64(matches(hardest, hash))) | (latest & -u64(matches(latest, hash)));
}

export function lowerBound(entry: u64): i32 {
  return (i32(entry) & 63) - OFFSET;
}

export function upperBound(entry: u64): i32 {
  return OFFSET - ((i32(entry) >> 6) & 63);
}

function workOf(entry: u64): u64 {
  return (entry >> 12) & MAX_WORK;
}

/** `nodes` is the size of the search that found the bounds. */
export function storeEntry(hash: u64, lower: i32, upper: i32, nodes: u64): void {
  const bucket = bucketOf(hash);
  const hardest = load<u64>(bucket);
  const isSamePosition = matches(hardest, hash);
  const work = max(min(64 - clz(nodes), MAX_WORK), isSamePosition ? workOf(hardest) : 0);
  const entry = (hash << DATA_BITS) | (work << 12) | u64(((OFFSET - upper) << 6) | (lower + OFFSET));
  if (work < workOf(hardest)) {
    store<u64>(bucket, entry, ENTRY_BYTES);
    return;
  }
  if (!isSamePosition) store<u64>(bucket, hardest, ENTRY_BYTES);
  store<u64>(bucket, entry);
}

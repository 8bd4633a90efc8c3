/**
 * Times each task several times. The runs are interleaved, so that a busy moment on the machine slows all tasks alike.
 * @template {string} Name
 * @param {Record<Name, () => unknown>} tasks
 * @param {number} rounds
 * @returns {Promise<Record<Name, number>>} The median of each, in milliseconds.
 */
export async function timeInterleaved(tasks, rounds) {
  const timings = Object.entries(tasks).map(([name, task]) => ({ name, task, times: /** @type {number[]} */ ([]) }));
  for (let round = 0; round < rounds; round++) {
    for (const { task, times } of timings) {
      const start = performance.now();
      await task();
      times.push(performance.now() - start);
    }
  }
  const medians = timings.map(({ name, times }) => [name, percentile(times, 0.5)]);
  return Object.fromEntries(medians);
}

/**
 * @param {number} value
 * @returns {string}
 */
export function ratio(value) {
  return `${value.toPrecision(3)}x`;
}

/**
 * The mean of some games' points, with its 95% interval by the normal approximation.
 * @param {number[]} points
 * @returns {string}
 */
export function describeShare(points) {
  const mean = meanOf(points);
  const error = 1.96 * Math.sqrt(meanOf(points.map((each) => (each - mean) ** 2)) / points.length);
  return `${(100 * mean).toFixed(1)}% ± ${(100 * error).toFixed(1)}`;
}

/**
 * @param {number[]} values
 * @returns {number}
 */
export function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}

/**
 * @param {number[]} values
 * @returns {number}
 */
export function meanOf(values) {
  return sum(values) / values.length;
}

/**
 * The least value that this share of all values do not exceed (the nearest-rank method).
 * @param {number[]} values
 * @param {number} share Above 0, and at most 1.
 * @returns {number}
 */
export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/** Where a value holds something that JSON would lose or change, or `undefined` if it is plain. */
export function findNonJson(value: unknown, path: string, ancestors: readonly unknown[] = []): string | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return undefined;
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : `${path} is ${value}`;
  if (typeof value !== 'object') return `${path} is ${value === undefined ? 'undefined' : `a ${typeof value}`}`;
  if (ancestors.includes(value)) return `${path} contains itself`;

  const prototype: unknown = Object.getPrototypeOf(value);
  if (!Array.isArray(value) && prototype !== Object.prototype && prototype !== null) {
    return `${path} is a ${value.constructor.name}`;
  }
  const lineage = [...ancestors, value];
  for (const [key, item] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const found = findNonJson(item, `${path}.${key}`, lineage);
    if (found) return found;
  }
  return undefined;
}

/** A value after a trip through JSON. */
export function throughJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

/** Whether two plain values are equal, whatever the order of their keys. */
export function sameJson(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (typeof left !== 'object' || typeof right !== 'object' || left === null || right === null) return false;
  const entries = Object.entries(left);
  return (
    entries.length === Object.keys(right).length &&
    entries.every(([key, item]) => sameJson(item, (right as Record<string, unknown>)[key]))
  );
}

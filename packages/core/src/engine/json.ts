import { isRecord } from './check.js';

/** A deep, frozen copy of plain JSON, so that what a match keeps cannot be changed from outside. */
export function frozenCopy<Value>(value: Value): Value {
  if (typeof value !== 'object') return value;
  return JSON.parse(JSON.stringify(value), (_, part: unknown) => Object.freeze(part)) as Value;
}

/** JSON text that is equal for equal values, whatever the order of their keys. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    isRecord(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

/** A deep copy of lists and plain objects. Unlike JSON, it leaves any other value as it is. */
export function deepCopy<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(deepCopy) as Value;
  if (!isRecord(value) || Object.getPrototypeOf(value) !== Object.prototype) return value;
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = deepCopy(copy[key]);
  return copy as Value;
}

import { isRecord } from '../engine/check.js';

/**
 * What changed in a JSON value: `[value]` replaces it and `[]` removes it. An object holds a patch
 * for each field that changed. `[dropped, length, items]` takes entries off the front of a list,
 * gives it a length and patches it by index, so a capped log travels as its additions.
 */
export type Patch =
  [] | [value: unknown] | Fields | [dropped: number, length: number, items: Fields];

interface Fields {
  [key: string]: Patch;
}

/** How many entries have left the front of a log, whose entries each have an `id`. */
function countDropped(before: unknown[], [first]: unknown[]): number {
  if (!isRecord(first) || first.id === undefined) return 0;
  const place = before.findIndex((entry) => isRecord(entry) && entry.id === first.id);
  return Math.max(place, 0);
}

function diffLists(before: unknown[], after: unknown[]): Patch | undefined {
  const dropped = countDropped(before, after);
  const items: Fields = {};
  let changed = 0;
  after.forEach((item, index) => {
    const patch = diff(before[index + dropped], item);
    if (!patch) return;
    items[index] = patch;
    changed++;
  });
  if (!changed && !dropped && before.length === after.length) return undefined;
  // An index costs about as much as four small numbers, so a much changed board goes whole.
  if (typeof after[0] === 'number' && changed * 4 > after.length) return [after];
  return [dropped, after.length, items];
}

function diffFields(
  before: Record<string, unknown>,
  after: Record<string, unknown>,
): Patch | undefined {
  const fields: [key: string, patch: Patch][] = [];
  for (const key of Object.keys(after)) {
    if (before[key] === after[key]) continue;
    // A key may be a player's text, such as "constructor".
    const patch = diff(Object.hasOwn(before, key) ? before[key] : undefined, after[key]);
    if (patch) fields.push([key, patch]);
  }
  for (const key of Object.keys(before)) {
    if (!Object.hasOwn(after, key) && before[key] !== undefined) fields.push([key, []]);
  }
  return fields.length ? Object.fromEntries(fields) : undefined;
}

/** The patch from one JSON value to another, or nothing if they are equal. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after);
  if (isRecord(before) && isRecord(after)) return diffFields(before, after);
  return [after];
}

/** A JSON value in which each part that equals the one before is that same object. */
export function reuse<Value>(before: unknown, after: Value): Value {
  if (Array.isArray(before) && Array.isArray(after)) {
    const dropped = countDropped(before, after);
    const list = after.map((item: unknown, index) => reuse(before[index + dropped], item));
    const isSame = list.length === before.length && list.every((item, at) => item === before[at]);
    return (isSame ? before : list) as Value;
  }
  if (!isRecord(before) || !isRecord(after)) return after;
  const old = new Map(Object.entries(before));
  const fields = Object.entries(after).map(
    ([key, part]) => [key, reuse(old.get(key), part)] as const,
  );
  const isSame = fields.length === old.size && fields.every(([key, part]) => part === old.get(key));
  return (isSame ? before : Object.fromEntries(fields)) as Value;
}

/** The value after a patch. Whatever the patch leaves alone stays the same object. */
export function applyPatch<Value>(before: Value, patch: Patch | undefined): Value {
  if (!patch) return before;
  if (!Array.isArray(patch)) {
    const fields = new Map(Object.entries(before as object));
    for (const [key, change] of Object.entries(patch)) {
      const value: unknown = applyPatch(fields.get(key), change);
      if (value === undefined) fields.delete(key);
      else fields.set(key, value);
    }
    return Object.fromEntries(fields) as Value;
  }
  if (patch.length !== 3) return patch[0] as Value;
  const [dropped, length, items] = patch;
  const list = (before as unknown[]).slice(dropped, dropped + length);
  for (const [index, change] of Object.entries(items)) {
    list[Number(index)] = applyPatch(list[Number(index)], change);
  }
  return list as Value;
}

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

/** The patch that replaces a value. Most are numbers and flags, which need no `JSON.stringify`. */
function writeWhole(value: unknown): string {
  if (typeof value === 'boolean') return value ? '[true]' : '[false]';
  return Number.isFinite(value) ? `[${value as number}]` : JSON.stringify([value]);
}

// The same few keys come in every patch. They may also be a player's text, hence the cap.
const MOST_LABELS = 1000;
const labels = new Map<string | number, string>();

function labelOf(key: string | number): string {
  const known = labels.get(key);
  if (known) return known;
  if (labels.size >= MOST_LABELS) labels.clear();
  const label = `${JSON.stringify(String(key))}:`;
  labels.set(key, label);
  return label;
}

/** The fields of a JSON object, without its braces, and one more. */
export function addField(fields: string, key: string | number, json: string): string {
  return (fields && `${fields},`) + labelOf(key) + json;
}

function diffLists(before: unknown[], after: unknown[]): string {
  const dropped = countDropped(before, after);
  let items = '';
  let changed = 0;
  for (let index = 0; index < after.length; index++) {
    if (before[index + dropped] === after[index]) continue;
    const patch = writePatch(before[index + dropped], after[index]);
    if (!patch) continue;
    items = addField(items, index, patch);
    changed++;
  }
  if (!changed && !dropped && before.length === after.length) return '';
  // An index costs about as much as four small numbers, so a much changed board goes whole.
  if (typeof after[0] === 'number' && changed * 4 > after.length) return writeWhole(after);
  return `[${dropped},${after.length},{${items}}]`;
}

function diffFields(before: Record<string, unknown>, after: Record<string, unknown>): string {
  let fields = '';
  for (const key in after) {
    if (before[key] === after[key]) continue;
    // A key may be a player's text, such as "constructor".
    const patch = writePatch(Object.hasOwn(before, key) ? before[key] : undefined, after[key]);
    if (patch) fields = addField(fields, key, patch);
  }
  for (const key in before) {
    if (!Object.hasOwn(after, key) && before[key] !== undefined)
      fields = addField(fields, key, '[]');
  }
  return fields && `{${fields}}`;
}

/** A patch as JSON, or `''` for no change. A room sends only the text, so no objects are built. */
export function writePatch(before: unknown, after: unknown): string {
  if (before === after) return '';
  if (after === undefined) return '[]';
  if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after);
  if (isRecord(before) && isRecord(after)) return diffFields(before, after);
  return writeWhole(after);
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

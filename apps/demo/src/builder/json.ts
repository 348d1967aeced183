/** The keys that lead to a part of a story. */
export type Path = readonly (string | number)[];

export type Fields = Record<string, unknown>;

export const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A draft may hold anything, so whatever is not an object reads as an empty one. */
export const fieldsOf = (value: unknown): Fields => (isObject(value) ? value : {});

export const textOf = (story: unknown): string => `${JSON.stringify(story, null, 2)}\n`;

/** The draft as an object, unless its text is no JSON object. */
export function parse(text: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(text.trim());
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** A copy with `value` at a path. `undefined` removes what is there. */
export function withValue(owner: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  if (typeof key === 'number' && Array.isArray(owner)) {
    const part = withValue(owner[key], rest, value);
    return owner.toSpliced(key, 1, ...(part === undefined ? [] : [part]));
  }
  return { ...fieldsOf(owner), [key]: withValue(fieldsOf(owner)[key], rest, value) };
}

/** A path as `checkStory` writes it. */
export const nameOfPath = (path: Path): string =>
  path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`))
    .join('')
    .slice(1);

/** An id for a name, which is not yet in a table. */
export function idFor(name: string, table: Fields): string {
  const plain = name
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}|['’]/gu, '');
  const words = plain.replace(/^(the|an?) /, '').match(/[a-z][a-z0-9]*/g) ?? ['new'];
  const id = words.join('-').slice(0, 36);
  let free = id;
  for (let count = 2; free in table; count++) free = `${id}-${count}`;
  return free;
}

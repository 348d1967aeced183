import type { Values } from '../playground/spec.js';
import { pathTo } from '../site/path.js';

/** The playground's values that say how the game looks. The server has the rest. */
export const LOOK = ['lang', 'drawing', 'keyboard'];

/** What a class's link says. Only the teacher's has the `key`. */
export interface ClassLink {
  id: string;
  key?: string;
  look: Values;
}

/** The id and the key come last, so that a link that is cut short opens nothing. */
export function writeLink({ id, key, look }: ClassLink): string {
  const fields = new URLSearchParams({ ...look, class: id, ...(key && { key }) });
  return `${location.origin}${key ? pathTo('class', 'report') : pathTo('class')}#${fields}`;
}

/** No value has punctuation, so any that a message added to the link's end is left out. */
export function readLink(hash: string): ClassLink {
  const fields = new URLSearchParams(hash.slice(1));
  const read = (name: string): string | undefined => /^[\w-]+/.exec(fields.get(name) ?? '')?.[0];
  const look = LOOK.map((name) => [name, read(name) ?? ''] as const).filter(([, value]) => value);
  return { id: read('class') ?? '', key: read('key'), look: Object.fromEntries(look) };
}

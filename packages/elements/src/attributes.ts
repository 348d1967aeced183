import { rejectValue } from '@games/core/engine';

/** Props by name. */
export type Props = Record<string, unknown>;

/** Turns an attribute's text into a prop, or throws. The card checks the range. */
export type AttributeReader = (text: string, attribute: string) => unknown;

/** How an attribute is written: as one of the usual kinds, or for a reader of your own. */
export type AttributeKind = 'text' | 'number' | 'flag' | 'json' | AttributeReader;

/** Whether the text is one of the ways to write an attribute that is simply there. */
export const isOn = (text: string, attribute: string): boolean =>
  ['', 'true', attribute].includes(text);

/** The reader of each usual kind. */
export const READERS = {
  text: (text) => text,
  number: (text, attribute) =>
    text.trim() && Number.isFinite(Number(text))
      ? Number(text)
      : rejectValue(attribute, text, 'a number'),
  // "false" is off, since templates write that.
  flag: (text, attribute) =>
    text !== 'false' &&
    (isOn(text, attribute) || rejectValue(attribute, text, 'empty, "true" or "false"')),
  json(text, attribute): unknown {
    try {
      return JSON.parse(text);
    } catch {
      return rejectValue(attribute, text, 'JSON');
    }
  },
} satisfies Record<string, AttributeReader>;

/** The attribute for a prop: `storage-key` for `storageKey`. */
export const attributeOf = (prop: string): string =>
  prop.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/**
 * The prop for what a host gave. Vue, Svelte and React set what a template writes as a property, so
 * text means the same there as in an attribute. For "none" they set `null`.
 */
export function readProp(name: string, kind: AttributeKind | undefined, given: unknown): unknown {
  if (!kind) return given;
  const isUsual = typeof kind === 'string';
  if (typeof given === 'string') return (isUsual ? READERS[kind] : kind)(given, attributeOf(name));
  return isUsual ? (given ?? undefined) : given;
}

import type { Props } from './attributes.js';

/** A game's translations by language code: each is a table, or a function that fetches one. */
export type TagLanguages<Labels> = Record<string, Labels | (() => Promise<Labels>)>;

const RIGHT_TO_LEFT = ['ar', 'dv', 'fa', 'he', 'ps', 'ur', 'yi'];

/**
 * The props that put a card in the tag's language, with the host's own `labels` on top. A language
 * that the tag lacks gets only those.
 */
export async function translate(
  tag: HTMLElement,
  languages: TagLanguages<unknown>,
  labels: unknown,
): Promise<Props> {
  const lang = tag.lang || undefined;
  const code = tag.lang.toLowerCase().split('-')[0] ?? '';
  if (!Object.hasOwn(languages, code)) return { lang };

  const language = languages[code];
  const table = (typeof language === 'function' ? await language() : language) as object;
  const dir = !tag.dir && RIGHT_TO_LEFT.includes(code) ? 'rtl' : undefined;
  return { lang, dir, labels: { ...table, ...(labels as object) } };
}

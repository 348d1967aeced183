import type { Props } from './attributes.js';
import { loadExtra } from './extras.js';

/** The codes of the core's translations, which the build fills in. */
declare const LANGUAGES: string[];

const RIGHT_TO_LEFT = ['ar'];

/**
 * The props that put a card in the tag's language, with the host's own `labels` on top. A language
 * that we do not ship gets only those.
 */
export async function translate(tag: HTMLElement, table: string, labels: unknown): Promise<Props> {
  const lang = tag.lang || undefined;
  const code = tag.lang.toLowerCase().split('-')[0] ?? '';
  if (!LANGUAGES.includes(code)) return { lang };

  const tables = await loadExtra<Record<string, object>>(code);
  const dir = !tag.dir && RIGHT_TO_LEFT.includes(code) ? 'rtl' : undefined;
  return { lang, dir, labels: { ...tables[table], ...(labels as object) } };
}

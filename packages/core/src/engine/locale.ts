import { rejectValue } from './check.js';

const LONGEST_TAG = 100;

/** The new tags of the few languages that some builds of WebKit do not rename, as a server does. */
const RENAMED: Record<string, string> = { cnr: 'sr-ME', prs: 'fa-AF', sh: 'sr-Latn', tl: 'fil' };

/** A well-spelt tag's language, script, region and the rest. All but the first start with a hyphen. */
export function partsOf(tag: string): (string | undefined)[] {
  return /^([a-z]+)(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3}\b)?(.*)/.exec(tag)?.slice(1) ?? [];
}

function spell(tag: unknown): string | undefined {
  if (typeof tag !== 'string' || tag.length > LONGEST_TAG) return undefined;
  try {
    return Intl.getCanonicalLocales(tag)[0];
  } catch {
    return undefined;
  }
}

/** Returns a language tag in its usual spelling, such as `sr-Latn-RS`, or throws `GameError`. */
export function checkLocale(field: string, tag: unknown): string {
  const [given, script, region, rest] = partsOf(spell(tag) ?? '');
  if (!given) rejectValue(field, tag, 'a language tag such as "en" or "pt-BR"');
  const [language, usualScript, usualRegion] = partsOf(RENAMED[given] ?? given);
  return [language, script ?? usualScript, region ?? usualRegion, rest].join('');
}

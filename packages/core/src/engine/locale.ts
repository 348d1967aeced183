import { rejectValue } from './check.js';

// Engines disagree about rare languages, and a server's markup must match the browser's. So tags
// are read here and not by `Intl.Locale`.

const LONGEST_TAG = 100;
// A language, then perhaps a script, a region, variants and extensions, as in BCP 47.
const TAG =
  /^([a-z]{2,3}|[a-z]{5,8})(-[a-z]{4})?(-[a-z]{2}|-\d{3})?((?:-[a-z\d]{5,8}|-\d[a-z\d]{3})*(?:-[a-z\d](?:-[a-z\d]{1,8})+)?)$/;

/** Languages that have been given another tag. */
const RENAMED: Record<string, string> = {
  cnr: 'sr-me',
  in: 'id',
  iw: 'he',
  ji: 'yi',
  jw: 'jv',
  mo: 'ro',
  prs: 'fa-af',
  sh: 'sr-latn',
  tl: 'fil',
};

/** The parts of a tag, in lower case. All but the language begin with a hyphen, or are absent. */
export function partsOf(tag: string): (string | undefined)[] {
  return TAG.exec(tag.toLowerCase())?.slice(1) ?? [];
}

/** Returns a language tag in its usual spelling, such as `sr-Latn-RS`, or throws `GameError`. */
export function checkLocale(field: string, tag: unknown): string {
  const text = typeof tag === 'string' && tag.length <= LONGEST_TAG ? tag : '';
  const [given, givenScript, givenRegion, rest] = partsOf(text);
  if (!given) rejectValue(field, tag, 'a language tag such as "en" or "pt-BR"');

  const [language = given, usualScript, usualRegion] = partsOf(RENAMED[given] ?? '');
  const script = (givenScript ?? usualScript)?.replace(/\w/, (initial) => initial.toUpperCase());
  const region = (givenRegion ?? usualRegion)?.toUpperCase();
  return [language, script, region, rest].join('');
}

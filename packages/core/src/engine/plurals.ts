import * as cardinals from 'make-plural/cardinals';
import { partsOf } from './locale.js';

type Plurals = (count: number) => Intl.LDMLPluralRule;

// Each engine's `Intl` knows other rare languages, and a server's markup must match the browser's.
const RULES = cardinals as unknown as Record<string, Plurals | undefined>;

/** Returns what picks the plural form of a count in a language, or else in English. */
export function pluralsOf(tag: string): Plurals {
  const [language = '', , region = ''] = partsOf(tag);
  return RULES[language + region.replace('-', '_')] ?? RULES[language] ?? cardinals.en;
}

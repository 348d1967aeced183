import { partsOf } from './locale.js';

/**
 * Languages that count whole numbers alike, from the Unicode CLDR. Every engine has the rules of
 * the first of each group, whereas for a rare language each falls back on rules of its own choice.
 * A language that is not here counts as English does.
 */
const GROUPS = [
  'es ca it lld pt-pt scn vec',
  'ja bm bo dz hnj id ig ii jbo jv kde kea km ko lkt lo ms my nqo osa sah ses sg su th to tpi vi wo yo yue zh',
  'hi ak am as bh bho bn csw doi fa ff gu guw hy kab kn kok ln mg nso pa pcm si ti tw wa zu',
  'se he iu naq sat sma smi smj smn sms',
  'ar ars',
  'br',
  'cs sk',
  'cy',
  'fil ceb',
  'fr pt',
  'ga',
  'gd',
  'gv',
  'hr bs sr',
  'is mk',
  'ksh blo cv lag',
  'kw',
  'lt',
  'lv prg',
  'mt',
  'pl',
  'ro',
  'ru be uk',
  'shi',
  'sl dsb hsb',
  'tzm',
].map((group) => group.split(' '));

/** Returns what picks the plural form of a count in a language. It is the same in every engine. */
export function pluralsOf(tag: string): (count: number) => Intl.LDMLPluralRule {
  const [language = '', , region = ''] = partsOf(tag);
  const group = GROUPS.find((tags) => tags.includes(language + region) || tags.includes(language));
  if (!group) return (count) => (Math.abs(count) === 1 ? 'one' : 'other');
  const rules = new Intl.PluralRules(group[0]);
  return (count) => rules.select(count);
}

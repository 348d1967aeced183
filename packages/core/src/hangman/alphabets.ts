import { partsOf } from '../engine/locale.js';
import { neighbours, scriptOf, spellOut, type Script } from './scripts.js';

/** The letters that some languages count as their own, in their order, and the tags of those. */
const LANGUAGES: [letters: string, tags: string[]][] = [
  ['a-cçdeəfgğhxıi-kql-oöprsştuüvyz', ['az']],
  ['a-cčćdđe-sšt-zž', ['bs', 'hr', 'sr-Latn', 'sr-ME']],
  ['a-cčd-rřsšt-zž', ['cs']],
  ['a-zæøå', ['da', 'nb', 'nn', 'no']],
  ['a-sßt-z', ['de']],
  ['a-nño-z', ['es', 'eu', 'gl']],
  ['a-sšzžt-wõäöüxy', ['et']],
  ['a-zåäö', ['fi', 'sv']],
  ['aæb-oœp-z', ['fr']],
  ['a-oöp-uüv-z', ['hu']],
  ['aáb-dðeéf-iíj-oóp-uúv-yýzþæö', ['is']],
  ['aąbcčdeęėf-iįyj-sštuųūv-xzž', ['lt']],
  ['aābcčdeēfgģhiījkķlļmnņo-sštuūv-zž', ['lv']],
  ['aąbcćdeęf-lłmnńoóp-sśt-zźż', ['pl']],
  ['aăâb-iîj-sștțu-z', ['ro']],
  ['aäbcčd-oôp-sšt-zž', ['sk']],
  ['a-cčd-sšt-zž', ['sl']],
  ['a-cçdeëf-z', ['sq']],
  ['a-cçd-gğhıi-oöp-sştuüv-z', ['tr']],
  ['aăâb-dđeêf-oôơp-uưv-z', ['vi']],
  ['а-еёж-я', ['ru']],
  ['а-гґдеєж-иіїй-щьюя', ['uk']],
  ['а-еёжзій-уўф-шы-я', ['be']],
  ['а-дђе-ијклљмнњо-тћу-чџш', ['sr']],
  ['а-дѓе-зѕијклљмнњо-тќу-чџш', ['mk']],
  ['а-ъьюя', ['bg']],
  ['ابپت-جچح-زژس-غفقکگل-وی', ['fa']],
];

/** The everyday letters of each script that has an alphabet. */
const EVERYDAY: Partial<Record<Script, string>> = {
  latin: 'a-z',
  greek: 'α-ω',
  cyrillic: 'а-я',
  armenian: 'ա-ֆ',
  hebrew: 'א-ת',
  arabic: 'ءا-غف-ي',
  georgian: 'ა-ჰ',
};

/** Further letters of Greek, Cyrillic and Arabic, whose neighbours in Unicode are archaic or rare. */
const SUPPLEMENTS = ['ΐά-ΰϊ-ώ', 'ё-џґ', 'آ-ئپچژکگیٹڈڑںھہے'];

/**
 * The alphabet to offer for one script, in order: the locale's own, or else the first that `spells`
 * the words. A script with no short alphabet has none.
 */
export function alphabetOf(
  script: Script,
  locale: string,
  spells: (alphabet: string[]) => boolean,
): string[] {
  const [language = '', named, region = ''] = partsOf(locale);
  const known = LANGUAGES.filter(([letters]) => scriptOf(letters) === script);
  const lettersOf = (tag: string): string | undefined =>
    known.find(([, tags]) => tags.includes(tag))?.[0];
  const own = lettersOf(language + (named ?? region)) ?? lettersOf(language);
  if (own) return spellOut(own);

  const everyday = spellOut(EVERYDAY[script] ?? '');
  // A Latin alphabet has so few letters of its own that it would point at the one in the word.
  if (script === 'latin') return everyday;
  return [everyday, ...known.map(([letters]) => spellOut(letters))].find(spells) ?? everyday;
}

/** The letters that are offered with this one, all together or not at all, so that it does not stand out. */
export function familyOf([letter = '']: string): string[] {
  const families = [EVERYDAY[scriptOf(letter)] ?? '', ...SUPPLEMENTS].map(spellOut);
  return families.find((family) => family.includes(letter)) ?? neighbours(letter, 64);
}

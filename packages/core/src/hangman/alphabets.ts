import { partsOf } from '../engine/locale.js';

// Here `a-z` stands for a run of code points.

/** The letters that each language counts as its own, in its order. Some have three-letter codes too. */
const LANGUAGES: Record<string, string> = {
  'az aze azj': 'a-cçdeəfgğhxıi-kql-oöprsştuüvyz',
  'bs hr sr-latn sr-me bos hbs hrv scr': 'a-cčćdđe-sšt-zž',
  'cs ces cze': 'a-cčd-rřsšt-zž',
  'da nb nn no dan nno nob nor': 'a-zæøå',
  'de deu ger': 'a-sßt-z',
  'es eu gl baq eus glg spa': 'a-nño-z',
  'et ekk est': 'a-sšzžt-wõäöüxy',
  'fi sv fin swe': 'a-zåäö',
  'fr fra fre': 'aæb-oœp-z',
  'hu hun': 'a-oöp-uüv-z',
  'is ice isl': 'aáb-dðeéf-iíj-oóp-uúv-yýzþæö',
  'lt lit': 'aąbcčdeęėf-iįyj-sštuųūv-xzž',
  'lv lav lvs': 'aābcčdeēfgģhiījkķlļmnņo-sštuūv-zž',
  'pl pol': 'aąbcćdeęf-lłmnńoóp-sśt-zźż',
  'ro mol ron rum': 'aăâb-iîj-sștțu-z',
  'sk slk slo': 'aäbcčd-oôp-sšt-zž',
  'sl slv': 'a-cčd-sšt-zž',
  'sq alb als sqi': 'a-cçdeëf-z',
  'tr tur': 'a-cçd-gğhıi-oöp-sştuüv-z',
  'vi vie': 'aăâb-dđeêf-oôơp-uưv-z',
  'be bel': 'а-еёжзій-уўф-шы-я',
  'bg bul': 'а-ъьюя',
  'mk mac mkd': 'а-дѓе-зѕијклљмнњо-тќу-чџш',
  'ru rus': 'а-еёж-я',
  'sr scc srp': 'а-дђе-ијклљмнњо-тћу-чџш',
  'uk ukr': 'а-гґдеєж-иіїй-щьюя',
  'fa fas per pes': 'ابپت-جچح-زژس-غفقکگل-وی',
};

/** The everyday letters of each script, by its ISO 15924 code in lower case. */
const SCRIPTS: Record<string, string> = {
  latn: 'a-z',
  grek: 'α-ω',
  cyrl: 'а-я',
  armn: 'ա-ֆ',
  hebr: 'א-ת',
  arab: 'ءا-غف-ي',
  deva: 'अ-ह',
  thai: 'ก-ฮะาเ-ไ',
  geor: 'ა-ჰ',
  jpan: 'ぁ-ん',
  kana: 'ァ-ヶー',
};

/** The languages of each script but Latin. Those under `none` have no short alphabet here. */
const WRITTEN_IN: Record<string, string> = {
  grek: 'el',
  cyrl: 'ab av ba ce cu cv kk kv ky mn os tg tt',
  armn: 'hy',
  hebr: 'he yi',
  arab: 'ar ks ps sd ug ur kk-cn ku-iq ku-ir pa-pk uz-af',
  deva: 'bh hi mr ne sa sd-in',
  thai: 'th',
  geor: 'ka',
  jpan: 'ja',
  none: 'ae am as bn bo cr dv dz gu ii iu km kn ko lo ml my oj or pa si ta te ti zh mn-cn',
};

/** Further letters of Greek, Cyrillic and Arabic, whose neighbours in Unicode are archaic or rare. */
const SUPPLEMENTS = 'ΐά-ΰϊ-ώ ё-џґ آ-ئپچژکگیٹڈڑںھہے';

/** `count` characters in code point order. */
export function run(first: number, count: number): string[] {
  return Array.from({ length: count }, (_, index) => String.fromCodePoint(first + index));
}

function spellOut(letters: string): string[] {
  return (letters.match(/.-.|./g) ?? []).flatMap((part) => {
    const first = part.charCodeAt(0);
    return run(first, part.charCodeAt(part.length - 1) - first + 1);
  });
}

const isAmong = (tag: string, tags: string): boolean => tags.split(' ').includes(tag);

function ownLetters(tag: string): string | undefined {
  return Object.entries(LANGUAGES).find(([tags]) => isAmong(tag, tags))?.[1];
}

function usualScript(tag: string): string | undefined {
  return Object.entries(WRITTEN_IN).find(([, tags]) => isAmong(tag, tags))?.[0];
}

function scriptOfText(text: string): string {
  const isUsed = (letters: string): boolean => new RegExp(`[${letters}]`, 'i').test(text);
  return Object.entries(SCRIPTS).find(([, letters]) => isUsed(letters))?.[0] ?? 'none';
}

/**
 * A locale's letters in order. A script that is not listed here has none. Languages with a
 * three-letter code are too many to list, so for those the script is that of `text`.
 */
export function alphabetOf(locale: string, text: string): string[] {
  const [language = '', named, region = ''] = partsOf(locale);
  const script =
    named?.slice(1) ??
    usualScript(language + region) ??
    usualScript(language) ??
    (language.length > 2 ? scriptOfText(text) : 'latn');
  const own = ownLetters(language + (named ?? region)) ?? ownLetters(language);
  return spellOut(own ?? SCRIPTS[script] ?? '');
}

/** Sets of letters that a keyboard offers all together or not at all. */
export function letterFamilies(): string[][] {
  return [...Object.values(SCRIPTS), ...SUPPLEMENTS.split(' ')].map(spellOut);
}

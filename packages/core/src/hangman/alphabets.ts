// Here `a-z` stands for a run of code points.

/** The letters that each language counts as its own, in its order. */
const LANGUAGES: Record<string, string> = {
  az: 'a-cçdeəfgğhxıi-kql-oöprsştuüvyz',
  'bs hr sr-Latn': 'a-cčćdđe-sšt-zž',
  cs: 'a-cčd-rřsšt-zž',
  'da nb nn no': 'a-zæøå',
  de: 'a-sßt-z',
  'es eu gl': 'a-nño-z',
  et: 'a-sšzžt-wõäöüxy',
  'fi sv': 'a-zåäö',
  fr: 'aæb-oœp-z',
  hu: 'a-oöp-uüv-z',
  is: 'aáb-dðeéf-iíj-oóp-uúv-yýzþæö',
  lt: 'aąbcčdeęėf-iįyj-sštuųūv-xzž',
  lv: 'aābcčdeēfgģhiījkķlļmnņo-sštuūv-zž',
  pl: 'aąbcćdeęf-lłmnńoóp-sśt-zźż',
  ro: 'aăâb-iîj-sștțu-z',
  sk: 'aäbcčd-oôp-sšt-zž',
  sl: 'a-cčd-sšt-zž',
  sq: 'a-cçdeëf-z',
  tr: 'a-cçd-gğhıi-oöp-sştuüv-z',
  vi: 'aăâb-dđeêf-oôơp-uưv-z',
  be: 'а-еёжзій-уўф-шы-я',
  bg: 'а-ъьюя',
  mk: 'а-дѓе-зѕијклљмнњо-тќу-чџш',
  ru: 'а-еёж-я',
  sr: 'а-дђе-ијклљмнњо-тћу-чџш',
  uk: 'а-гґдеєж-иіїй-щьюя',
  fa: 'ابپت-جچح-زژس-غفقکگل-وی',
};

/** The everyday letters of each script, by its ISO 15924 code. */
const SCRIPTS: Record<string, string> = {
  Latn: 'a-z',
  Grek: 'α-ω',
  Cyrl: 'а-я',
  Armn: 'ա-ֆ',
  Hebr: 'א-ת',
  Arab: 'ءا-غف-ي',
  Deva: 'अ-ह',
  Thai: 'ก-ฮะาเ-ไ',
  Geor: 'ა-ჰ',
  Jpan: 'ぁ-ん',
  Kana: 'ァ-ヶー',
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

/** A locale's letters in order. A script that is not listed here has none. */
export function alphabetOf(locale: string): string[] {
  const { language, script = 'Latn' } = new Intl.Locale(locale).maximize();
  const listed = (tag: string): string | undefined =>
    Object.entries(LANGUAGES).find(([tags]) => tags.split(' ').includes(tag))?.[1];
  return spellOut(listed(`${language}-${script}`) ?? listed(language) ?? SCRIPTS[script] ?? '');
}

/** Sets of letters that a keyboard offers all together or not at all. */
export function letterFamilies(): string[][] {
  return [...Object.values(SCRIPTS), ...SUPPLEMENTS.split(' ')].map(spellOut);
}

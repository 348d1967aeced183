// The letters that a language counts as its own, each written after the one that it follows.
const LATIN_EXTRAS: Record<string, string> = {
  az: 'cçeəgğhıoösşuü',
  'bs hr sr': 'cčćdđsšzž',
  cs: 'cčrřsšzž',
  'da nb nn no': 'zæøå',
  de: 'sß',
  'es gl eu': 'nñ',
  et: 'sšwõäöüzž',
  'fi sv': 'zåäö',
  fr: 'aæoœ',
  hu: 'oöuü',
  is: 'aádðeéiíoóuúyýzþæö',
  lt: 'aącčeęėiįsšuųūzž',
  lv: 'aācčeēgģiīkķlļnņsšuūzž',
  pl: 'aącćeęlłnńoósśzźż',
  ro: 'aăâiîsștț',
  sk: 'aäcčoôsšzž',
  sl: 'cčsšzž',
  tr: 'cçgğhıoösşuü',
  vi: 'aăâdđeêoôơuư',
};

const CYRILLIC: Record<string, string> = {
  be: 'абвгдеёжзійклмнопрстуўфхцчшыьэюя',
  bg: 'абвгдежзийклмнопрстуфхцчшщъьюя',
  mk: 'абвгдѓежзѕијклљмнњопрстќуфхцчџш',
  ru: 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя',
  sr: 'абвгдђежзијклљмнњопрстћуфхцчџш',
  uk: 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя',
};

/** The first and last everyday letters of each script, by its ISO 15924 code. */
export const SCRIPTS: Record<string, string> = {
  Latn: 'az',
  Grek: 'αω',
  Cyrl: 'ая',
  Armn: 'աֆ',
  Hebr: 'את',
  Arab: 'ءي',
  Deva: 'अह',
  Thai: 'กๆ',
  Geor: 'აჰ',
  Jpan: 'ぁん',
  Kana: 'ァー',
};

/** `count` characters in code point order. */
export function run(first: number, count: number): string[] {
  return Array.from({ length: count }, (_, index) => String.fromCodePoint(first + index));
}

/** The characters from the first of a pair to the second. */
export function span(ends: string): string[] {
  return run(ends.charCodeAt(0), ends.charCodeAt(1) - ends.charCodeAt(0) + 1);
}

/** A language's `own` letters in order or, where those are not listed here, those of its `script`. */
export function alphabetOf(locale: string): { own: string[]; script: string[] } {
  const { language, script = 'Latn' } = new Intl.Locale(locale).maximize();
  const letters = span(SCRIPTS[script] ?? '');
  if (script === 'Latn') {
    const extras = Object.entries(LATIN_EXTRAS).find(([tags]) =>
      tags.split(' ').includes(language),
    );
    const withExtras = (letter: string): string =>
      extras?.[1].match(`${letter}[^a-z]*`)?.[0] ?? letter;
    return { own: Array.from(letters.map(withExtras).join('')), script: [] };
  }
  const own = script === 'Cyrl' ? CYRILLIC[language] : undefined;
  return own ? { own: Array.from(own), script: [] } : { own: [], script: letters };
}

import { decodeAs } from './encodings.js';

/** What the words of a language look like. */
export interface Language {
  /** Its tags, such as `da` and `nb`. */
  tags: string[];
  /** Any letter of its script. */
  script: RegExp;
  /** Its everyday letters beyond ASCII, in lower case. */
  letters: () => string;
}

const LATIN = /\p{sc=Latin}/u;

function language(tags: string, script: RegExp, letters: string): Language {
  return { tags: tags.split(' '), script, letters: () => letters };
}

function latin(letters: Record<string, string>): Language[] {
  return Object.entries(letters).map(([tags, own]) => language(tags, LATIN, own));
}

/** Each East Asian encoding keeps its everyday signs together, under a range of first bytes. */
function eastAsian(tag: string, encoding: string, first: number, last: number): Language {
  let signs: string | undefined;
  const list = (): string => {
    const bytes: number[] = [];
    for (let lead = first; lead <= last; lead++) {
      const lowest = encoding === 'gbk' || encoding === 'euc-kr' ? 0xa1 : 0x40;
      for (let trail = lowest; trail < 0xff; trail++) bytes.push(lead, trail, 0x20);
    }
    return decodeAs(encoding, Uint8Array.from(bytes));
  };
  const script = /[\p{sc=Han}\p{sc=Hangul}ぁ-ー]/u;
  return { tags: [tag], script, letters: () => (signs ??= list()) };
}

const WESTERN = latin({
  ...{ en: 'é', 'es gl eu': 'áéíñóúü', fr: 'àâçéèêëîïôùûœ', de: 'äöüß', pt: 'áàâãçéêíóôõú' },
  ...{ it: 'àèéìòù', 'sv fi': 'åäöé', 'da nb nn no': 'æøåé', is: 'áðéíóúýþæö' },
  ...{ ca: 'àçéèíïòóúü', nl: 'éèëïö', ga: 'áéíóú' },
});
const CENTRAL = latin({
  ...{ pl: 'ąćęłńóśźż', cs: 'áčďéěíňóřšťúůýž', sk: 'áäčďéíľĺňóôŕšťúýž', hu: 'áéíóöőúüű' },
  ...{ 'hr sl bs sr': 'čćđšž', ro: 'ăâîşţ' },
});
const BALTIC = latin({ lt: 'ąčęėįšųūž', lv: 'āčēģīķļņšūž', et: 'õäöüšž' });
const CYRILLIC = Object.entries({
  'ru bg be': 'абвгдеёжзийклмнопрстуфхцчшщъыьэюяў',
  uk: 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя',
  'sr mk': 'абвгдђѓежзѕијклљмнњопрстћќуфхцчџш',
}).map(([tags, letters]) => language(tags, /\p{sc=Cyrillic}/u, letters));
const THAI = 'กขคงจฉชซญณดตถทธนบปผฝพฟภมยรลวศษสหอฮะัาำิีึืุูเแโใไ็่้๊๋์';

/** The encodings from before Unicode, the likeliest first, and the languages written in each. */
export const OLD_ENCODINGS: Record<string, Language[]> = {
  'windows-1252': WESTERN,
  macintosh: WESTERN,
  ibm850: WESTERN,
  'windows-1250': CENTRAL,
  'windows-1251': CYRILLIC,
  shift_jis: [eastAsian('ja', 'shift_jis', 0x81, 0x98)],
  gbk: [eastAsian('zh', 'gbk', 0xb0, 0xd7)],
  'euc-kr': [eastAsian('ko', 'euc-kr', 0xb0, 0xc8)],
  big5: [eastAsian('zh', 'big5', 0xa4, 0xc6)],
  'windows-1254': latin({ 'tr az': 'çğıİöşüâ' }),
  'windows-1257': BALTIC,
  'windows-1253': [language('el', /\p{sc=Greek}/u, 'αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊ')],
  'windows-1255': [language('he', /\p{sc=Hebrew}/u, 'אבגדהוזחטיךכלםמןנסעףפץצקרשת')],
  'windows-1256': [
    language('ar fa ur', /\p{scx=Arabic}/u, 'ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىيپچژکگ'),
  ],
  'windows-874': [language('th', /\p{sc=Thai}/u, THAI)],
  ibm852: CENTRAL,
  ibm866: CYRILLIC,
  'koi8-r': CYRILLIC,
  'iso-8859-2': CENTRAL,
};

export function isLatin({ script }: Language): boolean {
  return script === LATIN;
}

const WORD_OR_SIGN = /[\p{L}\p{M}]+|[^\0-\x7f]/gu;

/** How well a sign that is no letter suits its place, from 0 to 1. */
function signFit(sign: string, before: string, after: string): number {
  const follows = /\p{L}/u.test(before);
  const leads = /\p{L}/u.test(after);
  if (/[’\xa0\u3000-\u303f・（），：；！？،؟]/.test(sign)) return 1;
  if (/[–—]/.test(sign)) return follows || leads ? 0.87 : 1;
  if (/[¿¡„‘•·€£°½]/.test(sign)) return follows ? 0 : 0.95;
  if (/[”…®™]/.test(sign)) return leads ? 0 : 0.95;
  if (/[«»“×]/.test(sign)) return follows && leads ? 0 : 0.9;
  return 0;
}

/** What a word's shape leaves of its letters' fit, from 0 to 1. */
function shapeFit(word: string, language: Language): number {
  if (/\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}/u.test(word)) return 0.1;
  const hasAscii = /[a-z]/i.test(word);
  // Latin words have an accent here and there, and other scripts have no Latin letters.
  if (isLatin(language)) return hasAscii || word.length < 2 ? 1 : 0.5;
  if (hasAscii) return 0.1;
  return /^\p{Lu}+$|^\p{Ll}$/u.test(word) ? 0.8 : 1;
}

/** How much the characters of `text` beyond ASCII look like a language's, from 0 to 1. */
export function spellingFit(text: string, language: Language): number {
  const letters = language.letters();
  const fits: number[] = [];
  for (const { 0: part, index } of text.matchAll(WORD_OR_SIGN)) {
    if (!/[\p{L}\p{M}]/u.test(part)) {
      fits.push(signFit(part, text.charAt(index - 1), text.charAt(index + 1)));
      continue;
    }
    const shape = shapeFit(part, language);
    for (const letter of part.replace(/[a-z]/gi, '')) {
      const isOwn = letters.includes(letter) || letters.includes(letter.toLowerCase());
      const foreignFit = language.script.test(letter) ? 0.5 : 0;
      fits.push(shape * (isOwn ? 1 : foreignFit));
    }
  }
  return fits.reduce((sum, fit) => sum + fit, 0) / (fits.length || 1);
}

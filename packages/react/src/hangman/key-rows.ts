/** Rows of keys. `undefined` is a gap. */
export type KeyRows = (string | undefined)[][];

const QWERTY = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];

/** The rows of a phone's keyboard, from the left, and the languages that have them. */
const LAYOUTS: [rows: string[], languages: string[]][] = [
  [QWERTY, ['en']],
  [['azertyuiop', 'qsdfghjklm', 'wxcvbn'], ['fr']],
  [['qwertzuiopü', 'asdfghjklöä', 'yxcvbnmß'], ['de']],
  [
    ['qwertzuiopš', 'asdfghjklčć', 'yxcvbnmđž'],
    ['bs', 'cs', 'hr', 'hu', 'sk', 'sl', 'sq', 'sr'],
  ],
  [
    ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm'],
    ['es', 'eu', 'gl'],
  ],
  [
    ['qwertyuiopå', 'asdfghjklöä', 'zxcvbnm'],
    ['fi', 'sv'],
  ],
  [['qwertyuiopå', 'asdfghjklæø', 'zxcvbnm'], ['da']],
  [
    ['qwertyuiopå', 'asdfghjkløæ', 'zxcvbnm'],
    ['nb', 'nn', 'no'],
  ],
  [['qwertyuıopğü', 'asdfghjklşi', 'zxcvbnmöç'], ['tr']],
  [['йцукенгшщзх', 'фывапролджэ', 'ячсмитьбюъё'], ['ru']],
  [['йцукенгшщзх', 'фівапролджє', 'ячсмитьбюїґ'], ['uk']],
  [['йцукенгшўзх', 'фывапролджэ', 'ячсмітьбюё'], ['be']],
  [['уеишщксдзцб', 'ьяаожгтнвмч', 'юйъфхпрл'], ['bg']],
  [['љњертзуиопш', 'асдфгхјклчћ', 'џцвбнмђж'], ['sr']],
  [['љњертѕуиопш', 'асдфгхјклчќ', 'зџцвбнмѓж'], ['mk']],
  [['ερτυθιοπ', 'ασδφγηξκλ', 'ζχψωβνμ'], ['el']],
  [['קראטופ', 'שדגכעיחל', 'זסבהנמצת'], ['he']],
  [['ضصثقفغعهخحج', 'شسيبلاتنمكط', 'ذءرىةوزظد'], ['ar']],
  [['ضصثقفغعهخحج', 'شسیبلاتنمکگ', 'ظطژزرذدپوچ'], ['fa']],
];

const LONGEST_ROW = 10;
const PLAIN_KANA = 46;
// The columns of the kana table are five long, but those of や and わ have gaps.
const KANA_GAPS = [36, 38, 46, 48];

function inRows(letters: readonly string[]): string[][] {
  const count = Math.ceil(letters.length / LONGEST_ROW);
  const length = Math.ceil(letters.length / count);
  return Array.from({ length: count }, (_, row) => letters.slice(row * length, (row + 1) * length));
}

/** The kana table, with あいうえお as its first column, if the keys begin with it. */
function kanaRows(letters: readonly string[]): KeyRows | undefined {
  if (!/^(あいうえお|アイウエオ)/.test(letters.join(''))) return undefined;
  if (!/[んン]/.test(letters[PLAIN_KANA - 1] ?? '')) return undefined;
  const cells: KeyRows[number] = letters.slice(0, PLAIN_KANA);
  for (const gap of KANA_GAPS) cells.splice(gap, 0, undefined);
  const table = [0, 1, 2, 3, 4].map((row) => cells.filter((_, index) => index % 5 === row));
  return [...table, ...inRows(letters.slice(PLAIN_KANA))];
}

/** The locale's keyboard, or else the one that has the most of these letters. */
function layoutRows(letters: readonly string[], locale: string): KeyRows | undefined {
  const [language = ''] = locale.split('-');
  const fitting = LAYOUTS.map(([rows, languages]) => ({
    rows: rows.map((row) => Array.from(row).filter((letter) => letters.includes(letter))),
    isOwn: languages.includes(language),
    isLatin: /[a-z]/.test(rows.join('')),
  })).filter(({ rows }) => rows.flat().length >= 20);
  const best =
    fitting.find(({ isOwn }) => isOwn) ??
    fitting.find(({ isLatin }) => isLatin) ??
    fitting.sort((one, other) => other.rows.flat().length - one.rows.flat().length)[0];
  if (!best) return undefined;

  const [top = [], middle = [], bottom = []] = best.rows;
  const rest = letters.filter((letter) => !best.rows.flat().includes(letter));
  if (bottom.length + rest.length <= LONGEST_ROW) return [top, middle, [...bottom, ...rest]];
  return [top, middle, bottom, ...inRows(rest)];
}

/** The rows that these keys have for their readers. With none, the keys wrap as the pad allows. */
export function keyRows(
  letters: readonly string[],
  locale: string,
  keyboard: 'alphabet' | 'layout' = 'alphabet',
): KeyRows | undefined {
  return kanaRows(letters) ?? (keyboard === 'layout' ? layoutRows(letters, locale) : undefined);
}

/** The key that an arrow leads to. Each arrow comes round to every key in the end. */
export function keyAfter(rows: KeyRows, letter: string, along: number, down: number): string {
  const width = Math.max(...rows.map((row) => row.length));
  const byColumn = Array.from({ length: width }, (_, column) => rows.map((row) => row[column]));
  const order = (down ? byColumn : rows).flat().filter((key) => key !== undefined);
  return order.at((order.indexOf(letter) + along + down) % order.length) ?? letter;
}

/** What decides which key a letter belongs to. */
export interface Spelling {
  /** The letters that never fold into another. */
  readonly own: ReadonlySet<string>;
  readonly locale: string;
  readonly accents: 'fold' | 'strict';
}

// Saves replay through this file, so it avoids Intl, whose answers differ between platforms.
const GRAPHEME =
  /\p{RI}{2}|.(?:\u200d\p{ExtPict}|[\p{M}\p{EMod}\u{e0020}-\u{e007f}\u0e33\u0eb3]|\u200c|\u200d)*/gsu;
// Unicode counts ordinal signs, some apostrophes, the Arabic stretching stroke and ℹ️ as letters.
const LETTER = /^(?![ªº\u02b0-\u02ff\u0640\p{ExtPict}\p{DI}])\p{L}/u;
// Ligatures, and the wide, narrow and joined shapes of ordinary letters.
const SHAPES = /[µĲĳǄ-ǌ\ufb00-\ufdef\ufe70-\ufefcＡ-Ｚａ-ｚ\uff66-\uff9f]+/g;
const INVISIBLE = /[\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069]/g;
// The vowel signs of India and Thailand and the voicing marks of kana are not among these.
const ACCENTS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670]/g;

// Far more than any secret. Normalizing longer text could take quadratic time.
const LONGEST_TEXT = 2000;
// More than a secret that is all one letter and its marks.
const LONGEST_GUESS = 500;

// Each pair is a letter and the one that it stands for.
const FINAL_FORMS = ['ςσ', 'ךכ', 'םמ', 'ןנ', 'ףפ', 'ץצ'];
const LOOKALIKES = ['øo', 'łl', 'đd', 'ħh', 'ıi', 'őö', 'űü', 'şș', 'ţț', 'يی', 'كک'];

function swap(letter: string, pairs: readonly string[]): string {
  return pairs.find((pair) => pair[0] === letter)?.[1] ?? letter;
}

/** Text in one spelling, however it was typed or pasted. Overlong text is left as it is. */
export function tidy(text: string): string {
  if (text.length > LONGEST_TEXT) return text;
  return text
    .replace(INVISIBLE, '')
    .replace(SHAPES, (shapes) => shapes.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .trim()
    .normalize();
}

/** Splits text into characters, each with its marks. An emoji is one, however it is built. */
export function graphemes(text: string): string[] {
  return text.match(GRAPHEME) ?? [];
}

function isLetter(grapheme: string): boolean {
  return LETTER.test(grapheme);
}

export function hasLetter(text: string): boolean {
  return isLetter(text) || graphemes(text).some(isLetter);
}

export function lowerCase(text: string, locale: string): string {
  const dotless = /^(tr|tur|az|aze|azj)\b/.test(locale) ? text.replace(/I/g, 'ı') : text;
  return dotless.replace(/İ/g, 'i').toLowerCase();
}

/** The key that finds a grapheme, or `undefined` if it is no letter. */
export function keyOf(grapheme: string, { own, locale, accents }: Spelling): string | undefined {
  if (!isLetter(grapheme)) return undefined;
  const visible = lowerCase(grapheme, locale).replace(/[^\p{L}\p{M}]|\p{DI}/gu, '');
  const letter = swap(visible.normalize(), FINAL_FORMS);
  if (accents === 'strict' || own.has(letter)) return letter;

  const parts = letter.normalize('NFD');
  const plain = swap(parts.replace(ACCENTS, '').normalize(), FINAL_FORMS);
  // One accent may belong to the letter and the other not: Vietnamese ậ is â with a tone.
  const partlyPlain = (parts.match(ACCENTS) ?? []).map((accent) => (plain + accent).normalize());
  const nearest = [...partlyPlain, swap(letter, LOOKALIKES), plain, swap(plain, LOOKALIKES)];
  return nearest.find((key) => own.has(key)) ?? plain;
}

/** The key that a typed guess means, or `undefined` unless it is exactly one letter. */
export function keyOfGuess(guess: unknown, spelling: Spelling): string | undefined {
  if (typeof guess !== 'string' || guess.length > LONGEST_GUESS) return undefined;
  const [first, second] = graphemes(tidy(guess));
  return first && !second ? keyOf(first, spelling) : undefined;
}

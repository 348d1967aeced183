import { alphabetOf, run, SCRIPTS, span } from './alphabets.js';
import { graphemes, keyOf, type Spelling } from './letters.js';

// These are letters of their own in every language that writes them.
const NEVER_FOLDED = 'йїўѓќ';
// Scripts with thousands of signs cannot be offered whole, so everyday ones stand in.
const HAN = '人大小山水火木日月天子女学生中国手口心花犬魚鱼鳥鸟家雨田本白';
const HANGUL = '가고구기나다도라리마무바사수시아어이자지하교강물산학';
// So many signs from several words hide one another.
const CROWD = 60;

/** The aligned run of `size` code points around a letter. Unicode keeps a script's letters together. */
function neighbours(letter: string, size: number): string[] {
  const code = letter.codePointAt(0) ?? 0;
  return run(code - (code % size), size);
}

/** Letters to offer beside one from outside the alphabet, so that its key does not stand out. */
function decoysFor(letter: string, isCrowded: boolean): string[] {
  const [base = '', ...marks] = letter;
  const signs = /\p{sc=Han}/u.test(base) ? HAN : /\p{sc=Hang}/u.test(base) ? HANGUL : '';
  if (signs) return isCrowded ? [] : Array.from(signs);
  const script = Object.values(SCRIPTS).find(([first = '', last = '']) => {
    return first <= base && base <= last;
  });
  const marked = isCrowded ? [] : neighbours(base, 8).map((other) => other + marks.join(''));
  return [...(script ? span(script) : neighbours(base, 64)), ...(marks.length ? marked : [])];
}

/** The keys for a list of words. They depend on the whole list, never on which word is the secret. */
export function keyboardFor(
  words: readonly string[],
  locale: string,
  accents: Spelling['accents'],
): string[] {
  const { own, script } = alphabetOf(locale);
  const spelling = { own: new Set([...own, ...Array.from(NEVER_FOLDED)]), locale, accents };
  const keysOf = (letters: Iterable<string>): string[] => [
    ...new Set([...new Set(letters)].flatMap((letter) => keyOf(letter, spelling) ?? [])),
  ];

  const written = new Set<string>();
  for (const word of words) for (const grapheme of graphemes(word)) written.add(grapheme);
  const alphabet = keysOf([...own, ...script]);
  const strangers = keysOf(written).filter((key) => !alphabet.includes(key));
  const isCrowded = words.length > 1 && strangers.length >= CROWD;
  const decoys = new Set<string>();
  for (const key of strangers) for (const decoy of decoysFor(key, isCrowded)) decoys.add(decoy);

  // An accented letter follows its plain one, and other scripts follow the alphabet.
  const place = (key: string): number => {
    const index = alphabet.indexOf(alphabet.includes(key) ? key : key.normalize('NFD').charAt(0));
    return index < 0 ? alphabet.length : index;
  };
  return keysOf([...alphabet, ...strangers, ...decoys])
    .sort()
    .sort((a, b) => place(a) - place(b));
}

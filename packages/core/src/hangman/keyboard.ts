import { alphabetOf, letterFamilies, run } from './alphabets.js';
import { graphemes, keyOfGuess, type Spelling } from './letters.js';

// These are letters of their own in every language that writes them.
const NEVER_FOLDED = 'йїўѓќ';
// Scripts with thousands of signs cannot be offered whole, so everyday ones stand in.
const HAN = '人大小山水火木日月天子女学生中国手口心花犬家雨田本白';
const HANGUL = '가고구기나다도라리마무바사수시아어이자지하교강물산학';
// So many signs from several words hide one another.
const CROWD = 60;
// Runs of eight from here keep the vowels of India's scripts apart from their consonants.
const FIRST_VOWEL = 5;

/** The aligned run of `size` code points around a letter: Unicode keeps like letters together. */
function neighbours(letter: string, size: number, offset = 0): string[] {
  const code = letter.codePointAt(0) ?? 0;
  return run(code - ((code - offset) % size), size);
}

/** Letters to offer beside those from outside the alphabet, so that their keys do not stand out. */
function decoysFor(strangers: string[], isCrowded: boolean): string[] {
  const families = letterFamilies();
  return strangers.flatMap(([base = '', ...marks]) => {
    const signs = /\p{sc=Han}/u.test(base) ? HAN : /\p{sc=Hang}/u.test(base) && HANGUL;
    if (signs) return isCrowded ? [] : Array.from(signs);
    const family = families.find((letters) => letters.includes(base)) ?? neighbours(base, 64);
    const carriers = marks.length && !isCrowded ? neighbours(base, 8, FIRST_VOWEL) : [];
    return [...family, ...carriers.map((carrier) => carrier + marks.join(''))];
  });
}

/** The keys for a list of words. They depend on the whole list, never on which word is the secret. */
export function keyboardFor(words: Set<string>, rules: Omit<Spelling, 'own'>): string[] {
  const written = new Set<string>();
  for (const word of words) for (const grapheme of graphemes(word)) written.add(grapheme);
  const letters = alphabetOf(rules.locale, [...written].join(''));
  const spelling = { ...rules, own: new Set([...letters, ...Array.from(NEVER_FOLDED)]) };
  const keysOf = (spelt: Iterable<string>): string[] => [
    ...new Set([...new Set(spelt)].flatMap((letter) => keyOfGuess(letter, spelling) ?? [])),
  ];

  const alphabet = keysOf(letters);
  const strangers = keysOf(written).filter((key) => !alphabet.includes(key));
  const decoys = decoysFor(strangers, words.size > 1 && strangers.length >= CROWD);

  // An accented letter follows its plain one, and other scripts follow the alphabet.
  const place = (key: string): number => {
    if (alphabet.includes(key)) return alphabet.indexOf(key);
    const plain = alphabet.indexOf(key.normalize('NFD').charAt(0));
    return plain < 0 ? alphabet.length : plain + 0.5;
  };
  return keysOf([...alphabet, ...strangers, ...decoys])
    .sort()
    .sort((a, b) => place(a) - place(b));
}

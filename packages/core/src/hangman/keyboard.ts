import { createRandom, type Random, type Seed } from '../engine/random.js';
import { alphabetOf, familyOf } from './alphabets.js';
import { drawDecoys, isLarge } from './decoys.js';
import { graphemes, keyOfGuess, type Spelling } from './letters.js';
import { scriptOf, spellOut, type Script } from './scripts.js';

// These are letters of their own in every language that writes them.
const NEVER_FOLDED = ['й', 'ї', 'ў', 'ѓ', 'ќ'];
// Six rows of ten, which a small phone still holds.
const MOST_KEYS = 60;
const LONG_VOWEL = 'ー';

/** The table of plain kana, and the voiced and small ones that go under it. */
const KANA = {
  hiragana: {
    table: 'あいうえおかきくけこさしすせそたちつてとな-はひふへほま-もやゆよら-ろわをん',
    others: 'がぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽっゃゅょー',
  },
  katakana: {
    table: 'アイウエオカキクケコサシスセソタチツテトナ-ハヒフヘホマ-モヤユヨラ-ロワヲン',
    others: 'ガギグゲゴザジズゼゾダデドバビブベボパピプペポヴァィェォッャュョー',
  },
};

/** A secret, and all that its keys depend on. */
interface Deal extends Omit<Spelling, 'own'> {
  readonly word: string;
  /** The whole list, with the secret. */
  readonly words: readonly string[];
  readonly seed: Seed;
}

const unique = <Item>(items: Iterable<Item>): Item[] => [...new Set(items)];

function keysOf(letters: Iterable<string>, alphabet: readonly string[], deal: Deal): string[] {
  const spelling = { ...deal, own: new Set([...alphabet, ...NEVER_FOLDED]) };
  return unique(unique(letters).flatMap((letter) => keyOfGuess(letter, spelling) ?? []));
}

/** The scripts that a word is written in. Both kinds of kana use the long vowel mark. */
function scriptsOf(deal: Deal): Script[] {
  const keys = keysOf(graphemes(deal.word), [], deal);
  const telling = keys.filter((key) => key !== LONG_VOWEL);
  return unique((telling.length ? telling : keys).map(scriptOf));
}

/** Fills up `keys` from `candidates`, which are read only as far as they are needed. */
function fill(keys: readonly string[], size: number, candidates: Iterable<string>): string[] {
  const filled = new Set(keys);
  for (const key of candidates) if (filled.add(key).size >= size) break;
  return [...filled].slice(0, Math.max(size, keys.length));
}

/**
 * The secret's keys among decoys: those of other words of the list, and then made-up ones. These
 * are the same for each word of a short list, so that comparing two keyboards tells nothing.
 */
function amongDecoys(
  deal: Deal,
  size: number,
  readKeys: (letters: string[]) => string[],
  makeUp: (real: string[], random: Random) => string[],
): string[] {
  const { word, words, seed } = deal;
  function* listKeys(): Iterable<string> {
    for (const other of createRandom(`${seed} ${word}`).shuffle(words)) {
      yield* readKeys(graphemes(other));
    }
  }
  const real = fill(readKeys(graphemes(word)), size, listKeys()).sort();
  if (real.length >= size) return real;
  return fill(real, size, readKeys(makeUp(real, createRandom(`${seed} ${real.join('')}`)))).sort();
}

/** The whole table of plain kana, and a row or more of the others. */
function kanaKeys(deal: Deal, script: keyof typeof KANA): string[] {
  const table = spellOut(KANA[script].table);
  const others = spellOut(KANA[script].others);
  const readKeys = (letters: string[]): string[] =>
    keysOf(letters, [], deal).filter(
      (key) => !table.includes(key) && (key === LONG_VOWEL || scriptOf(key) === script),
    );
  const rows = Math.max(1, Math.ceil(readKeys(graphemes(deal.word)).length / 5));
  const makeUp = (_: string[], random: Random): string[] => random.shuffle(others);
  return [...table, ...amongDecoys(deal, rows * 10, readKeys, makeUp)];
}

/** Enough keys that most are wrong, in full rows. */
function sizeFor(needed: number): number {
  if (needed <= 9) return 28;
  return needed <= 16 ? 36 : Math.max(50, Math.ceil(needed / 10) * 10 + 10);
}

/** The keys for a secret, in the order that its readers know. */
export function keyboardFor(deal: Deal): string[] {
  const scripts = scriptsOf(deal);
  const [first, second] = scripts;
  if (second === undefined && (first === 'hiragana' || first === 'katakana'))
    return kanaKeys(deal, first);

  const inSecret = new Set(graphemes(deal.word));
  const isOffered = (letter: string): boolean =>
    inSecret.has(letter) || scripts.includes(scriptOf(letter));
  const written = unique(deal.words.flatMap(graphemes)).filter(isOffered);
  const letters = scripts.flatMap((script) => {
    const used = written.filter((letter) => scriptOf(letter) === script);
    const spells = (alphabet: string[]): boolean =>
      keysOf(used, alphabet, deal).every((key) => alphabet.includes(key));
    return alphabetOf(script, deal.locale, spells);
  });
  const readKeys = (spelt: string[]): string[] => keysOf(spelt, letters, deal);

  const whole = !scripts.some(isLarge) && wholeAlphabet(letters, written, readKeys);
  if (whole && whole.length <= MOST_KEYS) return whole;
  const size = sizeFor(readKeys([...inSecret]).length);
  return amongDecoys(
    deal,
    size,
    (spelt) => readKeys(spelt.filter(isOffered)),
    (real, random) => drawDecoys(real, size * 4, deal.locale, random),
  );
}

/** An alphabet, and the families of the list's other letters. None can hide a letter with marks. */
function wholeAlphabet(
  letters: string[],
  written: string[],
  readKeys: (letters: string[]) => string[],
): string[] | undefined {
  const alphabet = readKeys(letters);
  const strangers = readKeys(written).filter((key) => !alphabet.includes(key));
  if (strangers.some((key) => /\p{M}/u.test(key))) return undefined;

  // An accented letter follows its plain one, and the rest follow the alphabet.
  const place = (key: string): number => {
    if (alphabet.includes(key)) return alphabet.indexOf(key);
    const plain = alphabet.indexOf(key.normalize('NFD').charAt(0));
    return plain < 0 ? alphabet.length : plain + 0.5;
  };
  return readKeys([...alphabet, ...strangers, ...strangers.flatMap(familyOf)])
    .sort()
    .sort((a, b) => place(a) - place(b));
}

import {
  checkChoice,
  checkFields,
  checkInteger,
  checkList,
  checkText,
  rejectValue,
} from '../engine/check.js';
import { GameError } from '../engine/error.js';
import { checkLocale } from '../engine/locale.js';
import { createRandom, type Seed } from '../engine/random.js';
import { keyboardFor } from './keyboard.js';
import { graphemes, keyOf, keyOfGuess, tidy, type Spelling } from './letters.js';
import type { HangmanOptions, HangmanSetup } from './types.js';
import { checkEntry, checkWord, checkWords, drawEntry } from './words.js';

// Their order is part of what a seed deals.
export const NAMES = [
  'bulbasaur',
  'ivysaur',
  'venusaur',
  'charmander',
  'charmeleon',
  'charizard',
  'squirtle',
  'wartortle',
  'blastoise',
  'caterpie',
  'metapod',
  'butterfree',
  'weedle',
  'kakuna',
  'beedrill',
  'pidgey',
  'pidgeotto',
  'pidgeot',
  'rattata',
  'raticate',
  'spearow',
  'fearow',
  'ekans',
  'arbok',
  'pikachu',
];

const SHARED_FIELDS = ['word', 'guessed', 'maxMisses', 'locale', 'accents'] as const;

// Characters in all. An older save has a key for every sign of its list, which may be thousands.
const MOST_CHARACTERS = { keys: 40_000, guessed: 2000 };

type LetterList = keyof typeof MOST_CHARACTERS;
type Rules = Pick<HangmanSetup, 'maxMisses' | 'locale' | 'accents'>;

function checkRules({ maxMisses, locale, accents }: Record<string, unknown>): Rules {
  return {
    maxMisses: checkInteger('maxMisses', maxMisses, 1, 26),
    locale: checkLocale('locale', locale),
    accents: checkChoice('accents', accents, ['fold', 'strict']),
  };
}

/** Reading a letter is slow, so an overlong list is refused before any of it is read. */
function checkSize(field: LetterList, letters: unknown): unknown[] {
  const list = checkList(field, letters, 0);
  const most = MOST_CHARACTERS[field];
  let size = 0;
  for (const letter of list) size += typeof letter === 'string' ? letter.length : 1;
  if (size <= most) return list;
  throw new GameError('too-large', `${field} may have ${most} characters, but has ${size}.`);
}

/** The different keys that a list of letters means. */
function checkLetters(field: LetterList, letters: unknown, spelling: Spelling): string[] {
  const keys = checkSize(field, letters).map(
    (letter, index) =>
      keyOfGuess(letter, spelling) ?? rejectValue(`${field}[${index}]`, letter, 'one letter'),
  );
  return [...new Set(keys)];
}

export function setup(options: HangmanOptions = {}): HangmanSetup {
  const {
    seed,
    word,
    words,
    listId,
    round = 0,
    guessed = [],
    maxMisses = 6,
    locale = 'en',
    accents = 'fold',
  } = checkFields('options', options, [...SHARED_FIELDS, 'words', 'listId', 'round', 'seed']);
  if (listId !== undefined) checkText('listId', listId, 1, 100);
  const rules = checkRules({ maxMisses, locale, accents });
  const fixed = word === undefined ? undefined : [{ word: checkWord('word', word) }];
  const list = checkWords(words === undefined ? (fixed ?? NAMES) : words, rules.locale);
  const entries = fixed ?? list;
  const entry = drawEntry(
    entries,
    createRandom(seed),
    checkInteger('round', round, 0, 2 ** 53 - 1),
  );
  const keys = keyboardFor({
    ...rules,
    word: entry.word,
    words: [...list, ...(fixed ?? [])].map((other) => other.word),
    // With no seed, a server and a browser must still draw the same keys for a `word`.
    seed: (seed ?? '') as Seed,
  });
  const letters = typeof guessed === 'string' ? graphemes(tidy(guessed)) : guessed;
  return {
    ...entry,
    ...rules,
    keys,
    guessed: checkLetters('guessed', letters, { ...rules, own: new Set(keys) }),
    listLength: entries.length,
    defaultWords: entries.every((other) => NAMES.includes(other.word)),
  };
}

export function checkSetup(value: unknown): HangmanSetup {
  const fields = [...SHARED_FIELDS, 'clue', 'keys', 'listLength', 'defaultWords'] as const;
  const saved = checkFields('setup', value, fields);
  const rules = checkRules(saved);
  const entry = checkEntry('setup', saved);
  const keys = checkList('keys', saved.keys, 1) as string[];
  checkSize('keys', keys);
  const spelling = { ...rules, own: new Set(keys) };
  const guessed = checkLetters('guessed', saved.guessed, spelling);
  const meant = checkLetters('keys', keys, spelling);
  if (keys.some((key, index) => key !== meant[index])) {
    rejectValue('keys', keys, 'different lower-case letters');
  }
  for (const grapheme of graphemes(entry.word)) {
    const key = keyOf(grapheme, spelling);
    if (key && !spelling.own.has(key)) rejectValue('keys', keys, 'enough to spell the word');
  }
  return {
    ...entry,
    ...rules,
    keys,
    guessed,
    listLength: checkInteger('listLength', saved.listLength, 1, 2 ** 32),
    defaultWords: checkChoice('defaultWords', saved.defaultWords, [true, false]),
  };
}

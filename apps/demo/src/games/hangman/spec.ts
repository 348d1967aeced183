import { createHangmanSession, hangman } from '@games/core/hangman';
import { Hangman, type HangmanProps } from '@games/react/hangman';
import { numberOf, type PlaygroundSpec } from '../../playground/spec.js';
import { toTag } from './languages.js';
import { packWords, unpackWords } from './pack-words.js';
import { SAMPLES } from './samples.js';
import { writeWords } from './write-words.js';

const FIRST_WORDS = packWords(SAMPLES.English.words);
const TOP = { round: '0', word: '' };

/** Hangman's playground, but for the teacher's panel, which writes HTML from this. */
export const SPEC: PlaygroundSpec<HangmanProps> = {
  id: 'hangman',
  Game: Hangman,
  createSession: createHangmanSession,
  fields: [
    { name: 'maxMisses', label: 'Misses', initial: '6', kind: 'range', min: 1, max: 26 },
    {
      name: 'drawing',
      label: 'Drawing',
      initial: 'gallows',
      kind: 'choice',
      choices: { gallows: 'Gallows', snowman: 'Snowman' },
    },
    {
      name: 'keyboard',
      label: 'Keys',
      initial: 'alphabet',
      kind: 'choice',
      choices: { alphabet: 'As the alphabet', layout: 'As a keyboard' },
    },
    {
      name: 'locale',
      label: 'Language',
      initial: 'en',
      kind: 'text',
      placeholder: 'Such as Spanish or pt-BR',
    },
    {
      name: 'accents',
      label: 'Accents',
      initial: 'fold',
      kind: 'choice',
      choices: { fold: 'e finds é', strict: 'e and é differ' },
    },
    { name: 'round', label: '', initial: '0', kind: 'range', min: 0, max: 1e9, isHidden: true },
    { name: 'word', label: 'Secret word', initial: '', kind: 'own' },
    { name: 'list', label: 'List', initial: '', kind: 'own' },
    { name: 'words', label: 'Words', initial: FIRST_WORDS, kind: 'own' },
  ],
  dealtBy: ['maxMisses', 'locale', 'accents', 'round', 'word'],
  list: { name: 'words', id: 'list', top: TOP },
  // A teacher's pupils get her whole list. With no list of one's own, a typed word is for a friend.
  forPlayers: ({ words, word = '' }) => ({ ...TOP, word: words === FIRST_WORDS ? word : '' }),
  aids: ['hint', 'share', 'settings'],
  settingsLabel: 'Two players',
  toOptions: ({ maxMisses, locale, accents, round, word, words = FIRST_WORDS }) => ({
    maxMisses: numberOf(maxMisses),
    accents: accents as HangmanProps['accents'],
    ...(word
      ? { word: unpackWords(word)[0]?.word ?? '' }
      : {
          round: numberOf(round),
          words: unpackWords(words).map((entry) => (entry.clue ? entry : entry.word)),
        }),
    locale: locale && toTag(locale),
  }),
  toProps: ({ drawing, keyboard }) => ({ drawing, keyboard }) as HangmanProps,
  readGame: ({ round = 0, word }) => ({
    round: `${round}`,
    word: word === undefined ? '' : packWords([{ word }]),
  }),
  localeOf: ({ locale = 'en' }) => toTag(locale),
  notes: ({ round, word, words }) => [
    !!word && {
      text:
        words === FIRST_WORDS
          ? 'The links and the code play the word that was typed.'
          : 'The link and the code play the word that was typed. Players get the whole list.',
      undo: { label: 'Go back to the list', changes: TOP },
      isSecret: true,
    },
    !word &&
      round !== '0' && {
        text: 'The link and the code begin at the word on screen. Players get the whole list.',
        undo: { label: 'Begin at the first word', changes: TOP },
      },
  ],
  check: ({ word, words, locale, accents }) => hangman.setup({ word, words, locale, accents }),
  toAttributes: ({ words }) => ({
    words: words && writeWords(words.map((word) => (typeof word === 'string' ? { word } : word))),
  }),
};

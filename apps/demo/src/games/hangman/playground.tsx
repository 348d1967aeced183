'use client';

import { hangman } from '@games/core/hangman';
import { Hangman, type HangmanProps } from '@games/react/hangman';
import type { ReactElement, ReactNode } from 'react';
import { Playground } from '../../playground/playground.js';
import { numberOf, type PlaygroundSpec } from '../../playground/spec.js';
import { toTag } from './languages.js';
import { packWords, unpackWords } from './pack-words.js';
import { SAMPLES } from './samples.js';
import { WordsPanel } from './words-panel.js';

const FIRST_WORDS = packWords(SAMPLES.English.words);

const SPEC: PlaygroundSpec<HangmanProps> = {
  id: 'hangman',
  Game: Hangman,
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
    { name: 'words', label: 'Words', initial: FIRST_WORDS, kind: 'own' },
  ],
  aids: ['hint', 'share', 'settings'],
  panel: { title: 'Your own words', Panel: WordsPanel },
  toProps: ({ maxMisses, drawing, locale, accents, words = FIRST_WORDS }) => ({
    maxMisses: numberOf(maxMisses),
    drawing: drawing as HangmanProps['drawing'],
    locale: locale && toTag(locale),
    accents: accents as HangmanProps['accents'],
    words: unpackWords(words).map((entry) => (entry.clue ? entry : entry.word)),
  }),
  check: ({ words, locale, accents }) => hangman.setup({ words, locale, accents }),
};

export function HangmanPlayground({ children }: { children: ReactNode }): ReactElement {
  return <Playground spec={SPEC}>{children}</Playground>;
}

import { Hangman } from '@games/react/hangman';
import { json, number, text } from './attributes.js';
import { defineTag } from './define-tag.js';
import { loadWords } from './words.js';

defineTag('games-hangman', {
  Card: Hangman,
  table: 'hangmanLabels',
  attributes: {
    word: text,
    words: text,
    wordsSrc: text,
    wordsLayout: json,
    round: number,
    guessed: text,
    maxMisses: number,
    locale: text,
    accents: text,
    drawing: text,
  },
  properties: ['onListEnd'],
  prepare: loadWords,
});

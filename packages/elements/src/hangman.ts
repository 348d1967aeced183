import { Hangman } from '@games/react/hangman';
import { defineTag } from './define.js';
import { shippedLanguages } from './extras.js';
import { wordFile } from './words.js';

defineTag('games-hangman', Hangman, {
  attributes: {
    word: 'text',
    listId: 'text',
    round: 'number',
    guessed: 'text',
    maxMisses: 'number',
    locale: 'text',
    accents: 'text',
    drawing: 'text',
    keyboard: 'text',
  },
  properties: ['onListEnd'],
  files: { words: wordFile },
  languages: shippedLanguages('hangmanLabels'),
});

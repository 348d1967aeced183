import { FloodIt } from '@games/react/flood-it';
import { READERS } from './attributes.js';
import { defineTag } from './define.js';
import { shippedLanguages } from './extras.js';

defineTag('games-flood-it', FloodIt, {
  attributes: {
    size: 'number',
    width: 'number',
    height: 'number',
    colors: 'number',
    difficulty: 'text',
    moveLimit: (text, attribute) =>
      text === 'none' || text === 'null' ? null : READERS.number(text, attribute),
    board: 'text',
    marks: 'flag',
  },
  languages: shippedLanguages('floodItLabels'),
});

import { Adventure } from '@games/react/adventure';
import { defineTag } from './define.js';
import { shippedLanguages } from './extras.js';
import { jsonFile } from './files.js';

defineTag('games-adventure', Adventure, {
  attributes: { difficulty: 'text', volume: 'number' },
  files: { story: jsonFile },
  languages: shippedLanguages('adventureLabels'),
});

// Prints a card that shows a match from the core: node render.js @games/|games/
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';

const prefix = process.argv[2];
const { createMatch, hangman } = await import(`${prefix}core`);
const { parseWordList } = await import(`${prefix}core/word-list`);
const { Hangman } = await import(`${prefix}react`);

const match = createMatch(hangman, { words: parseWordList('bead,On a string').entries });
console.log(renderToString(createElement(Hangman, { match })));

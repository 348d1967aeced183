// Prints a card that shows a match from the core: node render.js @games/|games/
import { readFileSync } from 'node:fs';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';

const prefix = process.argv[2];
const { createMatch, hangman } = await import(`${prefix}core`);
const { readWordList } = await import(`${prefix}core/word-list`);
const { Hangman } = await import(`${prefix}react`);

// A workbook needs every library that the core depends on.
const { entries } = await readWordList(readFileSync('animals.xlsx'));
const match = createMatch(hangman, { words: entries.slice(0, 1), locale: 'es' });
console.log(renderToString(createElement(Hangman, { match })));

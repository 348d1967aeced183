import type * as WordReader from '@games/core/word-list';
import { loadExtra } from './extras.js';
import type { TagFile } from './files.js';

/** Reads `words-src`, or `words` as text, into the list that `<Hangman/>` takes. */
export const wordFile: TagFile = {
  attributes: { locale: 'text', encoding: 'text', wordsLayout: 'json' },
  async read(content, { locale, encoding, wordsLayout }) {
    const reader = await loadExtra<typeof WordReader>('word-list');
    const options = { locale, encoding, ...(wordsLayout as object) } as WordReader.WordListOptions;
    const { entries, skipped, doubts } = await reader.readWordList(content, options);
    for (const doubt of doubts) console.warn(`<games-hangman>: ${doubt}`);
    if (skipped.length) console.info('<games-hangman> skipped these rows:', skipped);
    return entries;
  },
};
